"""Gathers the arches, families and SoCs of the database, and then of a user's files."""

import dataclasses
import itertools
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from ..model.names import folded
from ..model.records import Record, Value
from ..support.errors import Place
from .claims import Claims
from .entries import NAME_LISTS, EntryReader
from .references import name_hint, named
from .yaml_reader import Mapping

FIRST_USER_ID = 9000
# What a file may say of a family that another file defines.
_EXTENDING_KEYS = {"format", "family", "source", "note", "arches", "socs", *NAME_LISTS}
_EXTENDING_KEYS |= {"pci_device", "instruction_tables"}


class Listed(NamedTuple):
    """An item of one of NAME_LISTS."""

    key: str  # of the list
    text: str
    owner: Record
    place: Place


def free_ids(records: Iterable[Record], for_user: bool) -> Iterator[int]:
    """A gap before the last id may be a withdrawn SoC's, so it stays."""
    taken = {record.id for record in records}
    if for_user:
        last = max([*taken, FIRST_USER_ID - 1])
    else:
        last = max((it for it in taken if it < FIRST_USER_ID), default=0)
    return (it for it in itertools.count(last + 1) if it not in taken)


class Registry:
    def __init__(self, reader: EntryReader, claims: Claims) -> None:
        self.families: dict[str, Record] = {}
        self.socs: dict[str, Record] = {}
        self.claims = claims
        self.listed: list[Listed] = []
        self._reader = reader
        self._problems = reader.problems
        self._codes: dict[int, Record] = {}
        self._ids: dict[tuple[str, int], Record] = {}
        self._id_clashes: list[tuple[Record, Record, Place]] = []
        self._by_folded_name: dict[tuple[str, str], Record] = {}

    def add_arches(self, document: Mapping, added: bool) -> None:
        for entry in document.get("arches", []):
            arch = self._reader.arch(entry, added)
            label, place = f"arch {arch.number}", entry.at["number"]
            if self.claims.define(label, place, "delete this entry"):
                self._reader.arches[arch.number] = arch

    def add(self, documents: list[Mapping], added: bool) -> None:
        """Adds family files, which may refer to each other in any order."""
        for document in documents:
            self.add_arches(document, added)
        for document in documents:
            if "id" in document:
                self._define(document, None, added)
        for document in documents:
            if "id" not in document:
                self._extend_family(document)
            if family := named(document["family"], self.families):
                for entry in document.get("socs", []):
                    if "id" in entry:
                        self._define(entry, family, added)
                    else:
                        self._amend_soc(entry, family, added)
        for document in documents:
            if family := named(document["family"], self.families):
                for entry in [document, *document.get("socs", [])]:
                    self._check_references(entry, family)
        self._report_id_clashes(added)

    def finish(self) -> None:
        """Sorts the records, brings references up to date and links each family."""
        by_id = attrgetter("id")
        socs = [self._linked(it) for it in sorted(self.socs.values(), key=by_id)]
        families = [
            self._linked(it) for it in sorted(self.families.values(), key=by_id)
        ]
        self.socs = {str(soc): soc for soc in socs}
        self.families = {}
        for family in families:
            own = tuple(soc for soc in socs if soc["family"] == family.name)
            slices = dict.fromkeys(row for it in (family, *own) for row in it.slices)
            linked = dataclasses.replace(family, socs=own, slices=tuple(slices))
            self.families[str(family)] = linked

    def current(self, record: Record) -> Record:
        """A record as it is now, after any user's entry has taken its place."""
        found = named(record.name, self._group(record))
        assert found
        return found

    @property
    def torch_npu_codes(self) -> dict[int, Record]:
        """The record that each code names; a family's code is not its SoCs'."""
        return {code: self.current(self._codes[code]) for code in sorted(self._codes)}

    def _define(self, entry: Mapping, family: Record | None, added: bool) -> None:
        record = self._reader.record(entry, family, added)
        twin = self._by_folded_name.setdefault(
            (record.record_type, folded(record.name)), record
        )
        replaced = self.current(twin) if added and not twin.added else None
        remedy = "to add SoCs to it, keep only `family` and `socs` in this file"
        remedy = "delete this entry and generate again" if family else remedy
        differences = self._differences(record, replaced) if replaced else ""
        label = (replaced or record).label
        if not self.claims.define(label, record.place, remedy, differences):
            return
        if replaced:
            del self._group(record)[replaced.name]
            record = _with_names_of(replaced, record)
        elif twin is not record and twin.identifier == record.identifier:
            cause = f"identifier {twin.identifier} already belongs to {twin.label}"
            self._problems.add(record.place, f"{cause} ({twin.place})")
        owner = self._ids.setdefault((record.record_type, record.id), record)
        if added and record.id < FIRST_USER_ID:
            cause = f"ids below {FIRST_USER_ID} are the database's; take a higher one"
            self._problems.add(entry.at["id"], f"id: {cause}")
        elif owner is not record:
            self._id_clashes.append((record, owner, entry.at["id"]))
        self._store(record, entry, family)
        # A user's SoC may differ from its family, whose record stays as it is.
        if family and not added:
            self._check_shared_values(record, family, entry)

    def _differences(self, yours: Record, ours: Record) -> str:
        """For the remark on a user's record that the database has too."""
        texts = [
            f"{name} {field.human(ours[name])} (yours: {field.human(yours[name])})"
            for name, field in self._reader.fields.items()
            if yours[name] != ours[name]
            and (name in yours.stated or not (field.formula or field.internal))
        ]
        return f", but with {', '.join(texts)}" if texts else ""

    def _report_id_clashes(self, added: bool) -> None:
        """Only now is a free id known. Nothing shows which entry is the new one."""
        for record, owner, place in self._id_clashes:
            free = next(free_ids(self._group(record).values(), added))
            both = f"{record.label} here and {owner.label} ({owner.place})"
            remedy = f"give the new one the next free id, {free}"
            self._problems.add(place, f"{both} both have id {record.id}; {remedy}")
        self._id_clashes.clear()

    def _amend_soc(self, entry: Mapping, family: Record, added: bool) -> None:
        name, place = entry["name"], entry.at["name"]
        soc = named(name, self.socs)
        if not added:
            self._problems.add(entry.place, "missing key 'id'")
        elif not soc:
            own = {key: it for key, it in self.socs.items() if it["family"] == family}
            hint = name_hint(name, own, self._problems) or "."
            cause = f"unknown SoC {name!r}{hint} A new SoC needs an `id`"
            self._problems.add(place, f"{cause}, from {FIRST_USER_ID} up")
        elif named(str(soc["family"]), self.families) != family:
            self._problems.add(place, f"{soc.label} is of family {soc['family']}")
        elif soc.added:
            self._problems.add(place, f"{soc.label} is already at {soc.place}")
        else:
            self._store(self._reader.record(entry, family, added, soc), entry, family)

    def _extend_family(self, document: Mapping) -> None:
        name = document["family"]
        if not (family := named(name, self.families)):
            hint = name_hint(name, self.families, self._problems) or "."
            cause = f"unknown family {name!r}{hint} A new family needs an `id`"
            self._problems.add(document.at["family"], cause)
            return
        for key in document.keys() - _EXTENDING_KEYS:
            cause = f"family {name} is defined elsewhere, and its record cannot change"
            field = self._reader.fields.get(key)
            is_familys = "soc" not in field.stated_by if field else key == "board_query"
            remedy = (
                "use a `database` of your own" if is_familys else "state it on a SoC"
            )
            self._problems.add(document.at[key], f"{key}: {cause}; {remedy}")
        lists: dict[str, Any] = {
            key: (*getattr(family, key), *document.get(key, ())) for key in NAME_LISTS
        }
        if document.get("pci_device", family.pci_device) != family.pci_device:
            lists["other_pci_ids"] += (document["pci_device"],)
        self._store(dataclasses.replace(family, **lists), document, None)

    def _store(self, record: Record, entry: Mapping, family: Record | None) -> None:
        self._group(record)[record.name] = record
        for key in NAME_LISTS:
            self.listed += [
                Listed(key, text, record, at) for text, at in entry.located(key)
            ]
        if device := entry.get("pci_device"):
            self.listed.append(
                Listed("other_pci_ids", device, record, entry.at["pci_device"])
            )
        code = entry.get("torch_npu_code")
        if code is not None and not (family and code == family["torch_npu_code"]):
            place = entry.at["torch_npu_code"]
            self.claims.take(f"torch_npu code {code}", record.label, place)
            self._codes[code] = record

    def _group(self, record: Record) -> dict[str, Record]:
        return self.socs if record.record_type == "soc" else self.families

    def _linked(self, record: Record) -> Record:
        """The record with the current name in each field that names a record."""
        changed: dict[str, Value] = {}
        for name, field in self._reader.fields.items():
            if field.type in ("soc", "family") and (written := record[name]):
                group = self.socs if field.type == "soc" else self.families
                target = named(str(written), group)
                if (current := target.name if target else None) != written:
                    changed[name] = current
        if not changed:
            return record
        return dataclasses.replace(record, values={**record.values, **changed})

    def _check_shared_values(self, soc: Record, family: Record, entry: Mapping) -> None:
        for name in soc.stated.keys() & family.stated.keys():
            if None not in (soc[name], family[name]) and soc[name] != family[name]:
                shared = self._reader.fields[name].human(family[name])
                cause = f"{family.label} states {shared} for all of its SoCs"
                remedy = "move that value to each SoC"
                self._problems.add(entry.at[name], f"{name}: {cause}; {remedy}")

    def _check_references(self, entry: Mapping, family: Record) -> None:
        for key, written in entry.items():
            field = self._reader.fields.get(key)
            if not field or not field.stated_by or written is None:
                continue
            place = entry.at[key]
            if field.type == "arch" and written not in self._reader.arches:
                remedy = f"declare a new one as `arches: [{{number: {written}}}]`"
                self._problems.add(place, f"unknown arch {written}; {remedy}")
            if field.type == "family" and not named(written, self.families):
                hint = name_hint(written, self.families, self._problems)
                self._problems.add(place, f"{key}: unknown family {written!r}{hint}")
            if field.type == "soc":
                soc = named(written, self.socs)
                if not soc or soc["family"] != family.name:
                    hint = "" if soc else name_hint(written, self.socs, self._problems)
                    cause = f"{written!r} is not a SoC of {family.label}{hint}"
                    self._problems.add(place, f"{key}: {cause}")


def _with_names_of(replaced: Record, record: Record) -> Record:
    """A user's record that takes the place of ours still answers to our names."""
    lists: dict[str, Any] = {
        key: tuple(dict.fromkeys(getattr(record, key) + getattr(replaced, key)))
        for key in NAME_LISTS
    }
    if replaced.name != record.name:
        lists["former_names"] += (str(replaced.name),)
    board_query = record.board_query or replaced.board_query
    return dataclasses.replace(record, board_query=board_query, **lists)
