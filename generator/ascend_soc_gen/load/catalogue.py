"""Gathers the arches, families and SoCs of all files, and cross-checks them."""

import dataclasses
from typing import Any, NamedTuple

from ..model import identifiers
from ..model.records import Arch, Record
from ..support.errors import Place
from .entries import EntryReader, name_hint
from .yaml_reader import Mapping

FIRST_USER_ID = 9000
_NAME_LISTS = ("former_names", "aliases", "products", "shapes")
# What a file may say of a family that another file defines.
_EXTENDING_KEYS = {"format", "family", "source", "note", "arches", "socs", *_NAME_LISTS}


class FamilyFile(NamedTuple):
    document: Mapping
    added: bool  # by a user's config; not part of the database


class Catalogue:
    def __init__(self, reader: EntryReader, arches: Mapping, files: list[FamilyFile]):
        self.arches: dict[int, Arch] = {}
        self.families: dict[str, Record] = {}
        self.socs: dict[str, Record] = {}
        self.spelling_places: dict[tuple[str, str], Place] = {}  # by label and text
        self._reader = reader
        self._problems = reader.problems
        self._claims: dict[tuple[str, object], tuple[str, Place]] = {}
        self._added_paths = {file.document.place.path for file in files if file.added}

        for document, added in [(arches, False), *files]:
            for entry in document.get("arches", []):
                self._add_arch(entry, added)
        for document, added in files:
            if "id" in document:
                self._add(document, None, added)
        for document, added in files:
            if "id" not in document:
                self._extend_family(document)
            if family := self.families.get(document["family"]):
                for entry in document.get("socs", []):
                    self._add(entry, family, added)
        for document, _ in files:
            for entry in [document, *document.get("socs", [])]:
                self._check_references(entry, document["family"])

    @property
    def torch_npu_codes(self) -> dict[int, Record]:
        """The record that each code names; a family's code is not its SoCs'."""
        records = [*self.socs.values(), *self.families.values()]
        codes = {it.stated.get("torch_npu_code"): it for it in records}
        return {
            code: codes[code] for code in sorted(c for c in codes if isinstance(c, int))
        }

    def _add_arch(self, entry: Mapping, added: bool) -> None:
        arch = self._reader.arch(entry, added)
        if self._is_new(f"arch {arch.number}", entry.at["number"], "delete this entry"):
            self.arches[arch.number] = arch

    def _add(self, entry: Mapping, family: Record | None, added: bool) -> None:
        record = self._reader.record(entry, family, self.arches, added)
        remedy = "to add SoCs to it, keep only `family` and `socs` in this file"
        remedy = "delete this entry and generate again" if family else remedy
        if not self._is_new(record.label, record.place, remedy):
            return
        (self.socs if family else self.families)[record.name] = record
        self._note_spellings(record, entry)
        identifiers.check(
            record.identifier, identifiers.RECORD_NAMES, record.place, self._problems
        )
        self._claim("identifier", record.identifier, record, record.place, record.kind)
        self._claim("id", record.id, record, entry.at["id"], record.kind)
        if record.pci_device:
            self._claim("PCI device", record.pci_device, record, entry.at["pci_device"])
        code = entry.get("torch_npu_code")
        if code is not None and not (family and code == family["torch_npu_code"]):
            self._claim("torch_npu code", code, record, entry.at["torch_npu_code"])
        if added and record.id < FIRST_USER_ID:
            cause = f"ids below {FIRST_USER_ID} are the database's; take a higher one"
            self._problems.add(entry.at["id"], f"id: {cause}")
        # A user's SoC may differ from its family, whose record stays as it is.
        if family and not added:
            self._check_shared_figures(record, family, entry)

    def _extend_family(self, document: Mapping) -> None:
        name = document["family"]
        if name not in self.families:
            hint = name_hint(name, self.families, self._problems) or "."
            cause = f"unknown family {name!r}{hint} A new family needs an `id`"
            self._problems.add(document.at["family"], cause)
            return
        family = self.families[name]
        for key in document.keys() - _EXTENDING_KEYS:
            cause = f"family {name} is defined elsewhere, and its record cannot change"
            self._problems.add(document.at[key], f"{key}: {cause}; state it on a SoC")
        lists: dict[str, Any] = {
            key: (*getattr(family, key), *document.get(key, ())) for key in _NAME_LISTS
        }
        self.families[name] = dataclasses.replace(family, **lists)
        self._note_spellings(family, document)

    def _note_spellings(self, record: Record, entry: Mapping) -> None:
        for key in _NAME_LISTS:
            for text, place in entry.located(key):
                self.spelling_places[record.label, text] = place

    def _is_new(self, label: str, place: Place, remedy: str) -> bool:
        _, first = self._claims.setdefault(("entry", label), (label, place))
        if first is not place:
            added = self._added_paths
            shipped = place.path in added and first.path not in added
            where = "in the database of this release" if shipped else f"at {first}"
            self._problems.add(place, f"{label} is already {where}; {remedy}")
        return first is place

    def _claim(
        self, what: str, value: object, record: Record, place: Place, among: str = ""
    ) -> None:
        """Reports a value that must name one record, but names two."""
        owner, first = self._claims.setdefault(
            (among + what, value), (record.label, place)
        )
        if first is not place:
            cause = f"{what} {value} already belongs to {owner} ({first})"
            self._problems.add(place, cause)

    def _check_shared_figures(
        self, soc: Record, family: Record, entry: Mapping
    ) -> None:
        for name in soc.stated.keys() & family.stated.keys():
            if soc[name] != family[name]:
                shared = self._reader.fields[name].human(family[name])
                cause = f"{family.label} states {shared} for all of its SoCs"
                remedy = "move that figure to each SoC"
                self._problems.add(entry.at[name], f"{name}: {cause}; {remedy}")

    def _check_references(self, entry: Mapping, family: str) -> None:
        for key, written in entry.items():
            field = self._reader.fields.get(key)
            if not field or written is None:
                continue
            if field.type == "arch" and written not in self.arches:
                remedy = f"declare a new one as `arches: [{{number: {written}}}]`"
                self._problems.add(entry.at[key], f"unknown arch {written}; {remedy}")
            if field.type == "soc":
                soc = self.socs.get(written)
                if not soc or soc["family"] != family:
                    hint = "" if soc else name_hint(written, self.socs, self._problems)
                    cause = f"{written!r} is not a SoC of family {family}{hint}"
                    self._problems.add(entry.at[key], f"{key}: {cause}")
