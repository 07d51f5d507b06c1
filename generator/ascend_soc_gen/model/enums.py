"""Enums whose members stand for families or SoCs: a user's own, and the database's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..support.errors import Place
from .records import FamilyName, Record, SocName

AttributeValue = str | int | bool | tuple[str, ...]
AttributeType = Literal["text", "number", "flag", "list"]
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


class Attribute(NamedTuple):
    name: str
    type: AttributeType
    place: Place


@dataclass(frozen=True, eq=False, repr=False)
class Member:
    """In a template, `member.image` reads the attribute `image`."""

    name: str
    value: int
    families: tuple[FamilyName, ...]
    socs: tuple[SocName, ...]
    default: bool
    aliases: tuple[str, ...]
    attributes: Mapping[str, AttributeValue]
    place: Place

    def __getitem__(self, attribute: str) -> AttributeValue:
        return self.attributes[attribute]

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False, repr=False)
class Enum:
    name: str
    members: tuple[Member, ...]
    attributes: tuple[Attribute, ...]
    mapped: Mapping[str, Member]  # by a record's label
    default: Member | None
    place: Place

    def __repr__(self) -> str:
        return self.name

    @property
    def snake_name(self) -> str:
        return _WORD_START.sub("_", self.name).lower()

    @property
    def distinct_members(self) -> list[Member]:
        """Of members that share a value, the first."""
        first: dict[int, Member] = {}
        for member in self.members:
            first.setdefault(member.value, member)
        return list(first.values())

    def of(self, record: Record) -> Member | None:
        by_family = self.mapped.get(f"family {record['family']}", self.default)
        return self.mapped.get(record.label, by_family)
