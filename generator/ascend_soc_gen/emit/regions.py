"""Puts our rows between two markers in a file that people write by hand.

It works on bytes, so that all else in the file stays exactly as it is.
"""

import codecs
import difflib
import re
import zlib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ..support.errors import InputError, did_you_mean, shown

_MARKER = re.compile(
    rb"""(?:\xef\xbb\xbf)? (?P<indent>[ \t]*)
    [^\w\s"'`\x80-\xff]+ [ \t]*             # any comment signs
    ascend-soc [ \t]+ (?P<word>begin|end) [ \t]+ (?P<name>\w+(?:-\w+)*)
    (?P<checksum>(?:[ \t]+ [0-9a-f]{8})?)
    (?:[ \t]* [^\w\s"'`\x80-\xff]+)? [ \t]*  # the signs that close a comment
    (?P<line_end>\r?\n?)""",
    re.VERBOSE,
)
_LIKE_A_MARKER = re.compile(rb"(?i)ascend.soc\W+(begin|end)(?![a-z])")
_FORM = "a marker is a comment that fills its line"


class Change(NamedTuple):
    """A region that does not have the rows which its template prints."""

    name: str
    line: int  # of its first marker
    is_edited: bool
    diff: list[str]


class _Marker(NamedTuple):
    line: int
    match: re.Match[bytes]

    @property
    def name(self) -> str:
        return self.match["name"].decode()

    def with_checksum(self, checksum: bytes) -> bytes:
        text, (start, end) = self.match.string, self.match.span("checksum")
        return text[:start] + b" " + checksum + text[end:]


def objection(rows: bytes) -> str | None:
    """Why what a template printed cannot stand between markers."""
    if not rows.strip():
        return "prints nothing, and so would empty the table; check its conditions"
    if any(map(_MARKER.fullmatch, rows.splitlines())):
        return "prints a marker; write the markers in the file, and only rows here"
    return None


def filled(
    path: Path, content: bytes, rows_by_name: Mapping[str, bytes]
) -> tuple[bytes, list[Change]]:
    """The file with these rows. It must not be written if a region is edited."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise _error(path, 1, "the file is UTF-16; save it again as UTF-8")
    lines = content.splitlines(keepends=True)
    pairs = list(_pairs(path, lines, rows_by_name))
    changes: list[Change] = []
    for begin, end in reversed(pairs):  # so that the lines above keep their numbers
        old = b"".join(lines[begin.line : end.line - 1])
        new = rows_by_name[begin.name]
        is_intact = end.match["checksum"].strip() == _checksum(old)
        if is_intact and _tokens(old) == _tokens(new):
            continue
        is_edited = bool(old.strip()) and not is_intact
        changes.insert(0, Change(begin.name, begin.line, is_edited, _diff(old, new)))
        indent, line_end = begin.match["indent"], begin.match["line_end"]
        rows = [(indent + row if row else row) + line_end for row in new.splitlines()]
        lines[begin.line : end.line] = [*rows, end.with_checksum(_checksum(new))]
    return b"".join(lines), changes


def _pairs(
    path: Path, lines: list[bytes], names: Collection[str]
) -> Iterator[tuple[_Marker, _Marker]]:
    """The two markers of each region."""
    begun: dict[str, int] = {}
    begin = None
    for marker in _markers(lines):
        name, is_begin = marker.name, marker.match["word"] == b"begin"
        cause = None
        if name not in names:
            hint = did_you_mean(name, names) or "; add it, or delete its markers"
            cause = f"the config has no region {name!r} for this file{hint}"
        elif begin and (is_begin or name != begin.name):
            cause = (
                f"this marker is inside region {begin.name!r} of line {begin.line}; "
                f"put `ascend-soc end {begin.name}` before it{_near_miss(lines)}"
            )
        elif not begin and name in begun:
            cause = (
                f"region {name!r} has its markers already, from line {begun[name]} "
                "on; delete this one, or give it a name of its own"
            )
        elif not begin and not is_begin:
            cause = f"put `ascend-soc begin {name}` before this{_near_miss(lines)}"
        if cause:
            raise _error(path, marker.line, cause)
        if begin:
            yield begin, marker
        begin = marker if is_begin else None
        begun.setdefault(name, marker.line)

    if begin:
        remedy = f"put `ascend-soc end {begin.name}` after its rows{_near_miss(lines)}"
        raise _error(path, begin.line, f"region {begin.name!r} has no end; {remedy}")
    if name := next((it for it in names if it not in begun), ""):
        both = f"`ascend-soc begin {name}` and `ascend-soc end {name}`"
        remedy = f"add the comments {both} where its rows belong{_near_miss(lines)}"
        raise _error(path, 1, f"region {name!r} has no markers; {remedy}")


def _markers(lines: list[bytes]) -> Iterator[_Marker]:
    for number, line in enumerate(lines, 1):
        if match := _MARKER.fullmatch(line):
            yield _Marker(number, match)


def _near_miss(lines: list[bytes]) -> str:
    for number, line in enumerate(lines, 1):
        if _LIKE_A_MARKER.search(line) and not _MARKER.fullmatch(line):
            return f". Line {number} does not count: {_FORM}, with no other words"
    return ""


def _error(path: Path, line: int, cause: str) -> InputError:
    return InputError(f"{shown(path)}:{line}: {cause}")


def _tokens(rows: bytes) -> list[bytes]:
    """No formatter joins or splits words, so only a new template can have done that."""
    return re.findall(rb"\w+|\S", rows)


def _checksum(rows: bytes) -> bytes:
    """White space is for the project's formatter to choose."""
    return b"%08x" % zlib.crc32(b"".join(rows.split()))


def _diff(old: bytes, new: bytes) -> list[str]:
    """The rows that would go and come."""
    before, after = (
        [row.strip() for row in rows.splitlines() if row.strip()] for rows in (old, new)
    )
    matcher = difflib.SequenceMatcher(
        a=[tuple(_tokens(row)) for row in before],
        b=[tuple(_tokens(row)) for row in after],
    )
    diff = []
    for step, start, end, new_start, new_end in matcher.get_opcodes():
        if step != "equal":
            diff += [b"-" + row for row in before[start:end]]
            diff += [b"+" + row for row in after[new_start:new_end]]
    return [row.decode(errors="replace") for row in diff]
