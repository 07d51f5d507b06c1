"""Fields, and the records of SoCs and families that hold their values."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..support.errors import Place
from ..support.units import human

KEY_FIELDS = ("soc", "family")


# A value's class tells a language to print an enum member, not text or a number.
class SocName(str):
    pass


class FamilyName(str):
    pass


class ArchNumber(int):
    pass


Value = int | bool | str | None
Citation = tuple[str, ...]  # keys of sources.yaml, or free text


def as_builtin(value: Value) -> Value:
    """A value as the plain text or number that it is."""
    if isinstance(value, ArchNumber):
        return int(value)
    return str(value) if isinstance(value, str) else value


def identifier(name: str) -> str:
    return name.replace("-", "_")


class Field(NamedTuple):
    name: str
    type: str
    description: str
    unit: str | None
    vendor: str | None  # Section.key in a platform file
    formula: str | None
    in_words: str | None  # the formula, for people
    default: Value
    stated_by: tuple[str, ...]
    source: Citation
    internal: bool
    place: Place

    @property
    def is_always_known(self) -> bool:
        return self.name == "family"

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


class Slice(NamedTuple):
    """A share of a chip that the driver offers as a virtual device."""

    template: str
    ai_cores: int
    ai_cpus: int
    memory_bytes: int
    chip_memory_bytes: int
    inferred: bool  # whether we, and not the source, matched it to its SoCs
    sources: Citation
    for_containers: bool | None

    @property
    def row(self) -> tuple[Value, ...]:
        """The values that the languages have, in their order."""
        return (*(getattr(self, name) for name in SLICE_SIZES), self.for_containers)


SLICE_SIZES = ("template", "ai_cores", "ai_cpus", "memory_bytes", "chip_memory_bytes")


@dataclass(frozen=True, eq=False, repr=False)
class Record:
    """A SoC or a family. In a template, `record.ub_bytes` reads a field."""

    record_type: Literal["soc", "family"]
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
    other_pci_ids: tuple[str, ...]
    board_query: str | None
    slices: tuple[Slice, ...]  # a family has those of all its SoCs
    instruction_table: str | None
    note: str | None
    place: Place
    added: bool  # whether a user's file defines or amends it
    socs: tuple["Record", ...] = ()  # of a family

    def __getitem__(self, field: str) -> Value:
        return self.values[field]

    def __eq__(self, other: object) -> bool:
        """A record equals its name, so a template can test `soc.family == family`."""
        name = other.name if isinstance(other, Record) else other
        return type(name) in (str, type(self.name)) and name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return str(self.name)

    @property
    def identifier(self) -> str:
        return identifier(self.name)

    @property
    def label(self) -> str:
        """Tells a SoC from the family of the same name."""
        return f"{'SoC' if self.record_type == 'soc' else 'family'} {self.name}"

    @property
    def names(self) -> list[str]:
        """Every name that some release of CANN has for it, the current one first."""
        return [str(self.name), *self.former_names]

    @property
    def other_names(self) -> tuple[str, ...]:
        return self.former_names + self.aliases + self.products

    def vendor_value(self, field: str) -> Value:
        """The value before our correction, if there is one."""
        correction = self.corrections.get(field)
        return correction.vendor if correction else self.values[field]
