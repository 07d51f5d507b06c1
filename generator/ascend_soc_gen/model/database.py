"""The resolved database: what templates, the importer and the JSON are made from."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from .enums import Enum
from .instructions import InstructionTable
from .names import Names
from .records import KEY_FIELDS, Arch, Citation, FamilyName, Field, Record, Slice

JSON_FORMAT = 1
# The variables that choose a SoC, in the order in which detection reads them.
SETTINGS = ("SOC_VERSION", "ASCEND_SOC_VERSION")


class Report(NamedTuple):
    """A way in which some tool prints the machine's chip."""

    what: str
    source: str  # what a detection calls it
    pattern: str  # a regular expression with the group `name`, or `vendor` and `device`
    kind: str


class FamilyGroup(NamedTuple):
    """Names and codes that each stand for several families."""

    families: tuple[FamilyName, ...]
    names: tuple[str, ...]
    keys: tuple[str, ...]  # of those names
    torch_npu_codes: tuple[int, ...]
    sources: Citation
    note: str | None

    @property
    def meaning(self) -> str:
        """What an error says of one of its names."""
        return f"it stands for several families, {' and '.join(self.families)}"


class Hardware(NamedTuple):
    """What detection needs. It is the same in a subset, since any chip may be there."""

    pci_vendor: str
    pci_ids: Mapping[str, FamilyName | None]  # by vendor:device; None where unknown
    other_chips: tuple[str, ...]  # what npu-smi lists beside NPUs, in lower case
    chip_kind_since_npu_smi: int  # an older major version prints names of kind soc
    reports: tuple[Report, ...]
    error_logs: tuple[Report, ...]
    stated: Mapping[str, tuple[str, ...]]  # the words of lines that people fill in


@dataclass(frozen=True, eq=False, repr=False)
class Database:
    fields: tuple[Field, ...]  # those that a record shows
    all_fields: tuple[Field, ...]
    sources: Mapping[str, Mapping[str, str]]
    platform_folders: Mapping[str, Mapping[str, list[str]]]  # by source, the families
    arches: tuple[Arch, ...]
    families: tuple[Record, ...]  # by id
    socs: tuple[Record, ...]  # by id
    names: Names
    torch_npu_codes: Mapping[int, Record | None]  # None outside a subset
    family_groups: tuple[FamilyGroup, ...]
    hardware: Hardware
    compat: Mapping[str, Any]
    compat_enums: Mapping[str, Enum]
    read_instruction_tables: Callable[[], Mapping[str, InstructionTable]]
    enums: tuple[Enum, ...] = ()
    remarks: tuple[str, ...] = ()
    uncut: "Database | None" = None  # with all families, if this has only some

    @property
    def instruction_tables(self) -> Mapping[str, InstructionTable]:
        """They are half of the specs, and most runs never need them."""
        return self.read_instruction_tables()

    @cached_property
    def records(self) -> tuple[Record, ...]:
        return self.socs + self.families

    @cached_property
    def records_by_slices(self) -> dict[tuple[Slice, ...], list[Record]]:
        """Each distinct list of slices, with the records that offer it."""
        records: dict[tuple[Slice, ...], list[Record]] = {}
        for record in self.records:
            if record.slices:
                records.setdefault(record.slices, []).append(record)
        return records

    def family_of(self, record: Record) -> Record:
        return self.family_named(str(record["family"]))

    def family_named(self, name: str) -> Record:
        return self._families[str(name)]

    def own_values(self, record: Record) -> Mapping[str, Any]:
        """A family's known fields, or those in which a SoC differs from its family."""
        return self._own_values[record]

    def varying_fields(self, family: Record) -> list[Field]:
        """The fields in which some SoC differs from this family."""
        varying = {name for soc in family.socs for name in self.own_values(soc)}
        return [field for field in self.fields if field.name in varying]

    @staticmethod
    def human_values(record: Record, fields: Iterable[Field]) -> dict[str, str]:
        return {field.name: field.human(record[field.name]) for field in fields}

    @cached_property
    def _families(self) -> dict[str, Record]:
        return {str(family): family for family in self.families}

    @cached_property
    def _own_values(self) -> dict[Record, dict[str, Any]]:
        names = [field.name for field in self.fields if field.name not in KEY_FIELDS]
        own = {}
        for record in self.records:
            shared = (
                self.family_of(record).values if record.record_type == "soc" else {}
            )
            values = record.values
            own[record] = {
                it: values[it] for it in names if values[it] != shared.get(it)
            }
        return own
