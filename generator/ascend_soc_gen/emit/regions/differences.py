"""Which rows go and come, whatever layout a formatter gave the old ones."""

import difflib
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from . import tokens
from .tokens import CLOSING, OPENING, QUOTED, Tokens

_Words = tuple[bytes, ...]
# What may be a row's key. A name may have a hyphen.
_VALUE = re.compile(QUOTED.pattern + rb"| \w+ (?:[-.]\w+)*", re.VERBOSE)


class Difference(NamedTuple):
    lines: list[str]  # each row that goes, after -, and each that comes, after +
    removed_keys: list[str]  # of the rows that go with nothing in their place


def difference(old: bytes, new: bytes) -> Difference:
    after = _lines(tokens.of(new))
    before = list(_rows_like(after, tokens.of(old)))
    matcher = difflib.SequenceMatcher(
        a=list(map(_words, before)), b=list(map(_words, after))
    )
    lines: list[bytes] = []
    for step, start, end, new_start, new_end in matcher.get_opcodes():
        if step != "equal":
            lines += [b"-" + _text(row) for row in before[start:end]]
            lines += [b"+" + _text(row) for row in after[new_start:new_end]]
    gone = [line[1:] for line in lines if line.startswith(b"-")]
    return Difference(_decoded(lines), _decoded(_removed_keys(gone, old, new)))


def _lines(printed: Tokens) -> list[Tokens]:
    lines = [printed[:1]] if printed else []
    for token, after in itertools.pairwise(printed):
        if _ends_line(token, after):
            lines.append([])
        lines[-1].append(after)
    return lines


def _rows_like(printed: list[Tokens], old: Tokens) -> Iterator[Tokens]:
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


def _cut(run: Tokens, at_commas: bool) -> Iterator[Tokens]:
    """Outside brackets, a row ends with its line, and perhaps with a comma."""
    row: Tokens = []
    depth = 0
    for token in run:
        is_outside = row and depth <= 0
        if is_outside and (
            _ends_line(row[-1], token) or at_commas and row[-1][0] == b","
        ):
            yield row
            row, depth = [], 0
        row.append(token)
        depth += (token[0] in OPENING) - (token[0] in CLOSING)
    if row:
        yield row


def _removed_keys(gone: list[bytes], old: bytes, new: bytes) -> list[bytes]:
    """A row's key is its rarest word. A number counts only at the start of a row."""
    before, after = (Counter(_VALUE.findall(rows)) for rows in (old, new))
    keys = []
    for words in filter(None, map(_VALUE.findall, gone)):
        names = [it for it in words[1:] if not re.fullmatch(rb"[0-9.]+", it)]
        keys.append(min([words[0], *names], key=before.__getitem__))
    fewer = [key for key in dict.fromkeys(keys) if after[key] < before[key]]
    # Where an entry has several rows, the others only repeat words of other entries.
    return [key for key in fewer if not after[key]] or fewer


def _ends_line(token: re.Match[bytes], after: re.Match[bytes]) -> bool:
    return b"\n" in token.string[token.end() : after.start()]


def _words(row: Tokens) -> _Words:
    return tuple(token[0] for token in row)


def _text(row: Tokens) -> bytes:
    """On one line, with a last comma that is no token."""
    text, start, end = row[0].string, row[0].start(), row[-1].end()
    lines = text[start : end + text.startswith(b",", end)].splitlines()
    return b" ".join(map(bytes.strip, lines))


def _decoded(texts: list[bytes]) -> list[str]:
    return [text.decode(errors="replace") for text in texts]
