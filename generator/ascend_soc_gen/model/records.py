"""The resolved database: what templates, the importer and the JSON are made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ..support.errors import Place
from ..support.units import human


# A value's class tells a literal filter to print an enum member, not text or a number.
class SocName(str):
    pass


class FamilyName(str):
    pass


class ArchNumber(int):
    pass


Value = int | bool | str | None
Citation = tuple[str, ...]  # keys of sources.yaml, or free text


def identifier(name: str) -> str:
    return name.replace("-", "_")


class Field(NamedTuple):
    name: str
    type: str
    description: str
    unit: str | None
    vendor: str | None  # Section.key in a platform file
    formula: str | None
    default: Value
    stated_by: tuple[str, ...]
    source: Citation
    internal: bool

    def human(self, value: Value) -> str:
        return human(value, self.type, self.unit)


class Correction(NamedTuple):
    vendor: Value
    reason: str
    evidence: str


class Arch(NamedTuple):
    number: ArchNumber
    values: Mapping[str, Value]
    sources: Mapping[str, Citation]


@dataclass(frozen=True, eq=False, repr=False)
class Record:
    """A SoC or a family. In a template, `record.ub_bytes` reads a field."""

    kind: Literal["soc", "family"]
    name: SocName | FamilyName
    id: int
    values: Mapping[str, Value]  # every field
    stated: Mapping[str, Value]  # the fields that its own entry states
    sources: Mapping[str, Citation]
    corrections: Mapping[str, Correction]
    former_names: tuple[str, ...]
    aliases: tuple[str, ...]
    products: tuple[str, ...]
    shapes: tuple[str, ...]
    pci_device: str | None
    board_query: str | None
    note: str | None
    place: Place
    added: bool  # by a user's config; not part of the database

    def __getitem__(self, field: str) -> Value:
        return self.values[field]

    def __repr__(self) -> str:
        return str(self.name)

    @property
    def identifier(self) -> str:
        return identifier(self.name)

    @property
    def label(self) -> str:
        """Tells a SoC from the family of the same name."""
        return f"{'SoC' if self.kind == 'soc' else 'family'} {self.name}"

    @property
    def other_names(self) -> tuple[str, ...]:
        return self.former_names + self.aliases + self.products

    def vendor_value(self, field: str) -> Value:
        """The value before our correction, if there is one."""
        correction = self.corrections.get(field)
        return correction.vendor if correction else self.values[field]


class Spelling(NamedTuple):
    """A row of the name table. A row with a `kind` wins over its key's row without."""

    key: str
    kind: str | None
    status: Literal["found", "ambiguous", "unsupported"]
    record: Record | None


class Ambiguity(NamedTuple):
    key: str
    readings: str  # for an error
    advice: str  # for a warning, once it is read as kind soc


class Shape(NamedTuple):
    pattern: str  # N is a digit, X a letter or digit
    family: Record | None  # None outside a subset


class Names(NamedTuple):
    prefix: str
    slice_marker: str
    spellings: tuple[Spelling, ...]  # sorted by key
    ambiguities: tuple[Ambiguity, ...]
    shapes: tuple[Shape, ...]


class Member(NamedTuple):
    name: str
    value: int
    families: tuple[FamilyName, ...]
    socs: tuple[SocName, ...]
    default: bool


@dataclass(frozen=True)
class Enum:
    name: str
    variable: str  # in CMake and shell
    members: tuple[Member, ...]
    default: Member | None
    mapped: Mapping[str, Member]  # by a record's label

    @property
    def variables(self) -> tuple[str, str]:
        """What CMake and shell set to a member's name, and to its value."""
        return self.variable, f"{self.variable}_VALUE"

    def of(self, record: Record) -> Member | None:
        by_family = self.mapped.get(f"family {record['family']}", self.default)
        return self.mapped.get(record.label, by_family)


@dataclass(frozen=True)
class Database:
    fields: tuple[Field, ...]  # those that a record shows
    all_fields: tuple[Field, ...]
    sources: Mapping[str, Mapping[str, str]]
    arches: tuple[Arch, ...]
    families: tuple[Record, ...]
    socs: tuple[Record, ...]  # by id
    names: Names
    torch_npu_codes: Mapping[int, Record | None]  # None outside a subset
    pci_devices: Mapping[str, FamilyName]
    detection: Mapping[str, Any]
    compat: Mapping[str, Any]
    compat_enums: Mapping[str, Enum]
    enums: tuple[Enum, ...] = ()
