"""What ascend-soc.yaml says about the files to write."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from ..support.errors import Place

# The keys of an output that only some languages take.
OPTIONS = ("detect", "namespace", "slices")


class Output(NamedTuple):
    origin: Literal["target", "template", "templates"]
    source: Path  # the template, or the folder of templates
    path: Path
    language: str | None  # None for a user's template
    runtime: Path | None = None  # a folder of code that Jinja never parses
    header: tuple[str, ...] = ()
    detect: bool = True
    namespace: str | None = None
    only: str | None = None  # the one enum of an enum file
    slices: bool | None = None
    places: Mapping[str, Place] = {}  # of the keys that its entry has


class Region(NamedTuple):
    """Rows in a file that people write by hand."""

    path: Path
    name: str
    text: str  # the template
    text_lines: range  # the config's lines that errors in the template name
    places: Mapping[str, Place]  # of the keys that its entry has


class Config(NamedTuple):
    path: Path
    command: str
    specs_folder: Path
    has_own_database: bool
    additions: tuple[Path, ...]
    outputs: tuple[Output, ...]
    regions: tuple[Region, ...]
