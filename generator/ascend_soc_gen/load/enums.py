"""Reads enums whose members stand for families or SoCs."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass

from ..model.enums import AttributeValue, Enum, Member
from ..model.names import Names, is_sliced, simple_key
from ..model.records import FamilyName, Field, Record, SocName
from ..support.errors import Problems, quoted
from . import attributes
from .references import ConfigNames
from .yaml_reader import Mapping


@dataclass
class EnumReader:
    records: ConfigNames
    fields: Iterable[Field]
    problems: Problems

    def read(self, entries: Iterable[Mapping]) -> list[Enum]:
        enums: dict[str, Enum] = {}
        for entry in entries:
            name, place = entry["name"], entry.at["name"]
            if not name[0].isupper():
                cause = f"the name of an enum starts with a capital: {name!r}"
                self.problems.add(place, cause)
            if name in enums:
                self.problems.add(place, f"enum {name} is declared twice")
            enums[name] = self._enum(entry)
        return list(enums.values())

    def _enum(self, entry: Mapping) -> Enum:
        written, problems = entry["members"], self.problems
        owners = _owners(written, problems)
        _check_aliases(written, self.records.names, problems)
        stands_for = self._records(written)
        fields = attributes.chosen_fields(entry, self.fields, problems)
        attributes.read_sizes(written, fields, problems)

        members = {}
        for member in written:
            owner = owners.get(member["name"], member)
            sharing = {
                it["name"]: it for it in written if owners.get(it["name"]) is owner
            }
            records = [record for record, name in stands_for.items() if name in sharing]
            is_default = any(it.get("default") for it in sharing.values())
            values = attributes.values_of(
                owner, None if is_default else records, fields, problems
            )
            own = [it for it, name in stands_for.items() if name == member["name"]]
            members[member["name"]] = _member(member, owner, own, values)
        enum = Enum(
            name=entry["name"],
            members=tuple(members.values()),
            attributes=attributes.declared(
                [it for it in written if "value" in it], fields, problems
            ),
            mapped={record.label: members[name] for record, name in stands_for.items()},
            default=members.get(_default(written, problems)),
            place=entry.at["name"],
        )
        self._remark_on_other_values(enum, fields)
        return enum

    def _records(self, members: list[Mapping]) -> dict[Record, str]:
        """Each family and SoC that a member lists, with that member's name."""
        found: dict[Record, str] = {}
        kinds = [("families", "family"), ("socs", "soc")]
        for (key, kind), member in itertools.product(kinds, members):
            for name, place in member.located(key):
                if record := self.records.find(name, kind, place):
                    first = found.setdefault(record, member["name"])
                    if first != member["name"]:
                        both = f"two members, {first} and {member['name']}"
                        self.problems.add(place, f"{record.label} maps to {both}")
        return found

    def _remark_on_other_values(self, enum: Enum, fields: Iterable[Field]) -> None:
        """A user's SoC may differ from its family, whose value its member has."""
        for field, soc in itertools.product(fields, self.records.socs.values()):
            member, value = enum.of(soc), soc[field.name]
            shared = self.records.families[str(soc["family"])][field.name]
            if not member or None in (value, shared) or value == shared:
                continue
            if member.attributes.get(field.name) == shared:
                own = f"{soc.label} has {field.human(value)}"
                cause = f"{field.name} of member {member.name} is {field.human(shared)}"
                self.problems.remark(member.place, f"{cause}, but {own}")


def _member(
    entry: Mapping,
    owner: Mapping,
    records: list[Record],
    values: dict[str, AttributeValue],
) -> Member:
    return Member(
        name=entry["name"],
        value=owner.get("value", 0),
        families=tuple(it.name for it in records if isinstance(it.name, FamilyName)),
        socs=tuple(it.name for it in records if isinstance(it.name, SocName)),
        default=entry.get("default", False),
        aliases=tuple(entry.get("aliases", ())),
        attributes=values,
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


def _default(members: list[Mapping], problems: Problems) -> str:
    """The name of the default member; empty if there is none."""
    defaults = [member for member in members if member.get("default")]
    for member in defaults[1:]:
        cause = f"{defaults[0]['name']} is the default already"
        problems.add(member.at["default"], cause)
    return defaults[0]["name"] if defaults else ""
