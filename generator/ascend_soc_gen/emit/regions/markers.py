"""Finds the two marker comments of each region."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from ...support.errors import InputError, did_you_mean, shown
from .checksums import Checksums

_MARKER = re.compile(
    rb"""(?:\xef\xbb\xbf)? (?P<indent>[ \t]*)
    [^\w\s"'`\x80-\xff]+ [ \t]*             # any comment signs
    ascend-soc [ \t]+ (?P<word>begin|end) [ \t]+ (?P<name>\w+(?:-\w+)*)
    (?P<checksums>(?:[ \t]+ (?:[0-9a-f]{8}){1,2})?)
    (?:[ \t]* [^\w\s"'`\x80-\xff]+)?        # the signs that close a comment
    (?:[ \t]+ \\)? [ \t]*                   # in a macro, the line goes on
    (?P<line_end>\r?\n?)""",
    re.VERBOSE,
)
_LIKE_A_MARKER = re.compile(rb"(?i)ascend.soc\W+(begin|end)(?![a-z])")
_FORM = "a marker is a comment that fills its line"
_CONFLICT_START, _CONFLICT_END = b"<<<<<<< ", b">>>>>>> "


class Marker(NamedTuple):
    line: int
    match: re.Match[bytes]

    @property
    def name(self) -> str:
        return self.match["name"].decode()

    @property
    def is_begin(self) -> bool:
        return self.match["word"] == b"begin"

    @property
    def is_in_macro(self) -> bool:
        return self.match.string.rstrip().endswith(b"\\")

    @property
    def checksums(self) -> Checksums:
        digits = self.match["checksums"].strip()
        return Checksums(digits[:8], digits[8:])

    def with_checksums(self, checksums: Checksums) -> bytes:
        text, (start, end) = self.match.string, self.match.span("checksums")
        return text[:start] + b" " + b"".join(checksums) + text[end:]

    def laid_out(self, rows: bytes) -> list[bytes]:
        """The rows as lines, with this marker's indentation and line end."""
        indent, line_end = self.match["indent"], self.match["line_end"]
        return [(indent + row if row else row) + line_end for row in rows.splitlines()]


def is_marker(line: bytes) -> bool:
    return bool(_MARKER.fullmatch(line))


def error_at(path: Path, line: int, cause: str) -> InputError:
    return InputError(f"{shown(path)}:{line}: {cause}")


def pairs(
    path: Path, lines: list[bytes], names: Collection[str]
) -> Iterator[tuple[Marker, Marker]]:
    """The two markers of each region."""
    matches = enumerate(map(_MARKER.fullmatch, lines), 1)
    markers = [Marker(number, match) for number, match in matches if match]
    _refuse_conflicts(path, lines, markers)
    begun: dict[str, int] = {}
    begin = None
    for marker in markers:
        name, cause = marker.name, None
        if name not in names:
            hint = did_you_mean(name, names) or "; add it, or delete its markers"
            cause = f"the config has no region {name!r} for this file{hint}"
        elif begin and (marker.is_begin or name != begin.name):
            cause = (
                f"this marker is inside region {begin.name!r} of line {begin.line}; "
                f"put `ascend-soc end {begin.name}` after the rows of that region, or "
                f"delete this marker if it is a copy{_near_miss(lines)}"
            )
        elif not begin and name in begun:
            cause = (
                f"region {name!r} has its markers already, from line {begun[name]} on; "
                "if this is a second table, give it another name in its markers and "
                "in the config. If it is a copy, delete it"
            )
        elif not begin and not marker.is_begin:
            cause = f"put `ascend-soc begin {name}` before its rows{_near_miss(lines)}"
        if cause:
            raise error_at(path, marker.line, cause)
        if begin:
            yield begin, marker
        begin = marker if marker.is_begin else None
        begun.setdefault(name, marker.line)

    if begin:
        remedy = f"put `ascend-soc end {begin.name}` after its rows{_near_miss(lines)}"
        raise error_at(path, begin.line, f"region {begin.name!r} has no end; {remedy}")
    if name := next((it for it in names if it not in begun), ""):
        both = f"`ascend-soc begin {name}` and `ascend-soc end {name}`"
        remedy = f"add the comments {both} where its rows belong{_near_miss(lines)}"
        raise error_at(path, 1, f"region {name!r} has no markers; {remedy}")


def _refuse_conflicts(path: Path, lines: list[bytes], markers: list[Marker]) -> None:
    """A conflict counts if it holds a marker, or lies between two."""
    start = None
    for number, line in enumerate(lines, 1):
        if line.startswith(_CONFLICT_START):
            start = number
        elif line.startswith(_CONFLICT_END):
            first, start = start or number, None
            earlier = [marker for marker in markers if marker.line < number]
            # Someone may have deleted its start, and left its end after our marker.
            if earlier and (earlier[-1].is_begin or earlier[-1].line >= first - 1):
                cause = (
                    f"region {earlier[-1].name!r} has a merge conflict; keep either "
                    "side of its rows and markers, and keep the lines of your own that "
                    "you need. Delete the lines that git added, and run this again. "
                    "If the rows are then refused, delete all lines between the markers"
                )
                raise error_at(path, first, cause)


def _near_miss(lines: list[bytes]) -> str:
    for number, line in enumerate(lines, 1):
        if _LIKE_A_MARKER.search(line) and not is_marker(line):
            return f". Line {number} does not count: {_FORM}, with no other words"
    return ""
