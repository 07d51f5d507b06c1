"""The database as a JSON document."""

from typing import Any

from ..model.records import Database, Enum, Record

FORMAT = 1
_FIELD_KEYS = ("name", "type", "description", "unit", "vendor", "formula")
_NAME_KEYS = ("former_names", "aliases", "products", "shapes", "pci_device", "note")


def document(database: Database) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "prefix": database.names.prefix,
        "fields": [_present(field, _FIELD_KEYS) for field in database.fields],
        "sources": _cited_sources(database),
        "arches": [arch.number for arch in database.arches],
        "families": [_record(family, database) for family in database.families],
        "socs": [_record(soc, database) for soc in database.socs],
        "readings": [
            {"key": row.key, "kind": row.kind, row.record.kind: row.record.name}
            for row in database.names.spellings
            if row.kind and row.record
        ],
        "enums": [_enum(enum) for enum in database.enums],
        "compat_enums": [_enum(enum) for enum in database.compat_enums.values()],
    }


def _present(item: object, keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key in keys if (value := getattr(item, key))}


def _record(record: Record, database: Database) -> dict[str, Any]:
    names = [field.name for field in database.fields]
    exported = {
        "id": record.id,
        **{name: record[name] for name in names},
        **_present(record, _NAME_KEYS),
        "sources": {
            name: record.sources[name] for name in names if name in record.sources
        },
    }
    if corrected := [name for name in names if name in record.corrections]:
        exported["corrections"] = {
            it: record.corrections[it]._asdict() for it in corrected
        }
    return exported


def _cited_sources(database: Database) -> dict[str, Any]:
    cited = {
        key
        for record in database.families + database.socs
        for field in database.fields
        for key in record.sources.get(field.name, ())
    }
    return {key: source for key, source in database.sources.items() if key in cited}


def _enum(enum: Enum) -> dict[str, Any]:
    members = [
        {
            "name": it.name,
            "value": it.value,
            **_present(it, ("families", "socs", "default")),
        }
        for it in enum.members
    ]
    return {"name": enum.name, "members": members}
