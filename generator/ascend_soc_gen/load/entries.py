"""Turns one entry of a spec file into an arch or a record, with every field filled."""

from typing import Literal

from ..model.records import (
    Arch,
    ArchNumber,
    Citation,
    Correction,
    FamilyName,
    Field,
    Record,
    SocName,
    Value,
)
from ..support.errors import Problems, quoted
from . import fields as field_values
from .yaml_reader import Mapping

NO_ORIGIN = "origin not stated"


def name_hint(name: str, records: dict[str, Record], problems: Problems) -> str:
    """Spec files and configs take only CANN's spelling, so this points to that."""
    for record in records.values():
        if name.lower() in map(str.lower, record.other_names):
            return f"; did you mean {str(record)!r}?"
    return problems.hint(name, records)


class EntryReader:
    """In each method, `added` says that the entry is a user's, not the database's."""

    def __init__(self, fields: list[Field], sources: Mapping, problems: Problems):
        self.fields = {field.name: field for field in fields}
        self.sources = sources
        self.problems = problems

    def arch(self, entry: Mapping, added: bool) -> Arch:
        return Arch(ArchNumber(entry["number"]), *self._figures(entry, added))

    def record(
        self,
        entry: Mapping,
        family: Record | None,
        arches: dict[int, Arch],
        added: bool,
    ) -> Record:
        """The SoC of the given family; with none given, the family itself."""
        kind: Literal["soc", "family"] = "soc" if family else "family"
        name = SocName(entry["name"]) if family else FamilyName(entry["family"])
        stated, sources = self._figures(entry, added)
        values: dict[str, Value] = dict.fromkeys(self.fields)
        if family:
            values.update(family.stated, family=family.name)
            sources = {**family.sources, **sources}
        values |= {**stated, kind: name}
        arch = arches.get(ArchNumber(values["arch"] or 0))
        self._complete(values, arch, entry)
        sources |= {**(arch.sources if arch else {}), kind: self._source(entry, added)}
        return Record(
            kind=kind,
            name=name,
            id=entry["id"],
            values=values,
            stated=stated,
            sources={key: sources[key] for key in sources if values[key] is not None},
            corrections=self._corrections(entry, stated),
            former_names=tuple(entry.get("former_names", ())),
            aliases=tuple(entry.get("aliases", ())),
            products=tuple(entry.get("products", ())),
            shapes=tuple(entry.get("shapes", ())),
            pci_device=entry.get("pci_device"),
            board_query=entry.get("board_query"),
            note=entry.get("note"),
            place=entry.at["name" if family else "family"],
            added=added,
        )

    def _figures(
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

    def _complete(
        self, values: dict[str, Value], arch: Arch | None, entry: Mapping
    ) -> None:
        """Adds what follows from the arch, from a default or from a formula."""
        for name, field in self.fields.items():
            if "arch" in field.stated_by:
                if arch and values[name] is None:
                    values[name] = arch.values.get(name, field.default)
            elif field.formula:
                self._derive(field, values, entry)
            elif values[name] is None:
                values[name] = field.default

    def _derive(self, field: Field, values: dict[str, Value], entry: Mapping) -> None:
        name = field.name
        place = entry.at.get(name, entry.place)
        try:
            derived = field_values.derive(field, values)
        except ValueError as error:
            self.problems.add(place, f"{name} is {field.formula}, but {error}")
            return
        if derived is not None:
            if values[name] not in (None, derived):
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
                cause = "this is the figure that the SoC states, so it corrects nothing"
                self.problems.add(written.at["vendor"], f"vendor: {cause}")
            corrections[key] = Correction(
                vendor, written["reason"], written["evidence"]
            )
        return corrections

    def _stated_keys(
        self, entry: Mapping, table: str, stated: dict[str, Value]
    ) -> list[str]:
        """The keys of an entry's table by field; each must be a figure it states."""
        for key in entry.get(table, {}).keys() - stated.keys():
            hint = self.problems.hint(key, stated)
            cause = f"this entry states no {quoted(key)}{hint}"
            self.problems.add(entry[table].at[key], f"{table}: {cause}")
        return [key for key in entry.get(table, ()) if key in stated]

    def _source(self, entry: Mapping, added: bool) -> Citation:
        return self._cited(entry, "source", added) or (NO_ORIGIN,)

    def _cited(self, entry: Mapping, key: str, added: bool) -> Citation:
        sources = None if added else self.sources
        return field_values.citation(entry, key, sources, self.problems)
