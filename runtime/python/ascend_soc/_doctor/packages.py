# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Finds a Python package without importing it."""

from __future__ import annotations

import importlib.metadata
import importlib.util
from pathlib import Path
from typing import NamedTuple

from .._files import text_of
from .findings import NOT_CHECKED, Finding

NOT_INSTALLED = Finding(NOT_CHECKED, "It is not installed in this Python.")


class Package(NamedTuple):
    folder: Path
    version: str | None

    def text(self, places: list[str]) -> str:
        """That of the first file which it has. A place is a path in its wheel."""
        texts = (text_of(self.folder / place.partition("/")[2]) for place in places)
        return next(filter(None, texts), "")


def find_package(name: str) -> Package | None:
    """The one that this Python would import."""
    spec = importlib.util.find_spec(name)
    if not spec or not spec.submodule_search_locations:
        return None
    folder = Path(next(iter(spec.submodule_search_locations)))
    try:
        return Package(folder, importlib.metadata.version(name))
    except (
        ImportError,
        KeyError,
        OSError,
        ValueError,
    ):  # its record is lost or damaged
        return Package(folder, None)
