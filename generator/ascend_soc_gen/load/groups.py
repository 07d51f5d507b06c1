"""Reads the names and codes that each stand for several families."""

from collections.abc import Iterator

from ..model.database import FamilyGroup
from ..model.names import Names, is_sliced
from ..model.records import FamilyName, Record
from ..support.errors import Place, Problems, quoted
from .fields import citation
from .references import name_hint, named
from .registry import Registry
from .yaml_reader import Mapping


def read_groups(
    naming: Mapping,
    names: Names,
    registry: Registry,
    sources: Mapping,
    problems: Problems,
) -> Iterator[FamilyGroup]:
    def is_free(what: str, rival: Record | None, place: Place) -> bool:
        """What a user declared wins."""
        if rival and (users := _users_place(rival, registry)):
            cause = f"in the database, {what} stands for several families"
            registry.claims.overrule(users, cause)
        elif rival:
            problems.add(place, f"{what} already belongs to {rival.label}")
        else:
            registry.claims.take(what, f"the group on line {place.line}", place)
        return not rival

    for entry in naming.get("family_groups", []):
        by_key = {}
        for name, place in entry.located("names"):
            key = names.key(name)
            if not key or is_sliced(key, names.slice_marker):
                problems.add(place, f"{quoted(name)} cannot be a name")
            elif is_free(f"the name {quoted(key)}", names.find(key, "soc"), place):
                by_key[key] = name
        codes = [
            code
            for code, at in entry.located("torch_npu_codes")
            if is_free(f"torch_npu code {code}", registry.torch_npu_codes.get(code), at)
        ]
        yield FamilyGroup(
            families=_families(entry, registry, problems),
            names=tuple(by_key.values()),
            keys=tuple(by_key),
            torch_npu_codes=tuple(codes),
            sources=citation(entry, "source", sources, problems),
            note=entry.get("note"),
        )


def _families(
    entry: Mapping, registry: Registry, problems: Problems
) -> tuple[FamilyName, ...]:
    families = []
    for name, place in entry.located("families"):
        if family := named(name, registry.families):
            families.append(FamilyName(family.name))
        else:
            hint = name_hint(name, registry.families, problems)
            problems.add(place, f"unknown family {quoted(name)}{hint}")
    if len(set(entry["families"])) < 2:
        remedy = "for one, use its `aliases` and its `torch_npu_code`"
        problems.add(entry.at["families"], f"a group has several families; {remedy}")
    return tuple(dict.fromkeys(families))


def _users_place(record: Record, registry: Registry) -> Place | None:
    """Where a user's file defines this record, or gives it a name."""
    places = [it.place for it in registry.listed if it.owner == record]
    return next(filter(registry.claims.is_users, [*places, record.place]), None)
