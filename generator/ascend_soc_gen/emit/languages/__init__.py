"""One module for each language, named like its folder of templates."""

import functools
import importlib
from pathlib import Path

from ...model.config import Output
from ...model.database import Database
from .base import Language


@functools.cache
def by_name() -> dict[str, type[Language]]:
    """Each module here that defines a language adds it."""
    for path in sorted(Path(__file__).parent.glob("[!_]*.py")):
        importlib.import_module(f".{path.stem}", __name__)
    return Language.defined


def of(output: Output, database: Database) -> Language:
    """For a user's template, this is the base class."""
    return by_name().get(output.language or "", Language)(database, output)
