"""Turns one entry of a spec file into an arch or a record, with every field filled."""

import dataclasses
from collections.abc import Collection
from typing import Any

from ..model.records import (
    Arch,
    ArchNumber,
    Citation,
    Correction,
    FamilyName,
    Field,
    Record,
    Slice,
    SocName,
    Value,
)
from ..support.errors import Problems, quoted
from . import fields as field_values
from .yaml_reader import Mapping

NO_ORIGIN = "origin not stated"
NAME_LISTS = ("former_names", "aliases", "products", "shapes", "other_pci_ids")


@dataclasses.dataclass
class EntryReader:
    """In each method, `added` says that the entry is a user's, not the database's."""

    fields: dict[str, Field]
    sources: Mapping
    slice_tables: dict[str, tuple[Slice, ...]]
    instruction_tables: Collection[str]
    problems: Problems
    arches: dict[int, Arch] = dataclasses.field(default_factory=dict)

    def arch(self, entry: Mapping, added: bool) -> Arch:
        return Arch(ArchNumber(entry["number"]), *self._stated(entry, added))

    def record(
        self,
        entry: Mapping,
        family: Record | None,
        added: bool,
        amended: Record | None = None,
    ) -> Record:
        """The SoC of the given family; with none given, the family itself.

        A SoC has what its family has, then what `amended` has, then its entry's own.
        """
        name_key = "name" if family else "family"
        name = SocName(entry["name"]) if family else FamilyName(entry["family"])
        bases = [base for base in (family, amended) if base]
        stated, own_sources = self._stated(entry, added)
        values: dict[str, Value] = dict.fromkeys(self.fields)
        sources: dict[str, Citation] = {}
        corrections: dict[str, Correction] = {}
        layers = [(it.stated, it.sources, it.corrections) for it in bases]
        layers.append((stated, own_sources, self._corrections(entry, stated)))
        for layer_values, layer_sources, layer_corrections in layers:
            values |= layer_values
            sources |= layer_sources
            for overridden in corrections.keys() & layer_values.keys():
                del corrections[overridden]
            corrections |= layer_corrections

        values["family"] = family.name if family else name
        if family:
            values["soc"] = amended.name if amended else name
        if not amended:
            sources["soc" if family else "family"] = self._source(entry, added)
        arch = self.arches.get(ArchNumber(values["arch"] or 0))
        sources |= arch.sources if arch else {}
        self._complete(values, arch)
        for field in (it for it in self.fields.values() if it.formula):
            self._derive(field, values, corrections, sources, entry)
        lists: dict[str, Any] = {
            key: (*getattr(amended, key, ()), *entry.get(key, ())) for key in NAME_LISTS
        }
        return Record(
            record_type="soc" if family else "family",
            name=amended.name if amended else name,
            id=amended.id if amended else entry["id"],
            values=values,
            stated={**amended.stated, **stated} if amended else stated,
            sources={key: sources[key] for key in sources if values[key] is not None},
            corrections=corrections,
            pci_device=entry.get("pci_device"),
            board_query=entry.get("board_query"),
            slices=self._slices(entry, amended or family),
            instruction_table=self._instruction_table(entry, amended or family),
            note=entry.get("note", amended.note if amended else None),
            place=entry.at[name_key],
            added=added,
            **lists,
        )

    def _stated(
        self, entry: Mapping, added: bool
    ) -> tuple[dict[str, Value], dict[str, Citation]]:
        """The fields that an entry states, and where each comes from."""
        stated, sources = {}, {}
        own = self._source(entry, added)
        for key in entry:
            if (field := self.fields.get(key)) and field.stated_by:
                stated[key] = field_values.value(entry, key, field.type, self.problems)
                sources[key] = own if added else field.source or own
        for key in self._stated_keys(entry, "sources", stated):
            sources[key] = self._cited(entry["sources"], key, added)
        return stated, sources

    def _complete(self, values: dict[str, Value], arch: Arch | None) -> None:
        """Adds what follows from the arch or a default."""
        for name, field in self.fields.items():
            if "arch" in field.stated_by:
                if arch and values[name] is None:
                    values[name] = arch.values.get(name, field.default)
            elif values[name] is None and not field.formula:
                values[name] = field.default

    def _derive(
        self,
        field: Field,
        values: dict[str, Value],
        corrections: dict[str, Correction],
        sources: dict[str, Citation],
        entry: Mapping,
    ) -> None:
        """A formula's result stands, unless a correction of that very result does."""
        name, correction = field.name, corrections.get(field.name)
        place = entry.at.get(name, entry.place)
        try:
            derived = field_values.derive(field, values)
        except ValueError as error:
            self.problems.add(place, f"{name} is {field.formula}, but {error}")
            return
        if derived is None or (correction and correction.vendor == derived):
            return
        if correction and name not in entry:  # it was inherited, for other inputs
            del corrections[name], sources[name]
        elif values[name] not in (None, derived):
            cause = f"{field.formula} gives {field.human(derived)}"
            self.problems.add(place, f"{name}: {cause}; do not state it")
        values[name] = derived

    def _corrections(
        self, entry: Mapping, stated: dict[str, Value]
    ) -> dict[str, Correction]:
        corrections = {}
        for key in self._stated_keys(entry, "corrections", stated):
            written, field_type = entry["corrections"][key], self.fields[key].type
            vendor = field_values.unchecked_value(
                written, "vendor", field_type, self.problems
            )
            if vendor == stated[key]:
                cause = "the entry states this very value, so it corrects nothing"
                self.problems.add(written.at["vendor"], f"vendor: {cause}")
            corrections[key] = Correction(
                vendor, written["reason"], written["evidence"]
            )
        return corrections

    def _slices(self, entry: Mapping, base: Record | None) -> tuple[Slice, ...]:
        if "slice_tables" not in entry:
            return base.slices if base else ()
        slices: tuple[Slice, ...] = ()
        for name, place in entry.located("slice_tables"):
            if name not in self.slice_tables:
                hint = self.problems.hint(name, self.slice_tables)
                self.problems.add(place, f"unknown slice table {quoted(name)}{hint}")
            slices += self.slice_tables.get(name, ())
        return slices

    def _instruction_table(self, entry: Mapping, base: Record | None) -> str | None:
        if "instruction_table" not in entry:
            return base.instruction_table if base else None
        name: str | None = entry["instruction_table"]
        if name and name not in self.instruction_tables:
            hint = self.problems.hint(name, self.instruction_tables)
            cause = f"unknown instruction table {quoted(name)}{hint}"
            self.problems.add(entry.at["instruction_table"], cause)
        return name

    def _stated_keys(
        self, entry: Mapping, section: str, stated: dict[str, Value]
    ) -> list[str]:
        """The keys of `sources` or `corrections`; the entry must state each field."""
        for key in entry.get(section, {}).keys() - stated.keys():
            hint = self.problems.hint(key, stated)
            cause = f"this entry states no {quoted(key)}{hint}"
            self.problems.add(entry[section].at[key], f"{section}: {cause}")
        return [key for key in entry.get(section, ()) if key in stated]

    def _source(self, entry: Mapping, added: bool) -> Citation:
        return self._cited(entry, "source", added) or (NO_ORIGIN,)

    def _cited(self, entry: Mapping, key: str, added: bool) -> Citation:
        sources = None if added else self.sources
        return field_values.citation(entry, key, sources, self.problems)
