"""Compares rendered outputs with the files on disk, and mends the difference."""

import difflib
import itertools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from ..load.config import Config
from ..support import atomic
from ..support.errors import InputError, shown
from . import banner

_DIFF_LINES = 12
_DIFF_WIDTH = 160


class Drift(NamedTuple):
    state: Literal["missing", "edited", "left-over"]
    path: Path
    found: bytes = b""
    wanted: bytes = b""

    @property
    def is_foreign(self) -> bool:
        """Whether this is somebody's own file, standing where one of ours would."""
        bannered = self.state == "edited" and banner.found_in(self.wanted)
        return bool(bannered) and not banner.found_in(self.found)

    def short_diff(self) -> list[str]:
        """How the first lines that differ would change."""
        found, wanted = (
            content.decode(errors="replace").splitlines()
            for content in (self.found, self.wanted)
        )
        if found == wanted:
            return ["only the line ends differ"]
        # difflib is quadratic, so it sees only a window from the first difference on.
        pairs = enumerate(itertools.zip_longest(found, wanted))
        first = next(number for number, (old, new) in pairs if old != new)
        window = slice(first, first + 20 * _DIFF_LINES)
        diff = list(difflib.unified_diff(found[window], wanted[window], n=0))[3:]
        hunk = list(itertools.takewhile(lambda line: line[0] != "@", diff))
        lines = [line[:_DIFF_WIDTH] for line in hunk[:_DIFF_LINES]]
        return [f"@@ line {first + 1} @@", *lines, *["..."] * (len(lines) < len(diff))]


def find(config: Config, files: dict[Path, bytes]) -> list[Drift]:
    drifts = []
    for path, wanted in files.items():
        if not path.exists():
            drifts.append(Drift("missing", path, wanted=wanted))
        elif (found := path.read_bytes()) != wanted:
            drifts.append(Drift("edited", path, found, wanted))
    real_outputs = {path.resolve() for path in files}
    for path in _neighbours(config):
        if path.resolve() not in real_outputs and _has_own_banner(path, config):
            drifts.append(Drift("left-over", path))
    return drifts


def mend(config: Config, drifts: list[Drift]) -> None:
    if foreign := [drift.path for drift in drifts if drift.is_foreign]:
        cause = "has no ascend-soc banner at its top, so it is not overwritten"
        raise InputError(
            "\n".join(f"{shown(path)}: {cause}; move or delete it" for path in foreign)
        )
    for path in _neighbours(config):
        if path.name.endswith(atomic.SCRATCH_SUFFIX):
            path.unlink(missing_ok=True)
    for drift in drifts:
        if drift.state == "left-over":
            drift.path.unlink(missing_ok=True)
        else:
            atomic.write(drift.path, drift.wanted)


def _neighbours(config: Config) -> Iterator[Path]:
    """The plain files in the outputs' folders."""
    found: set[Path] = set()
    for output in config.outputs:
        is_tree = output.kind == "templates"
        found.update(
            output.path.rglob("*") if is_tree else output.path.parent.glob("*")
        )
    return (path for path in sorted(found) if path.is_file() and not path.is_symlink())


def _has_own_banner(path: Path, config: Config) -> bool:
    if path.name.endswith(atomic.SCRATCH_SUFFIX) or not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file:
        head = file.read(banner.HEAD_BYTES)
    return banner.found_in(head) == banner.for_file(path, config)
