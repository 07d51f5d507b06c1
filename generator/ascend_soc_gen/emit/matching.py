"""Boils the name table down to what an enum file needs, in CANN's spelling."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..model.database import Database
from ..model.enums import Enum, Member
from ..model.names import Names, Spelling, overlap, simple_key
from ..model.records import Record


class TwoMeanings(NamedTuple):
    """What detection does with such a setting, if no kind is stated."""

    chips: list[str]  # the names and patterns of those that settle it
    advice: str  # for the error if none does; empty if it needs no evidence


class Matching(NamedTuple):
    """The tables of an enum file, in the order in which they count.

    None is the default member, or no member. So is whatever no table has.
    """

    aliases: dict[str, Member]
    by_kind: dict[tuple[str, str], Member | None]  # by name and kind
    names: dict[Member | None, list[str]]
    deciding_patterns: dict[str, Member | None]  # those that matter for the member
    codes: dict[Member, list[int]]
    # The rest is for detection.
    patterns: dict[str, Member | None]  # all, since they also tell a SoC's name
    two_meanings: dict[str, TwoMeanings]  # by setting
    soc_names: dict[str, str | None]  # by npu-smi's name, where no pattern tells it
    # By npu-smi's name of a family: how its SoCs start, and what the query addresses.
    board_queries: dict[str, tuple[str, str]]

    @property
    def has_names(self) -> bool:
        return bool(self.aliases or self.by_kind or self.names)


def of(enum: Enum, database: Database) -> Matching:
    # Any chip may be in the machine, so detection names those that are left out too.
    whole, kept = database.uncut or database, set(database.records)
    names = whole.names

    def member_of(record: Record | None) -> Member | None:
        member = enum.of(record) if record and record in kept else None
        return None if member is enum.default else member

    by_kind: dict[tuple[str, str], Member | None] = {}
    listed: dict[Member | None, list[str]] = {it: [] for it in (*enum.members, None)}
    for row in names.spellings:
        member, by_pattern = member_of(row.record), member_of(names.by_pattern(row.key))
        if row.kind:
            if member is not member_of(names.find(row.key, None)):
                by_kind |= {(text, row.kind): member for text in _texts(row, names)}
        elif member is not by_pattern and (by_pattern or not row.is_product):
            listed[member] += _texts(row, names)

    codes: dict[Member, list[int]] = {member: [] for member in enum.members}
    for code, record in database.torch_npu_codes.items():
        if member := member_of(record):
            codes[member].append(code)

    for group in database.family_groups:
        first, *others = (member_of(database.family_named(it)) for it in group.families)
        if first and all(other and other.value == first.value for other in others):
            listed[first] += group.names
            codes[first] += group.torch_npu_codes

    patterns = {spelt: member_of(it) for spelt, it in names.family_by_pattern.items()}
    with_member = [it.pattern for it in names.patterns if member_of(it.family)]
    deciding = {
        pattern.spelt: patterns[pattern.spelt]
        for pattern in names.patterns
        if any(overlap(pattern.pattern, other) for other in with_member)
    }
    aliases = {alias: it for it in enum.members for alias in it.aliases}
    return Matching(
        aliases=aliases,
        by_kind=by_kind,
        names={member: texts for member, texts in listed.items() if texts},
        patterns=patterns,
        deciding_patterns=deciding,
        codes={member: numbers for member, numbers in codes.items() if numbers},
        two_meanings=dict(_two_meanings(whole, aliases, member_of)),
        soc_names=dict(_soc_names(enum, whole)),
        board_queries=dict(_board_queries(names)),
    )


def _texts(row: Spelling, names: Names) -> list[str]:
    """An enum file knows one prefix, so a name with another also stands without it."""
    has_same_key = simple_key(row.text, names.prefix) == row.key
    return [row.text] if has_same_key else [row.text, row.key]


def _chips(names: Names) -> Iterator[tuple[Spelling, Record]]:
    """The spellings that npu-smi could print, each with what it would mean."""
    for row in {row.key: row for row in names.spellings}.values():
        record = names.find(row.key, "chip")
        if record and not row.is_product and re.fullmatch("[0-9A-Za-z_-]+", row.text):
            yield row, record


def _two_meanings(
    database: Database,
    aliases: Iterable[str],
    member_of: Callable[[Record | None], Member | None],
) -> Iterator[tuple[str, TwoMeanings]]:
    names = database.names
    taken = {simple_key(alias, names.prefix) for alias in aliases}
    texts = {row.key: row.text for row in names.spellings}
    for key, _, advice, families in names.ambiguities:
        if key in taken:
            yield texts[key], TwoMeanings([], "")
            continue
        chips = [it.spelt for it in names.patterns if it.family in families]
        chips += [
            row.text
            for row, record in _chips(names)
            if record["family"] in families
            and (row.key == key or row.text == record["soc"])
            and not names.by_pattern(row.key)
        ]
        members = [member_of(names.find(key, kind)) for kind in names.kinds]
        is_one_member = len({it and it.value for it in members}) == 1
        yield texts[key], TwoMeanings(chips, "" if is_one_member else advice)


def _soc_names(enum: Enum, database: Database) -> Iterator[tuple[str, str | None]]:
    """Of the other families, only those that are sold as cards or servers count."""
    for row, record in _chips(database.names):
        has_pattern = database.names.by_pattern(row.key) is not None
        family = database.family_of(record)
        is_mapped = enum.of(record) is not enum.default
        if record.record_type == "family":
            if has_pattern:
                yield row.text, None
        elif has_pattern:
            if row.text in record.aliases:
                yield row.text, str(record)
        elif is_mapped or record.added or family.pci_device or family.board_query:
            yield row.text, str(record)


def _board_queries(names: Names) -> Iterator[tuple[str, tuple[str, str]]]:
    for row, family in _chips(names):
        starts = [it.spelt for it in names.patterns if it.family == family]
        starts += [soc.name for soc in family.socs]
        own = [name for name in starts if names.key(name).startswith(row.key)]
        if family.board_query and own:
            is_part_of_family_name = names.key(family.name).startswith(row.key)
            start = family.name if is_part_of_family_name else row.text
            yield row.text, (str(start), family.board_query)
