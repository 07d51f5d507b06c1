"""What changed between two database JSON files, and what of it breaks users."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..emit.export import FORMAT
from ..load.names import key_of
from ..support.errors import InputError, shown
from ..support.text_files import read_text
from ..support.units import human

MAX_JSON_BYTES = 64 * 2**20
_KINDS = {"families": ("family", "family"), "socs": ("soc", "SoC")}


class Change(NamedTuple):
    text: str
    breaks: bool


class Release(NamedTuple):
    # Everything that programs can name, each with the value that they rely on.
    promises: dict[str, Any]
    # By record or enum member, what may change without breaking them.
    details: dict[str, dict[str, str]]


def read(path: Path) -> Release:
    try:
        document = json.loads(read_text(path, limit=MAX_JSON_BYTES))
        if document["format"] != FORMAT:
            cause = f"format {document['format']!r} is not one that this release reads"
            raise InputError(f"{shown(path)}: {cause}; upgrade ascend-soc")
        return Release(dict(_promises(document)), dict(_details(document)))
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


def changes(old: Release, new: Release) -> Iterator[Change]:
    for name, before in old.promises.items():
        if name not in new.promises:
            yield Change(f"removed {name}", True)
        elif (after := new.promises[name]) != before:
            # A name that gave a family may come to give one of its SoCs.
            refined = str(after).endswith(f" of {before}")
            yield Change(f"changed {name}: {before} -> {after}", not refined)
    for name in new.promises:
        if name not in old.promises:
            yield Change(f"added {name}", False)
    for name, details in old.details.items():
        for key, before in details.items():
            if (after := new.details.get(name, {}).get(key, before)) != before:
                yield Change(f"changed {name}: {key} {before} -> {after}", False)


def _promises(document: Any) -> Iterator[tuple[str, Any]]:
    for field in document["fields"]:
        yield f"field {field['name']}", f"type {field['type']}"
    for arch in document["arches"]:
        yield f"arch {arch}", arch
    for label, record in _records(document):
        yield label, f"id {record['id']}"
        meaning = f"family {record['family']}"
        meaning = f"{label} of {meaning}" if record["soc"] else meaning
        for group in ("former_names", "aliases", "products"):
            for name in record.get(group, ()):
                yield f"spelling {key_of(name, document['prefix'])!r}", meaning
        for shape in record.get("shapes", ()):
            yield f"shape {shape}", meaning
    for reading in document["readings"]:
        meaning = (
            f"SoC {reading['soc']}"
            if "soc" in reading
            else f"family {reading['family']}"
        )
        yield f"spelling {reading['key']!r} of kind {reading['kind']}", meaning
    for label, member in _members(document):
        yield label, f"value {member['value']}"


def _details(document: Any) -> Iterator[tuple[str, dict[str, str]]]:
    for label, record in _records(document):
        figures = {
            it["name"]: human(record[it["name"]], it["type"], it.get("unit"))
            for it in document["fields"]
        }
        yield label, figures | {
            key: human(record.get(key)) for key in ("pci_device", "note")
        }
    for label, member in _members(document):
        mapped = [*member.get("families", ()), *member.get("socs", ())]
        mapped += ["the rest"] * member.get("default", False)
        yield label, {"stands for": ", ".join(mapped) or "nothing"}


def _records(document: Any) -> Iterator[tuple[str, Any]]:
    for group, (key, word) in _KINDS.items():
        for record in document[group]:
            yield f"{word} {record[key]}", record


def _members(document: Any) -> Iterator[tuple[str, Any]]:
    for group, word in [("enums", "member"), ("compat_enums", "compat member")]:
        for enum in document[group]:
            for member in enum["members"]:
                yield f"{word} {enum['name']}.{member['name']}", member
