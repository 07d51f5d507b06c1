"""Boils the name table down to what an enum file needs: a few patterns per member."""

import itertools
from typing import NamedTuple

from ..model.database import Database
from ..model.enums import Enum, Member
from ..model.names import KINDS, Names, overlap, simple_key
from ..model.records import Record


class Matching(NamedTuple):
    """In each table, None is no member. What no table has gives the default member."""

    aliases: dict[str, Member]  # by key
    slice_kinds: dict[str, str]  # the keys whose slices are always of one kind
    by_kind: dict[tuple[str, str], Member | None]  # by key and kind
    rows: list[
        tuple[Member | None, list[str]]
    ]  # the first with a fitting pattern counts
    codes: dict[Member, list[int]]


def of(enum: Enum, database: Database) -> Matching:
    names = database.names

    def member_of(record: Record | None) -> Member | None:
        return enum.of(record) if record else enum.default

    by_kind = {}
    for row in names.spellings:
        member = member_of(row.record)
        if row.kind and member is not member_of(names.find(row.key, None)):
            by_kind[row.key, row.kind] = member
    codes: dict[Member, list[int]] = {}
    for code, record in database.torch_npu_codes.items():
        if (member := member_of(record)) and member is not enum.default:
            codes.setdefault(member, []).append(code)
    return Matching(
        aliases={
            simple_key(alias, names.prefix): member
            for member in enum.members
            for alias in member.aliases
        },
        slice_kinds={
            key: kind
            for key, kind in names.slice_kinds.items()
            if any((key, it) in by_kind for it in KINDS)
        },
        by_kind=by_kind,
        rows=_rows(enum, names),
        codes={member: codes[member] for member in enum.members if member in codes},
    )


def _rows(enum: Enum, names: Names) -> list[tuple[Member | None, list[str]]]:
    """A key is listed only where the patterns would give it another member."""
    patterns = [
        (enum.of(it.family) if it.family else enum.default, it.pattern)
        for it in names.patterns
    ]
    exceptions: list[tuple[Member | None, str]] = []
    ordinary: list[tuple[Member | None, str]] = []
    for row in (it for it in names.spellings if not it.kind):
        member = enum.of(row.record) if row.record else enum.default
        fitting = (owner for owner, it in patterns if overlap(row.key, it))
        if member is (by_pattern := next(fitting, enum.default)):
            continue
        if by_pattern is not enum.default:
            exceptions.append((member, row.key))
        elif not row.is_product:
            is_shadowed = any(overlap(row.key, it) for _, it in patterns)
            (exceptions if is_shadowed else ordinary).append((member, row.key))

    # A user's pattern may overlap ours. It comes first, and must stay so.
    leading, others = [], []
    for index, (member, pattern) in enumerate(patterns):
        rivals = (
            it for it in patterns[:index] + patterns[index + 1 :] if it[0] is not member
        )
        if any(overlap(pattern, other) for _, other in rivals):
            leading.append((member, pattern))
        elif member is not enum.default:
            others.append((member, pattern))

    def by_member(pair: tuple[Member | None, str]) -> int:
        return enum.members.index(pair[0]) if pair[0] else -1

    ordered = sorted(exceptions, key=by_member) + leading
    ordered += sorted(others + ordinary, key=by_member)
    groups = itertools.groupby(ordered, lambda pair: pair[0])
    return [(member, [pattern for _, pattern in group]) for member, group in groups]
