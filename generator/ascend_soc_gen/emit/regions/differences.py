"""Which rows go and come, whatever layout a formatter gave the old ones."""

import difflib
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .tokens import CLOSING, OPENING, QUOTED, TOKEN

_Tokens = list[re.Match[bytes]]
_Words = tuple[bytes, ...]
_CHIP_NAME = re.compile(rb"(?=\w*[0-9])(?=\w*[A-Za-z])\w+")


class Difference(NamedTuple):
    lines: list[str]  # each row that goes, after -, and each that comes, after +
    removed_keys: list[str]  # of the rows that go with nothing in their place


def difference(old: bytes, new: bytes) -> Difference:
    after = [row for line in new.splitlines() if (row := _tokens(line))]
    before = list(_rows_like(after, _tokens(old)))
    matcher = difflib.SequenceMatcher(
        a=list(map(_words, before)), b=list(map(_words, after))
    )
    lines: list[str] = []
    gone: list[_Tokens] = []
    for step, start, end, new_start, new_end in matcher.get_opcodes():
        if step != "equal":
            gone += before[start:end]
            lines += [f"-{_text(row)}" for row in before[start:end]]
            lines += [f"+{_text(row)}" for row in after[new_start:new_end]]
    lost = Counter(TOKEN.findall(old)) - Counter(TOKEN.findall(new))
    keys = dict.fromkeys(key for key in map(_key, gone) if key in lost)
    return Difference(lines, [key.decode(errors="replace") for key in keys])


def _tokens(text: bytes) -> _Tokens:
    """Less each comma before a closing bracket, which a formatter may have added."""
    pairs = itertools.pairwise([*TOKEN.finditer(text), None])
    return [
        token
        for token, after in pairs
        if token and not (token[0] == b"," and after and after[0] in CLOSING)
    ]


def _rows_like(printed: list[_Tokens], old: _Tokens) -> Iterator[_Tokens]:
    """Finds the printed rows among the old tokens, and cuts the rest into rows."""
    known, words = set(map(_words, printed)), _words(old)
    lengths = sorted(set(map(len, known)), reverse=True)
    are_items = all(len(list(_cut(row, at_commas=True))) == 1 for row in printed)
    start = position = 0
    while position < len(old):
        fitting = (it for it in lengths if words[position : position + it] in known)
        if length := next(fitting, 0):
            yield from _cut(old[start:position], are_items)
            yield old[position : position + length]
            start = position + length
        position += length or 1
    yield from _cut(old[start:], are_items)


def _cut(tokens: _Tokens, at_commas: bool) -> Iterator[_Tokens]:
    """Outside brackets, a row ends with its line, and perhaps with a comma."""
    row: _Tokens = []
    depth = 0
    for token in tokens:
        if row and depth <= 0:
            gap = token.string[row[-1].end() : token.start()]
            if b"\n" in gap or (at_commas and row[-1][0] == b","):
                yield row
                row, depth = [], 0
        row.append(token)
        depth += (token[0] in OPENING) - (token[0] in CLOSING)
    if row:
        yield row


def _key(row: _Tokens) -> bytes:
    """A row's first text in quotes or name of a chip, or else its first word."""
    words = _words(row)
    names = (it for it in words if QUOTED.fullmatch(it) or _CHIP_NAME.fullmatch(it))
    others = (it for it in words if re.match(rb"\w", it))
    return next(names, None) or next(others, b"")


def _words(row: _Tokens) -> _Words:
    return tuple(token[0] for token in row)


def _text(row: _Tokens) -> str:
    lines = row[0].string[row[0].start() : row[-1].end()].splitlines()
    return b" ".join(map(bytes.strip, lines)).decode(errors="replace")
