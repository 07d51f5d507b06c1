"""How a text becomes a key, and what each key means. Every resolver follows this."""

import re
import string
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from .records import Record

KINDS = ("soc", "family", "chip")
SEPARATORS = "-_ "
_FOLD = str.maketrans(string.ascii_uppercase, string.ascii_lowercase, SEPARATORS)
_WILDCARDS = {"N": string.digits, "X": string.digits + string.ascii_lowercase}


def folded(text: str) -> str:
    """A text without letter case, separators and the white space around it."""
    return text.strip(string.whitespace).translate(_FOLD)


def key_of(text: str, prefixes: Iterable[tuple[str, ...]]) -> str:
    """A folded text, less at most one prefix of each group in turn."""
    key = folded(text)
    for group in prefixes:
        if key.startswith(group):
            key = next(key[len(it) :] for it in group if key.startswith(it))
    return key


def simple_key(text: str, prefix: str) -> str:
    """The key where only CANN's own prefix counts, as in an enum file."""
    return key_of(text, [(prefix.lower(),)])


def is_sliced(key: str, marker: str) -> bool:
    """Whether a key ends like a virtual slice's."""
    return bool(re.fullmatch("[0-9][0-9a-z]*", key.partition(marker)[2]))


def overlap(pattern: str, other: str) -> bool:
    """Whether some key fits both patterns. A key is a pattern that only it fits."""
    return len(pattern) == len(other) and all(
        one in _WILDCARDS.get(two, two)
        or two in _WILDCARDS.get(one, one)
        or {one, two} <= _WILDCARDS.keys()
        for one, two in zip(pattern, other, strict=True)
    )


class Spelling(NamedTuple):
    """A row of the name table. A row with a `kind` wins over its key's row without."""

    key: str
    kind: str | None
    status: Literal["found", "ambiguous", "unsupported"]
    record: Record | None
    text: str  # as the specs write it
    is_product: bool = False


class Ambiguity(NamedTuple):
    key: str
    readings: str  # for an error
    advice: str  # what to set for each meaning, if a setting has this name
    families: tuple[str, ...]  # of all its readings


class Pattern(NamedTuple):
    """The keys of a family's SoCs that are not on record."""

    pattern: str  # N is a digit, X a letter or digit
    family: Record | None  # None outside a subset
    spelt: str  # the same as CANN would spell it, with # for N and ? for X


@dataclass(frozen=True, eq=False, repr=False)
class Names:
    prefix: str  # the one that CANN writes
    prefixes: tuple[tuple[str, ...], ...]  # folded; see key_of
    slice_marker: str
    slice_kinds: Mapping[str, str]  # the keys whose slices are always of one kind
    spellings: tuple[Spelling, ...]  # sorted by key
    ambiguities: tuple[Ambiguity, ...]
    patterns: tuple[Pattern, ...]  # the first that fits counts

    kinds = KINDS
    separators = SEPARATORS
    max_length = 512  # in characters; longer text is no name, in any language

    def key(self, text: str) -> str:
        return key_of(text, self.prefixes)

    def chip_key(self, text: str) -> str:
        """The key without a slice's suffix."""
        key, marker = self.key(text), self.slice_marker
        return key.partition(marker)[0] if is_sliced(key, marker) else key

    def find(self, key: str, kind: str | None) -> Record | None:
        """The record of a key that has no slice's suffix, if it has one."""
        row = self._row(key, kind)
        return row.record if row else self.by_pattern(key)

    def on_record(self, key: str, kind: str) -> Record | None:
        """As `find`, but a name pattern does not count."""
        row = self._row(key, kind)
        return row.record if row else None

    def by_pattern(self, key: str) -> Record | None:
        fitting = (it.family for it in self.patterns if overlap(key, it.pattern))
        return next(fitting, None)

    @property
    def family_by_pattern(self) -> dict[str, Record | None]:
        """By each pattern as CANN would spell it. The first that fits counts."""
        families: dict[str, Record | None] = {}
        for pattern in self.patterns:
            families.setdefault(pattern.spelt, pattern.family)
        return families

    def _row(self, key: str, kind: str | None) -> Spelling | None:
        return self._rows.get((key, kind)) or self._rows.get((key, None))

    @cached_property
    def _rows(self) -> dict[tuple[str, str | None], Spelling]:
        return {(row.key, row.kind): row for row in self.spellings}
