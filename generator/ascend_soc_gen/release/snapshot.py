"""Reads a database JSON file as what it promises to programs, and what it only says."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..model.database import JSON_FORMAT
from ..model.names import simple_key
from ..model.records import SLICE_SIZES
from ..support.errors import InputError, shown
from ..support.text_files import read_text
from ..support.units import human

MAX_JSON_BYTES = 64 * 2**20


class Item(NamedTuple):
    """Something that a program can name, such as a SoC, a field or a spelling."""

    sort: str
    name: str

    def __str__(self) -> str:
        return f"{self.sort} {self.name}"


class Snapshot(NamedTuple):
    promises: dict[Item, Item]  # what programs can name, and what they rely on it to be
    details: dict[Item, dict[str, str]]  # what may change without breaking them
    family_of: dict[Item, Item]  # for each SoC
    former_names: dict[Item, Item]  # the record that each now stands for
    own_names: dict[Item, Item]  # the record whose own name each spelling is
    members: dict[str, dict[Item | None, Item]]  # by enum and record; None: the default
    slices: dict[Item, dict[str, str]] | None  # None where the file leaves them out
    instructions: dict[Item, dict[str, str]] | None


def read(path: Path) -> Snapshot:
    try:
        document = json.loads(read_text(path, limit=MAX_JSON_BYTES))
        if document["format"] != JSON_FORMAT:
            cause = f"format {document['format']!r} is not one that this release reads"
            raise InputError(f"{shown(path)}: {cause}; upgrade ascend-soc")
        return _snapshot(document)
    except json.JSONDecodeError as error:
        place = f"{shown(path)}:{error.lineno}:{error.colno}"
        raise InputError(f"{place}: not JSON: {error.msg}") from None
    except (
        LookupError,
        TypeError,
        AttributeError,
        ValueError,
        RecursionError,
    ) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise InputError(
            f"{shown(path)}: not an ascend-soc database: {cause}"
        ) from None


def _snapshot(document: Any) -> Snapshot:
    fields = document["fields"]
    records = {_record(it): it for it in document["families"] + document["socs"]}
    details = {
        item: {
            it["name"]: human(record[it["name"]], it["type"], it.get("unit"))
            for it in fields
        }
        | {"note": human(record.get("note"))}
        for item, record in records.items()
    }
    members: dict[str, dict[Item | None, Item]] = {}
    for enum, item, member in _members(document):
        details[item] = {
            key: json.dumps(it) for key, it in member.get("attributes", {}).items()
        }
        stands_for: list[Item | None] = [None] if member.get("default") else []
        stands_for += [Item("family", name) for name in member.get("families", ())]
        stands_for += [Item("SoC", name) for name in member.get("socs", ())]
        members.setdefault(enum, {}).update(dict.fromkeys(stands_for, item))
    return Snapshot(
        promises=dict(_promises(document, records)),
        details=details,
        family_of={
            it: Item("family", records[it]["family"])
            for it in records
            if it.sort == "SoC"
        },
        former_names={
            Item(item.sort, name): item
            for item, record in records.items()
            for name in record.get("former_names", ())
        },
        own_names={_spelling(item.name, document): item for item in records},
        members=members,
        slices=_slices(records),
        instructions=_instructions(records, document.get("instruction_tables")),
    )


def _promises(document: Any, records: dict[Item, Any]) -> Iterator[tuple[Item, Item]]:
    for field in document["fields"]:
        yield Item("field", field["name"]), Item("type", field["type"])
    for arch in document["arches"]:
        yield Item("arch", str(arch)), Item("number", str(arch))
    for group in document.get("names", {}).get(
        "prefixes", [[document["prefix"].lower()]]
    ):
        yield from ((Item("prefix", repr(it)), Item("prefix", it)) for it in group)
    for item, record in records.items():
        yield item, Item("id", str(record["id"]))
        for group in ("former_names", "aliases", "products"):
            yield from ((_spelling(it, document), item) for it in record.get(group, ()))
        yield from ((Item("shape", it), item) for it in record.get("shapes", ()))
        devices = filter(
            None, [record.get("pci_device"), *record.get("other_pci_ids", ())]
        )
        yield from ((Item("PCI device", it), item) for it in devices)
        code, family = (
            record.get("torch_npu_code"),
            records[Item("family", record["family"])],
        )
        if code is not None and (record is family or code != family["torch_npu_code"]):
            yield Item("torch_npu code", str(code)), item
    for group in document.get("family_groups", ()):
        families = Item("families", " and ".join(sorted(group["families"])))
        yield from ((_spelling(it, document), families) for it in group["names"])
        for code in group["torch_npu_codes"]:
            yield Item("torch_npu code", str(code)), families
    for reading in document["readings"]:
        name = f"{reading['key']!r} of kind {reading['kind']}"
        yield Item("spelling", name), _record(reading)
    for _, item, member in _members(document):
        yield item, Item("value", str(member["value"]))
        enum = item.name.partition(".")[0]
        for alias in member.get("aliases", ()):
            yield Item("alias", f"{alias!r} of {enum}"), item
        for name, value in member.get("attributes", {}).items():
            yield Item("attribute", f"{enum}.{name}"), Item(
                "type", type(value).__name__
            )


def _record(record: Any) -> Item:
    soc = record.get("soc")
    return Item("SoC", soc) if soc else Item("family", record["family"])


def _spelling(text: str, document: Any) -> Item:
    return Item("spelling", repr(simple_key(text, document["prefix"])))


def _members(document: Any) -> Iterator[tuple[str, Item, Any]]:
    for group, sort in [("enums", "member"), ("compat_enums", "compat member")]:
        for enum in document[group]:
            for member in enum["members"]:
                item = Item(sort, f"{enum['name']}.{member['name']}")
                yield f"{sort} of {enum['name']}", item, member


def _slices(records: dict[Item, Any]) -> dict[Item, dict[str, str]] | None:
    def described(rows: Any) -> Iterator[tuple[str, str]]:
        for row in rows:
            template, cores, cpus, memory, chip = (row[key] for key in SLICE_SIZES)
            name = f"{template} of {human(chip, 'bytes')}"
            yield name, f"{cores} AI cores, {cpus} AI CPUs, {human(memory, 'bytes')}"
            yield f"{name} for containers", human(row.get("for_containers"))

    if not any("slices" in record for record in records.values()):
        return None
    socs = {item: it for item, it in records.items() if item.sort == "SoC"}
    return {item: dict(described(it.get("slices", ()))) for item, it in socs.items()}


def _instructions(
    records: dict[Item, Any], tables: Any
) -> dict[Item, dict[str, str]] | None:
    if tables is None:
        return None
    rows: dict[Item, dict[str, str]] = {it: {} for it in records if it.sort == "SoC"}
    for table in tables.values():
        own = {key: ", ".join(types) for key, types in table["instructions"].items()}
        rows |= {Item("SoC", name): own for name in table["socs"]}
    return rows
