"""Replaces those of Jinja's filters and tests that give a wrong answer in silence."""

import functools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import jinja2
from jinja2.filters import do_format, make_attrgetter, sync_do_groupby, sync_do_map
from jinja2.runtime import Context

from . import numbers
from .unknowns import Unknown, is_undefined, known, printable, with_none

# These would turn an unknown value into the word None, or fail without naming it.
_OF_ONE_VALUE = """
    abs capitalize center e escape filesizeformat forceescape format indent lower pprint
    replace round safe string striptags title trim truncate upper urlencode urlize
    wordcount
    """.split()
# These would answer no for a misspelt name.
_TYPE_TESTS = """
    boolean callable escaped false float integer iterable mapping none number sameas
    sequence string true
    """.split()


def install(
    environment: jinja2.Environment, is_misspelt: Callable[[Any], bool]
) -> None:
    """`is_misspelt` tells a wrong name from one that `default` may stand in for."""
    filters: dict[str, Any] = environment.filters
    tests: dict[str, Any] = environment.tests
    # Jinja's own would leave the name of a family an enum's member.
    filters["string"] = lambda value: str(value)
    for name in _OF_ONE_VALUE:
        filters[name] = _refusing_unknowns(filters[name])
    defaults = _Defaults(environment, is_misspelt)
    filters |= {
        "attr": environment.getattr,
        "count": _length,
        "d": defaults.default,
        "default": defaults.default,
        "float": numbers.to_float,
        "groupby": defaults.groupby,
        "int": numbers.to_int,
        "join": _join,
        "length": _length,
        "map": defaults.map,
        "max": _comparing_no_digits(filters["max"]),
        "min": _comparing_no_digits(filters["min"]),
        "tojson": taking_none(filters["tojson"]),
    }
    tests |= {name: _type_test(tests[name]) for name in _TYPE_TESTS}
    tests |= {"undefined": is_undefined, "defined": lambda it: not is_undefined(it)}


def taking_none(function: Callable[..., Any]) -> Callable[..., Any]:
    """A filter that has a way to print an unknown value."""

    @functools.wraps(function)
    def apply(*arguments: Any, **options: Any) -> Any:
        return function(*map(with_none, arguments), **options)

    return apply


def taking_known(function: Callable[[Any], str]) -> Callable[[Any], str]:
    """A literal filter that has none."""
    return lambda value: function(
        known(list(value) if isinstance(value, Iterator) else value)
    )


class _Defaults:
    """A default stands in for an unknown value, and never for a misspelt name."""

    def __init__(
        self, environment: jinja2.Environment, is_misspelt: Callable[[Any], bool]
    ) -> None:
        self._environment, self._is_misspelt = environment, is_misspelt

    def default(
        self, value: Any, default_value: Any = "", boolean: bool = False
    ) -> Any:
        if self._is_misspelt(value):
            value._fail_with_undefined_error()
        if value is None:
            return default_value
        return jinja2.filters.do_default(value, default_value, boolean)

    @jinja2.pass_context
    def map(
        self, context: Context, items: Any, *arguments: Any, **options: Any
    ) -> Iterable[Any]:
        if arguments or options.keys() != {"attribute", "default"}:
            return sync_do_map(context, items, *arguments, **options)
        return (self._read(item, **options) for item in items)

    def groupby(
        self,
        items: Iterable[Any],
        attribute: str | int,
        default: Any = None,
        case_sensitive: bool = False,
    ) -> Any:
        environment, items = self._environment, list(items)
        for item in items:
            self._read(item, attribute, default)
        return sync_do_groupby(environment, items, attribute, default, case_sensitive)

    def _read(self, value: Any, attribute: str | int, default: Any) -> Any:
        """`attribute` may be a path, such as slices.0.ai_cores."""
        for step in str(attribute).split("."):
            value = self._environment.getitem(
                value, int(step) if step.isdigit() else step
            )
            if value is None or isinstance(value, jinja2.Undefined):
                return self.default(value, default)
        return value


def _refusing_unknowns(function: Callable[..., Any]) -> Callable[..., Any]:
    position = 1 if hasattr(function, "jinja_pass_arg") else 0

    @functools.wraps(function)
    def apply(*arguments: Any, **options: Any) -> Any:
        printable(
            (arguments, options) if function is do_format else arguments[position]
        )
        return function(*arguments, **options)

    return apply


def _comparing_no_digits(function: Callable[..., Any]) -> Callable[..., Any]:
    """As text, "2" is more than "10"."""

    @functools.wraps(function)
    def apply(*arguments: Any, **options: Any) -> Any:
        result = function(*arguments, **options)
        numbers.refuse_quoted_number(result)
        return result

    return apply


@jinja2.pass_environment
def _join(
    environment: jinja2.Environment,
    items: Iterable[Any],
    d: str = "",
    attribute: str | int | None = None,
) -> str:
    if attribute is not None:
        items = map(make_attrgetter(environment, attribute), items)
    return str(d).join(str(printable(item)) for item in items)


def _length(items: Any) -> int:
    """After `map(attribute=...)`, it would count the SoCs for a misspelt name."""
    for item in filter(is_undefined, items if isinstance(items, list) else ()):
        known(item)
    return len(items)


def _type_test(test: Callable[..., bool]) -> Callable[..., bool]:
    def apply(value: Any, *others: Any) -> bool:
        if is_undefined(value):
            value._fail_with_undefined_error()
        return test(None if isinstance(value, Unknown) else value, *others)

    return apply
