"""Keeps an unknown value, or a misspelt name, from becoming text in a template."""

import difflib
import functools
import types
from collections.abc import Callable, Iterable
from typing import Any

import jinja2

from ..model.enums import Member
from ..model.records import Record
from ..support.errors import did_you_mean

_REMEDY = (
    "test it with `is none`, give it a `default(...)`, or pass it through a literal "
    "filter such as `json`"
)
# Jinja's filters that would turn an unknown value into the word None.
_TEXT_FILTERS = """
    capitalize center e escape forceescape format indent lower replace safe string
    striptags title trim upper urlencode
    """.split()
# Jinja's tests that would answer no for a misspelt name.
_TYPE_TESTS = """
    boolean callable escaped false float integer iterable mapping none number sameas
    sequence string true
    """.split()


class Undefined(jinja2.StrictUndefined):
    """A name that does not exist."""

    __repr__ = jinja2.Undefined._fail_with_undefined_error  # as in a printed list

    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint or owner is jinja2.utils.missing:
            return super()._undefined_message
        hint = did_you_mean(str(name), _attributes(owner))
        return f"this {type(owner).__name__} has no attribute {name!r}{hint}"


class Unknown(Undefined):
    """Acts as `none`, but knows whose value it is, for the error if it is used."""

    def __init__(self, record: Record, field: str) -> None:
        cause = f"this prints an unknown value, the {field} of {record.label}"
        super().__init__(hint=f"{cause}; {_REMEDY}")

    def __bool__(self) -> bool:  # type: ignore[override]
        return False

    def __eq__(self, other: object) -> bool:  # type: ignore[override]
        return other is None or isinstance(other, Unknown)

    def __ne__(self, other: object) -> bool:  # type: ignore[override]
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(None)


def known(value: Any) -> Any:
    """The value, if neither it nor any of its items is unknown."""
    if value is None:
        raise ValueError(f"this prints an unknown value; {_REMEDY}")
    if isinstance(value, jinja2.StrictUndefined):
        value._fail_with_undefined_error()
    if isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            known(item)
    return value


def with_none(value: Any) -> Any:
    """The value for Python's code, to which an unknown one is None."""
    if type(value) is dict:
        return {with_none(key): with_none(item) for key, item in value.items()}
    if type(value) in (list, tuple, types.GeneratorType):
        return list(map(with_none, value))
    return None if isinstance(value, Unknown) else value


def taking_none(function: Callable[..., Any]) -> Callable[..., Any]:
    """A filter that has a way to print an unknown value."""

    @functools.wraps(function)
    def apply(*arguments: Any, **options: Any) -> Any:
        return function(*map(with_none, arguments), **options)

    return apply


def guard(environment: jinja2.Environment) -> None:
    """Replaces Jinja's filters and tests that would give a wrong answer in silence."""
    filters: dict[str, Any] = environment.filters
    tests: dict[str, Any] = environment.tests
    # Jinja's own would leave the name of a family an enum's member.
    filters["string"] = lambda value: str(value)
    filters |= {name: _text_filter(filters[name]) for name in _TEXT_FILTERS}
    filters |= {name: _number_filter(filters[name]) for name in ("int", "float")}
    filters |= {"join": _join, "default": _default, "d": _default}
    filters["tojson"] = taking_none(filters["tojson"])
    tests |= {name: _type_test(tests[name]) for name in _TYPE_TESTS}
    tests |= {"undefined": _is_undefined, "defined": lambda it: not _is_undefined(it)}


def _attributes(owner: object) -> list[str]:
    names = [it for it in dir(owner) if not it.startswith("_")]
    if isinstance(owner, Record):
        names += owner.values
    elif isinstance(owner, Member):
        names += owner.attributes
    return names


def _is_undefined(value: Any) -> bool:
    return isinstance(value, jinja2.Undefined) and not isinstance(value, Unknown)


def _text_filter(function: Callable[..., Any]) -> Callable[..., Any]:
    position = 1 if hasattr(function, "jinja_pass_arg") else 0
    is_format = function is jinja2.filters.do_format

    @functools.wraps(function)
    def apply(*arguments: Any, **options: Any) -> Any:
        known((arguments, options) if is_format else arguments[position])
        return function(*arguments, **options)

    return apply


def _number_filter(function: Callable[..., Any]) -> Callable[..., Any]:
    """`int` or `float`, which makes an unknown value 0 only if it is told to."""

    def apply(value: Any, *arguments: Any, **options: Any) -> Any:
        has_default = arguments or "default" in options
        value = with_none(value) if has_default else known(value)
        return function(value, *arguments, **options)

    return apply


@jinja2.pass_environment
def _join(
    environment: jinja2.Environment,
    items: Iterable[Any],
    d: str = "",
    attribute: str | int | None = None,
) -> str:
    if attribute is not None:
        items = map(jinja2.filters.make_attrgetter(environment, attribute), items)
    return str(d).join(str(known(item)) for item in items)


def _default(value: Any, default_value: Any = "", boolean: bool = False) -> Any:
    """Stands in for an unknown value too, but not for a slip in an attribute's name."""
    if _is_undefined(value) and isinstance(value._undefined_obj, Record | Member):
        name, owner = str(value._undefined_name), value._undefined_obj
        if difflib.get_close_matches(name, _attributes(owner), cutoff=0.8):
            value._fail_with_undefined_error()
    if value is None:
        return default_value
    return jinja2.filters.do_default(value, default_value, boolean)


def _type_test(test: Callable[..., bool]) -> Callable[..., bool]:
    def apply(value: Any, *others: Any) -> bool:
        if _is_undefined(value):
            value._fail_with_undefined_error()
        return test(None if isinstance(value, Unknown) else value, *others)

    return apply
