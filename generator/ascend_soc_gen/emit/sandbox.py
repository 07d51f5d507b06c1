"""Runs templates in Jinja's sandbox, where a mistake is an error and never text."""

import contextlib
import traceback
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ..load.fields import SYNTAX
from ..model.config import Region
from ..model.records import Record
from ..support.errors import InputError, shown
from ..support.text_files import read_text
from . import numbers, strict_filters
from .model_view import ModelView
from .unknowns import NoMember, Undefined, is_undefined, printable

_IN_THE_CONFIG = "<region>"  # the file name of a region's template, in a traceback


class Namespace(str):
    """An output's namespace, which still serves as Jinja's `namespace()`."""

    def __call__(self, *arguments: Any, **values: Any) -> Any:
        return jinja2.utils.Namespace(*arguments, **values)


class Templates(jinja2.BaseLoader):
    """The templates of one folder."""

    def __init__(
        self, folder: Path, filters: Mapping[str, Any], view: ModelView
    ) -> None:
        self.folder = folder
        self.asked: set[str] = set()  # the files that were read, or looked for
        self._environment = _Sandbox(self, filters, view)

    def get_source(self, environment: Any, template: str) -> tuple[str, str, None]:
        path = self.folder.joinpath(*jinja2.loaders.split_template_path(template))
        self.asked.add(str(path))
        if not path.is_file():
            cause = f"there is no template {template!r}"
            raise jinja2.TemplateNotFound(template, cause)
        return read_text(path), str(path), None

    def render(self, name: str, context: dict[str, Any]) -> bytes:
        with self._errors_placed(self.folder / name, range(1, 2)):
            return self._environment.get_template(name).render(context).encode()

    def render_region(self, region: Region, context: dict[str, Any]) -> bytes:
        environment = self._environment
        with self._errors_placed(region.places["text"].path, region.text_lines):
            code = environment.compile(region.text, filename=_IN_THE_CONFIG)
            template = jinja2.Template.from_code(environment, code, environment.globals)
            return template.render(context).encode()

    @contextlib.contextmanager
    def _errors_placed(self, path: Path, lines: range) -> Iterator[None]:
        """Names the innermost template's line. `lines` are a region's, in `path`."""
        try:
            yield
        except InputError:
            raise
        except Exception as error:  # a template can raise anything
            file, line = path, lines[0]
            for frame in traceback.extract_tb(error.__traceback__):
                if frame.filename in self.asked:
                    file, line = Path(frame.filename), frame.lineno or 1
                elif frame.filename == _IN_THE_CONFIG:
                    file, line = path, lines[: frame.lineno][-1]
            cause = getattr(error, "message", None) or str(error) or repr(error)
            if "{{{" in (getattr(error, "source", None) or ""):
                cause += "; for a brace before a value, write `{ {{-` in place of `{{{`"
            raise InputError(f"{shown(file)}:{line}: {cause}") from None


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
    intercepted_binops = frozenset(["%", "*", "+", "-", "/", "//", "**"])

    def __init__(
        self, loader: jinja2.BaseLoader, filters: Mapping[str, Any], view: ModelView
    ) -> None:
        super().__init__(
            loader=loader,
            undefined=Undefined,
            finalize=lambda value: value if type(value) is str else printable(value),
            optimized=False,  # a template runs once, so folding constants only costs
            **SYNTAX,
        )
        self._view = view
        strict_filters.install(self, view.is_misspelt)
        self.filters |= filters

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self._read(obj, attribute, super().getattr)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return self._read(obj, argument, super().getitem)

    def _read(self, owner: Any, name: Any, read: Callable[[Any, Any], Any]) -> Any:
        owner = self._view.owner(owner, name)
        if isinstance(owner, NoMember):
            value = read(owner.example, name)
            return value if is_undefined(value) else owner.missing_attribute()
        is_field = isinstance(owner, Record) and name in owner.values
        value = owner[name] if is_field else read(owner, name)
        return self._view.value(owner, name, value)

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            printable(right)
        numbers.check_operands(operator, left, right)
        return super().call_binop(context, operator, left, right)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if not (function := super().wrap_str_format(value)):
            return None

        def apply(*arguments: Any, **values: Any) -> str:
            printable((arguments, values))
            return function(*arguments, **values)

        return apply

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # The model knows the paths of its files, and a path can read and write.
        return not isinstance(obj, Path) and super().is_safe_attribute(obj, attr, value)
