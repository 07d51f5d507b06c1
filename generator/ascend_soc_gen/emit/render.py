"""Renders a config's outputs, in memory."""

import functools
import os
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ..load import schema
from ..load.config import Config, Output
from ..model.records import Database, Field, Record, Spelling
from ..support.errors import InputError, Problems, quoted, shown
from ..support.text_files import read_text
from . import banner, literals, views

_PARTS = "parts"  # a folder of templates that others include
_SUFFIX = ".j2"


def render(config: Config, database: Database) -> dict[Path, bytes]:
    """The content of every output file, by its path."""
    context = views.context(database)
    templates_in = functools.cache(_Templates)  # so a shared part compiles once
    files = {}
    for output, name, path in _plan(config):
        own = {"detect": output.detect, "namespace": output.namespace}
        own["banner"] = banner.for_file(path, config)
        folder = output.source.parent if output.kind == "template" else output.source
        files[path] = templates_in(folder).render(name, context | own)
    return files


def _plan(config: Config) -> list[tuple[Output, str, Path]]:
    """Each output file with its template, once it is known to be safe to write."""
    plan = [(it, *job) for it in config.outputs for job in _templates_and_paths(it)]
    inputs = [config.path, config.specs_folder, *config.additions]
    inputs = [path.resolve() for path in inputs + [it.source for it in config.outputs]]
    problems = Problems()
    taken: set[Path] = set()
    for output, _, path in plan:
        real, name = Path(os.path.realpath(path)), quoted(shown(path))
        if not real.is_relative_to(config.path.parent):
            problems.add(output.place, f"{name} is outside the config's folder")
        elif any(map(real.is_relative_to, inputs)):
            problems.add(output.place, f"{name} is one of the generator's inputs")
        elif os.path.isdir(real):
            problems.add(output.place, f"{name} is a folder; name a file")
        elif any(real.is_relative_to(it) or it.is_relative_to(real) for it in taken):
            problems.add(output.place, f"{name} is in the way of another output")
        taken.add(real)
    problems.raise_any()
    return plan


def _templates_and_paths(output: Output) -> Iterator[tuple[str, Path]]:
    if output.kind == "target":
        yield schema.TARGET_TEMPLATE, output.path
    elif output.kind == "template":
        yield output.source.name, output.path
    else:
        for path in sorted(output.source.rglob("[!.]*")):
            name = path.relative_to(output.source).as_posix()
            if path.is_file() and not name.startswith(f"{_PARTS}/"):
                yield name, output.path / name.removesuffix(_SUFFIX)


def _refuse_unknown(value: object) -> object:
    if value is None:
        raise ValueError(
            "this prints an unknown value; test it with `is none`, or pass it "
            "through a literal filter such as `json`"
        )
    return value


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # The model is read-only, so it is spared Jinja's slow search for mutators.
        if isinstance(obj, (Record, Field, Spelling, views.Tables)):
            return not attr.startswith("_")
        # The model knows the paths of its files, and a path can read and write.
        return not isinstance(obj, Path) and super().is_safe_attribute(obj, attr, value)


class _Templates(jinja2.BaseLoader):
    """The templates of one folder, in Jinja's sandbox."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.loaded: set[str] = set()
        self.environment = _Sandbox(
            loader=self,
            undefined=jinja2.StrictUndefined,
            finalize=_refuse_unknown,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            optimized=False,  # a template runs once, so folding constants only costs
        )
        self.environment.filters.update(literals.FILTERS)

    def get_source(self, environment: Any, template: str) -> tuple[str, str, None]:
        path = self.folder.joinpath(*jinja2.loaders.split_template_path(template))
        if not path.is_file():
            raise jinja2.TemplateNotFound(
                template, f"there is no template {template!r}"
            )
        self.loaded.add(str(path))
        return read_text(path), str(path), None

    def render(self, name: str, context: dict[str, Any]) -> bytes:
        try:
            return self.environment.get_template(name).render(context).encode()
        except InputError:
            raise
        except Exception as error:  # a template can raise anything
            file, line = self.folder / name, 1
            for frame in traceback.extract_tb(error.__traceback__):
                if frame.filename in self.loaded:
                    file, line = Path(frame.filename), frame.lineno or 1
            cause = getattr(error, "message", None) or str(error) or repr(error)
            raise InputError(f"{shown(file)}:{line}: {cause}") from None
