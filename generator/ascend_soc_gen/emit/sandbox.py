"""Runs templates in Jinja's sandbox, where a mistake is an error and never text."""

import functools
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ..load.fields import SYNTAX
from ..model.enums import Member
from ..model.records import Record
from ..support.errors import InputError, did_you_mean, shown
from ..support.text_files import read_text

# Jinja's filters that would turn an unknown value into the word None.
_TEXT_FILTERS = """
    capitalize center e escape forceescape format indent lower replace safe string
    striptags title trim upper urlencode
    """.split()


class Namespace(str):
    """An output's namespace, which still serves as Jinja's `namespace()`."""

    def __call__(self, *arguments: Any, **values: Any) -> Any:
        return jinja2.utils.Namespace(*arguments, **values)


class Templates(jinja2.BaseLoader):
    """The templates of one folder."""

    def __init__(self, folder: Path, filters: Mapping[str, Any]) -> None:
        self.folder = folder
        self.asked: set[str] = set()  # the files that were read, or looked for
        self._environment = _Sandbox(self, filters)

    def get_source(self, environment: Any, template: str) -> tuple[str, str, None]:
        path = self.folder.joinpath(*jinja2.loaders.split_template_path(template))
        self.asked.add(str(path))
        if not path.is_file():
            cause = f"there is no template {template!r}"
            raise jinja2.TemplateNotFound(template, cause)
        return read_text(path), str(path), None

    def render(self, name: str, context: dict[str, Any]) -> bytes:
        try:
            return self._environment.get_template(name).render(context).encode()
        except InputError:
            raise
        except Exception as error:  # a template can raise anything
            file, line = self.folder / name, 1
            for frame in traceback.extract_tb(error.__traceback__):
                if frame.filename in self.asked:
                    file, line = Path(frame.filename), frame.lineno or 1
            cause = getattr(error, "message", None) or str(error) or repr(error)
            raise InputError(f"{shown(file)}:{line}: {cause}") from None


def _known(value: Any) -> Any:
    if value is None:
        raise ValueError(
            "this prints an unknown value; test it with `is none`, or pass it "
            "through a literal filter such as `json`"
        )
    return value


def _printable(value: Any) -> Any:
    if type(value) is not str and isinstance(_known(value), Iterator):
        raise ValueError("this prints a generator; add `| list` or `| join`")
    return value


def _check_arguments(values: Any) -> None:
    """Refuses an unknown value among those that a format is to print."""
    if isinstance(values, Mapping):
        values = tuple(values.values())
    for value in values if isinstance(values, tuple) else [values]:
        _known(value)


def _of_known(function: Callable[..., Any]) -> Callable[..., Any]:
    """A filter that refuses an unknown value, and for `format` unknown arguments."""
    position = 1 if hasattr(function, "jinja_pass_arg") else 0
    is_format = function is jinja2.filters.do_format

    @functools.wraps(function)
    def apply(*arguments: Any, **options: Any) -> Any:
        _known(arguments[position])
        if is_format:
            _check_arguments((*arguments, *options.values()))
        return function(*arguments, **options)

    return apply


def _number_of_known(function: Callable[..., Any]) -> Callable[..., Any]:
    """`int` or `float`, which makes an unknown value 0 only if it is told to."""

    def apply(value: Any, *arguments: Any, **options: Any) -> Any:
        has_default = arguments or "default" in options
        return function(value if has_default else _known(value), *arguments, **options)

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
    return str(d).join(str(_known(item)) for item in items)


def _of_defined(test: Any) -> Callable[..., bool]:
    """A test that a misspelt name does not pass in silence."""

    def apply(value: Any) -> bool:
        if isinstance(value, jinja2.Undefined):
            value._fail_with_undefined_error()
        return bool(test(value))

    return apply


class _Undefined(jinja2.StrictUndefined):
    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint or owner is jinja2.utils.missing:
            return super()._undefined_message
        known = [it for it in dir(owner) if not it.startswith("_")]
        if isinstance(owner, Record):
            known += owner.values
        elif isinstance(owner, Member):
            known += owner.attributes
        what = type(owner).__name__
        return f"this {what} has no attribute {name!r}{did_you_mean(str(name), known)}"


class _CodeGenerator(CodeGenerator):
    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        """`~` has no hook, so its operands pass the filter `string`."""
        self.write("''.join((")
        for operand in node.nodes:
            self.write("environment.filters['string'](")
            self.visit(operand, frame)
            self.write("), ")
        self.write("))")


class _Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _CodeGenerator
    intercepted_binops = frozenset("%")

    def __init__(self, loader: jinja2.BaseLoader, filters: Mapping[str, Any]) -> None:
        super().__init__(
            loader=loader,
            undefined=_Undefined,
            finalize=_printable,
            optimized=False,  # a template runs once, so folding constants only costs
            **SYNTAX,
        )
        self.filters |= {name: _of_known(self.filters[name]) for name in _TEXT_FILTERS}
        for name in ("int", "float"):
            self.filters[name] = _number_of_known(self.filters[name])
        self.filters |= {"join": _join, **filters}
        for name in ("none", "true", "false"):
            self.tests[name] = _of_defined(self.tests[name])

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, str):
            _check_arguments(right)
        return super().call_binop(context, operator, left, right)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if not (function := super().wrap_str_format(value)):
            return None

        def apply(*arguments: Any, **values: Any) -> str:
            _check_arguments((*arguments, *values.values()))
            return function(*arguments, **values)

        return apply

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # The model knows the paths of its files, and a path can read and write.
        return not isinstance(obj, Path) and super().is_safe_attribute(obj, attr, value)
