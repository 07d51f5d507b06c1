"""Compares what was rendered with the files on disk."""

import difflib
import itertools
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from ..model.config import Config
from ..support import atomic
from ..support.errors import InputError, shown
from . import authorship, banner, regions
from .render import Rendered

_REFUSAL = "so it is not overwritten; move or delete it first"
_DIFF_LINES = 12
_DIFF_WIDTH = 160
_HEAD_BYTES = 2**16  # how far into a neighbouring file a banner is looked for


class Drift(NamedTuple):
    state: Literal["missing", "out of date", "edited", "left-over"]
    path: Path
    found: bytes = b""
    wanted: bytes = b""
    obstacle: str | None = None  # why an output must not be overwritten
    changes: tuple[regions.Change, ...] = ()  # only for a file with regions

    def short_diff(self) -> list[str]:
        """How the first lines that differ would change."""
        old, new = map(authorship.without_checksum, (self.found, self.wanted))
        if old == new:
            return ["only the checksum differs"]
        found, wanted = (it.decode(errors="replace").splitlines() for it in (old, new))
        if found == wanted:
            return ["only the line ends differ"]
        # difflib is quadratic, so it sees only a window from the first difference on.
        pairs = enumerate(itertools.zip_longest(found, wanted))
        first = next(number for number, (one, other) in pairs if one != other)
        window = slice(first, first + 20 * _DIFF_LINES)
        diff = list(difflib.unified_diff(found[window], wanted[window], n=0))[3:]
        hunk = list(itertools.takewhile(lambda line: line[0] != "@", diff))
        lines = [line[:_DIFF_WIDTH] for line in hunk[:_DIFF_LINES]]
        if len(lines) < len(diff):
            lines.append("...")
        return [f"@@ line {first + 1} @@", *lines]


def find(
    config: Config, rendered: Rendered, writes: Callable[[Path, Path], bool]
) -> tuple[list[Drift], list[Path]]:
    """The drift, and the left-over files that stay since they may have been edited.

    `writes(config, file)` says whether another config has a file as an output.
    """
    drifts, kept = in_regions(rendered), []
    for path, wanted in rendered.files.items():
        if not path.exists():
            drifts.append(Drift("missing", path, wanted=wanted))
        elif (found := path.read_bytes()) != wanted:
            drifts.append(_of_changed_output(path, found, wanted, config, writes))
    in_use = {path.resolve() for path in rendered.files}
    in_use |= rendered.templates | rendered.rows.keys()
    for path in neighbours(config):
        is_used = path in rendered.files or path.resolve() in in_use
        if is_used or not _is_left_over(path, config):
            continue
        if authorship.is_as_written(path.read_bytes()):
            drifts.append(Drift("left-over", path))
        else:
            kept.append(path)
    return drifts, kept


def in_regions(rendered: Rendered) -> list[Drift]:
    """Raises an error with the first faulty marker of each file."""
    drifts, errors = [], []
    for path, rows in rendered.rows.items():
        found = path.read_bytes()
        try:
            wanted, changes = regions.filled(path, found, rows)
        except InputError as error:
            errors.append(str(error))
            continue
        if changes:
            drift = Drift("out of date", path, found, wanted, changes=tuple(changes))
            drifts.append(drift)
    if errors:
        raise InputError("\n".join(errors))
    return drifts


def _of_changed_output(
    path: Path,
    found: bytes,
    wanted: bytes,
    config: Config,
    writes: Callable[[Path, Path], bool],
) -> Drift:
    own_id = banner.for_file(path, config).file_id
    old, new = (authorship.banner_in(it, own_id) for it in (found, wanted))
    # Only a banner can show that a person changed the file.
    if authorship.has_checksum(found):
        is_edited = not authorship.is_all_ours(found)
    else:
        is_edited = bool(new and not old)

    if not old:
        obstacle = f"has no ascend-soc banner, {_REFUSAL}" if new else None
    elif (
        old.file_id == own_id
        or authorship.is_as_written(found)
        or old.follows_only_comments
        or (new and old.before.split() == new.before.split())
    ):
        obstacle = _claim_of(old.config_path(path), path, config, writes)
    else:
        obstacle = f"has other text before the banner of another file, {_REFUSAL}"
    return Drift(
        "edited" if is_edited else "out of date", path, found, wanted, obstacle
    )


def _claim_of(
    author: Path, path: Path, config: Config, writes: Callable[[Path, Path], bool]
) -> str | None:
    """The obstacle, if another config wrote the file and still has it as an output."""
    is_other = os.path.isfile(author) and not author.samefile(config.path)
    if is_other and writes(author, path):
        both = f"{shown(author)} and {shown(config.path)}"
        return f"is an output of both {both}; give it another path in one of them"
    return None


def neighbours(config: Config) -> Iterator[Path]:
    """The plain files in the outputs' folders."""
    found: set[Path] = set()
    for output in config.outputs:
        is_tree = output.origin == "templates"
        found.update(
            output.path.rglob("*") if is_tree else output.path.parent.glob("*")
        )
    return (path for path in sorted(found) if path.is_file() and not path.is_symlink())


def _is_left_over(path: Path, config: Config) -> bool:
    """Whether this config once wrote the file, under this very name if it says so."""
    if path.name.endswith(atomic.SCRATCH_SUFFIX) or not os.access(path, os.R_OK):
        return False
    own = banner.for_file(path, config)
    with path.open("rb") as file:
        found = authorship.banner_in(file.read(_HEAD_BYTES), own.file_id)
    return bool(
        found and found.source == own.source and found.file_id in (own.file_id, None)
    )
