"""The database as a JSON document. Its schema is `database` in specs/schema.yaml."""

from typing import Any

from ..model.database import JSON_FORMAT, Database
from ..model.enums import Enum
from ..model.names import Names
from ..model.records import Record

_FIELD_KEYS = ("name", "type", "description", "unit", "vendor", "formula")
_RECORD_KEYS = """
    former_names aliases products shapes pci_device other_pci_ids board_query note
    """.split()
_MEMBER_KEYS = ("families", "socs", "default", "aliases", "attributes")


class Row(dict[str, Any]):
    """An object that reads best on one line."""


def document(
    database: Database, with_slices: bool, with_instructions: bool
) -> dict[str, Any]:
    def records(group: tuple[Record, ...]) -> list[dict[str, Any]]:
        return [_record(it, database, with_slices) for it in group]

    exported = {
        "format": JSON_FORMAT,
        "prefix": database.names.prefix,
        "fields": [_present(field, _FIELD_KEYS) for field in database.fields],
        "sources": _cited_sources(database, with_slices, with_instructions),
        "arches": [arch.number for arch in database.arches],
        "families": records(database.families),
        "socs": records(database.socs),
        "readings": [
            Row(key=row.key, kind=row.kind, **{row.record.record_type: row.record.name})
            for row in database.names.spellings
            if row.kind and row.record
        ],
        "names": _names(database.names),
        "family_groups": [group._asdict() for group in database.family_groups],
        "enums": [_enum(enum) for enum in database.enums],
        "compat_enums": [_enum(enum) for enum in database.compat_enums.values()],
    }
    if with_instructions:
        exported["instruction_tables"] = {
            name: {
                "socs": _naming(name, database.socs),
                "families": _naming(name, database.families),
                "sources": table.sources,
                "instructions": table.types,
            }
            for name, table in database.instruction_tables.items()
        }
    return exported


def _naming(table: str, records: tuple[Record, ...]) -> list[str]:
    return [record.name for record in records if record.instruction_table == table]


def _present(item: object, keys: Any) -> dict[str, Any]:
    return {key: value for key in keys if (value := getattr(item, key))}


def _record(record: Record, database: Database, with_slices: bool) -> dict[str, Any]:
    names = [field.name for field in database.fields]
    values, sources = record.values, record.sources
    exported = {
        "id": record.id,
        **{name: values[name] for name in names},
        **_present(record, _RECORD_KEYS),
        "sources": Row((name, sources[name]) for name in names if name in sources),
    }
    if corrected := [name for name in names if name in record.corrections]:
        exported["corrections"] = {
            it: record.corrections[it]._asdict() for it in corrected
        }
    if with_slices and record.slices:
        exported["slices"] = [Row(it._asdict()) for it in record.slices]
    return exported


def _cited_sources(
    database: Database, with_slices: bool, with_instructions: bool
) -> dict[str, Any]:
    citations = [
        record.sources.get(field.name, ())
        for record in database.records
        for field in database.fields
    ]
    citations += [group.sources for group in database.family_groups]
    if with_slices:
        citations += [it.sources for rows in database.records_by_slices for it in rows]
    if with_instructions:
        citations += [it.sources for it in database.instruction_tables.values()]
    cited = set().union(*citations)
    return {key: source for key, source in database.sources.items() if key in cited}


def _names(names: Names) -> dict[str, Any]:
    """All that a resolver needs."""
    return {
        "max_length": names.max_length,
        "separators": names.separators,
        "prefixes": [list(group) for group in names.prefixes],
        "slice_marker": names.slice_marker,
        "slice_kinds": Row(names.slice_kinds),
        "spellings": [
            Row(
                key=row.key,
                kind=row.kind,
                status=row.status,
                soc=row.record["soc"] if row.record else None,
                family=row.record["family"] if row.record else None,
            )
            for row in names.spellings
        ],
        "patterns": [
            Row(pattern=it.pattern, family=it.family.name if it.family else None)
            for it in names.patterns
        ],
    }


def _enum(enum: Enum) -> dict[str, Any]:
    members = [
        {"name": it.name, "value": it.value, **_present(it, _MEMBER_KEYS)}
        for it in enum.members
    ]
    return {"name": enum.name, "members": members}
