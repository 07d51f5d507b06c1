"""Puts our rows between two markers in a file that people write by hand.

It works on bytes, so that all else in the file stays exactly as it is.
"""

import codecs
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from . import checksums, markers, tokens
from .checksums import Checksums
from .differences import Difference, difference
from .markers import Marker


class Change(NamedTuple):
    """A region whose rows or checksums are not those of today's template."""

    name: str
    line: int  # of its first marker
    is_edited: bool
    difference: Difference


def why_not_rows(printed: bytes) -> str | None:
    """Why what a template printed cannot stand between markers."""
    if not printed.strip():
        return "prints nothing, and so would empty the table; check its conditions"
    if any(map(markers.is_marker, printed.splitlines())):
        return "prints a marker; write the markers in the file, and only rows here"
    return None


def filled(
    path: Path, content: bytes, rows_by_name: Mapping[str, bytes]
) -> tuple[bytes, list[Change]]:
    """The file with these rows. It must not be written if a region is edited."""
    _check_encoding(path, content, rows_by_name)
    lines = content.splitlines(keepends=True)
    pairs = list(markers.pairs(path, lines, rows_by_name))
    changes: list[Change] = []
    for begin, end in reversed(pairs):  # so that the lines above keep their numbers
        if change := _update(lines, begin, end, rows_by_name[begin.name]):
            changes.insert(0, change)
    return b"".join(lines), changes


def _update(
    lines: list[bytes], begin: Marker, end: Marker, printed: bytes
) -> Change | None:
    """Puts the printed rows into the lines, unless the region has them."""
    in_file = b"".join(lines[begin.line : end.line - 1])
    old, new = in_file, printed
    if begin.is_in_macro:
        old, new = map(tokens.without_backslashes, (old, new))
    next_line = next(filter(bytes.strip, lines[end.line :]), b"")
    readings, essence = tokens.readings(old, next_line), tokens.essence(new)
    has_same_rows = essence in readings
    found = end.checksums
    wanted = Checksums(checksums.of(essence), checksums.of(printed))
    if has_same_rows and found == wanted:
        return None

    if has_same_rows:  # so nothing can be lost
        change = Change(begin.name, begin.line, False, Difference([], []))
    else:
        is_intact = checksums.fit(found, readings, in_file, printed)
        is_edited = bool(old.strip()) and not is_intact
        change = Change(begin.name, begin.line, is_edited, difference(old, new))
    lines[end.line - 1] = end.with_checksums(wanted)
    if not has_same_rows or found.of_template != wanted.of_template:
        lines[begin.line : end.line - 1] = begin.laid_out(printed)
    return change


def _check_encoding(
    path: Path, content: bytes, rows_by_name: Mapping[str, bytes]
) -> None:
    """Rows are UTF-8. As long as they are ASCII, they fit most other encodings too."""
    remedy = "save the file again with the encoding UTF-8"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise markers.error_at(path, 1, f"the file is UTF-16; {remedy}")
    names = [name for name, rows in rows_by_name.items() if not rows.isascii()]
    if not names:
        return
    try:
        content.decode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        cause = f"this line is not UTF-8, but the rows of region {names[0]!r} need that"
        raise markers.error_at(path, line, f"{cause}; {remedy}") from None
