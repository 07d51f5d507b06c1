"""Enums whose members stand for families or SoCs: a user's own, and the database's."""

import re
from collections.abc import Iterable

from ..model import identifiers
from ..model.records import Enum, FamilyName, Field, Member, Record, SocName
from ..support.errors import Problems, quoted
from .entries import name_hint
from .yaml_reader import Mapping

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def read_enums(
    entries: Iterable[Mapping],
    families: dict[str, Record],
    socs: dict[str, Record],
    fields: Iterable[Field],
    problems: Problems,
) -> list[Enum]:
    variables = {*identifiers.RESULT_VARIABLES, *(it.name.upper() for it in fields)}
    enums = []
    for entry in entries:
        name, place = entry["name"], entry.at["name"]
        identifiers.check(name, identifiers.ENUM_NAMES, place, problems)
        if not name[0].isupper():
            problems.add(place, f"the name of an enum starts with a capital: {name!r}")
        enum = _enum(entry, families, socs, problems)
        for variable in enum.variables:
            if variable in variables:
                cause = f"CMake and shell already set <prefix>_{variable}"
                problems.add(place, f"{cause}; choose another name than {name!r}")
            variables.add(variable)
        enums.append(enum)
    return enums


def _enum(
    entry: Mapping,
    families: dict[str, Record],
    socs: dict[str, Record],
    problems: Problems,
) -> Enum:
    values = _values(entry["members"], problems)
    members, default = [], None
    mapped: dict[Record, Member] = {}
    for written in entry["members"]:
        member = Member(
            name=written["name"],
            value=values.get(written["name"], 0),
            families=tuple(map(FamilyName, written.get("families", ()))),
            socs=tuple(map(SocName, written.get("socs", ()))),
            default=written.get("default", False),
        )
        members.append(member)
        if member.default and default:
            problems.add(
                written.at["default"], f"{default.name} is the default already"
            )
        default = member if member.default else default

    # Families first, so that a SoC can be held against its family's member.
    for key, what, records in [("families", "family", families), ("socs", "SoC", socs)]:
        for written, member in zip(entry["members"], members, strict=True):
            for name, place in written.located(key):
                if name not in records:
                    hint = name_hint(name, records, problems)
                    if name in families or name in socs:
                        other = "families" if name in families else "socs"
                        hint = f"; list it under `{other}`"
                    problems.add(place, f"unknown {what} {quoted(name)}{hint}")
                    continue
                record = records[name]
                inherited = mapped.get(families[str(record["family"])], member)
                first = mapped.setdefault(record, inherited)
                if first is not member:
                    both = f"{first.name} and {member.name}"
                    problems.add(place, f"{record.label} maps to two members, {both}")

    return Enum(
        name=entry["name"],
        variable=_WORD_START.sub("_", entry["name"]).upper(),
        members=tuple(members),
        default=default,
        mapped={record.label: member for record, member in mapped.items()},
    )


def _values(members: list[Mapping], problems: Problems) -> dict[str, int]:
    """The number of each member, by its name."""
    names: set[str] = set()
    owners: dict[int, str] = {}
    for member in members:
        name, place = member["name"], member.at["name"]
        identifiers.check(name, identifiers.MEMBER_NAMES, place, problems)
        if name in names:
            problems.add(place, f"member {name} is declared twice")
        names.add(name)
        if ("value" in member) == ("same_value_as" in member):
            problems.add(
                place, f"member {name} needs either `value` or `same_value_as`"
            )
        elif "value" in member:
            owner = owners.setdefault(member["value"], name)
            if owner != name:
                cause = f"{name} has the value of {owner}; if that is meant, write"
                problems.add(member.at["value"], f"{cause} `same_value_as: {owner}`")

    own = {member["name"]: member["value"] for member in members if "value" in member}
    values = dict(own)
    for member in members:
        if (other := member.get("same_value_as")) in own:
            values[member["name"]] = own[other]
        elif other:
            cause = (
                f"{other!r} is not a member with a `value`{problems.hint(other, own)}"
            )
            problems.add(member.at["same_value_as"], cause)
    return values
