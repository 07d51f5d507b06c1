"""Reads enums whose members stand for families or SoCs."""

from collections.abc import Iterable

from ..model.enums import Attribute, AttributeType, AttributeValue, Enum, Member
from ..model.names import Names, is_sliced, simple_key
from ..model.records import FamilyName, Record, SocName
from ..support.errors import Problems, quoted
from .references import name_hint, named
from .yaml_reader import Mapping

_TYPES: dict[type, AttributeType] = {str: "text", int: "number", bool: "flag"}
_TYPE_WORDS = {
    "text": "text",
    "number": "a whole number",
    "flag": "true or false",
    "list": "a list",
}


def read_enums(
    entries: Iterable[Mapping],
    families: dict[str, Record],
    socs: dict[str, Record],
    names: Names,
    problems: Problems,
) -> list[Enum]:
    enums: dict[str, Enum] = {}
    for entry in entries:
        name, place = entry["name"], entry.at["name"]
        if not name[0].isupper():
            problems.add(place, f"the name of an enum starts with a capital: {name!r}")
        if name in enums:
            problems.add(place, f"enum {name} is declared twice")
        written = entry["members"]
        owners = _owners(written, problems)
        members = [_member(it, owners.get(it["name"], it)) for it in written]
        pairs = list(zip(written, members, strict=True))
        _check_aliases(written, names, problems)
        enums[name] = Enum(
            name=name,
            members=tuple(members),
            attributes=_attributes(written, problems),
            mapped=_mapped(pairs, families, socs, problems),
            default=_default(pairs, problems),
            place=place,
        )
    return list(enums.values())


def _member(entry: Mapping, owner: Mapping) -> Member:
    attributes: dict[str, AttributeValue] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in owner.get("attributes", {}).items()
    }
    return Member(
        name=entry["name"],
        value=owner.get("value", 0),
        families=tuple(map(FamilyName, entry.get("families", ()))),
        socs=tuple(map(SocName, entry.get("socs", ()))),
        default=entry.get("default", False),
        aliases=tuple(entry.get("aliases", ())),
        attributes=attributes,
        place=entry.at["name"],
    )


def _owners(members: list[Mapping], problems: Problems) -> dict[str, Mapping]:
    """For each member, the one that states its value and attributes."""
    names: set[str] = set()
    by_value: dict[int, str] = {}
    for member in members:
        name, place = member["name"], member.at["name"]
        if name in names:
            problems.add(place, f"member {name} is declared twice")
        names.add(name)
        if ("value" in member) == ("same_value_as" in member):
            cause = f"member {name} needs either `value` or `same_value_as`"
            problems.add(place, cause)
        elif "value" in member:
            owner = by_value.setdefault(member["value"], name)
            if owner != name:
                cause = f"{name} has the value of {owner}; if that is meant, write"
                problems.add(member.at["value"], f"{cause} `same_value_as: {owner}`")

    own = {member["name"]: member for member in members if "value" in member}
    owners = dict(own)
    for member in members:
        if (other := member.get("same_value_as")) in own:
            owners[member["name"]] = own[other]
            theirs = own[other].get("attributes")
            if member.get("attributes", theirs) != theirs:
                cause = f"{member['name']} has the attributes of {other}; delete these"
                problems.add(member.at["attributes"], cause)
        elif other:
            hint = problems.hint(other, own)
            cause = f"{other!r} is not a member with a `value`{hint}"
            problems.add(member.at["same_value_as"], cause)
    return owners


def _attributes(members: list[Mapping], problems: Problems) -> tuple[Attribute, ...]:
    """Every member must state the same attributes, with the same types."""
    own = [member for member in members if "value" in member]
    attributes: dict[str, Attribute] = {}
    for written in (member.get("attributes", {}) for member in own):
        for name, value in written.items():
            found = Attribute(name, _TYPES.get(type(value), "list"), written.at[name])
            first = attributes.setdefault(name, found)
            if first.type != found.type:
                wanted = f"{_TYPE_WORDS[first.type]}, as on line {first.place.line}"
                cause = f"{name}: expected {wanted}, found {quoted(value)}"
                problems.add(found.place, cause)
    for member in own:
        if missing := [
            it for it in attributes if it not in member.get("attributes", ())
        ]:
            cause = f"member {member['name']} lacks the attribute {missing[0]!r}"
            place = member.at.get("attributes", member.at["name"])
            problems.add(place, f"{cause}; every member states the same attributes")
    return tuple(attributes.values())


def _check_aliases(members: list[Mapping], names: Names, problems: Problems) -> None:
    owners: dict[str, str] = {}
    for member in members:
        for alias, place in member.located("aliases"):
            key = simple_key(alias, names.prefix)
            owner = owners.setdefault(key, member["name"])
            if not key:
                problems.add(place, f"{quoted(alias)} is empty as a name")
            elif is_sliced(key, names.slice_marker):
                cause = "reads as a virtual slice, and so gives the member of its chip"
                problems.add(place, f"{quoted(alias)} {cause}; delete it")
            elif owner != member["name"]:
                problems.add(place, f"{quoted(alias)} is an alias of {owner} already")


def _default(pairs: list[tuple[Mapping, Member]], problems: Problems) -> Member | None:
    defaults = [(entry, member) for entry, member in pairs if member.default]
    for entry, _ in defaults[1:]:
        problems.add(
            entry.at["default"], f"{defaults[0][1].name} is the default already"
        )
    return defaults[0][1] if defaults else None


def _mapped(
    pairs: list[tuple[Mapping, Member]],
    families: dict[str, Record],
    socs: dict[str, Record],
    problems: Problems,
) -> dict[str, Member]:
    mapped: dict[str, Member] = {}
    for key, what, records in [("families", "family", families), ("socs", "SoC", socs)]:
        for entry, member in pairs:
            for name, place in entry.located(key):
                if record := named(name, records):
                    first = mapped.setdefault(record.label, member)
                    if first is not member:
                        both = f"two members, {first.name} and {member.name}"
                        problems.add(place, f"{record.label} maps to {both}")
                    continue
                hint = name_hint(name, records, problems)
                if name in families or name in socs:
                    hint = f"; list it under `{'socs' if name in socs else 'families'}`"
                problems.add(place, f"unknown {what} {quoted(name)}{hint}")
    return mapped
