"""The data that the HTML catalogue shows, small enough to stand inside the page."""

from typing import Any

from ..model.database import Database
from ..model.names import Names
from ..model.records import Record
from ..support.units import human
from . import languages
from .export import Row
from .languages import json

_ENUM_LANGUAGES = ("python", "cpp", "go")


def script_data(database: Database) -> str:
    """JSON that no text in it can end the <script> element around it."""
    return json.document(_data(database)).replace("<", "\\u003c")


def _data(database: Database) -> dict[str, Any]:
    names = database.names
    slice_lists = list(database.records_by_slices)
    cells = {record: _cells(record, database) for record in database.records}

    def entry(record: Record, inherited: dict[str, Any]) -> Row:
        return Row(
            name=record.name,
            other_names=record.other_names,
            former_names=record.former_names,
            note=record.note,
            slices=slice_lists.index(record.slices) if record.slices else None,
            instructions=record.instruction_table,
            needs_kind=names.find(names.key(record.name), None) != record,
            members=[languages.by_name()[it].literal(record) for it in _ENUM_LANGUAGES],
            has_vector_cores="VectorCore" in str(record.values.get("core_types")),
            cells={
                name: it
                for name, it in cells[record].items()
                if it != inherited.get(name)
            },
        )

    main_families = _main_families(database)
    rank = {family.name: place for place, family in enumerate(main_families)}
    socs = sorted(
        database.socs, key=lambda it: rank.get(database.family_of(it).name, len(rank))
    )
    return {
        "names": _names(database.names),
        "fields": [
            Row(
                name=it.name,
                about=it.description,
                vendor=it.vendor,
                formula=it.in_words or it.formula,
            )
            for it in database.fields
        ],
        "sources": {key: Row(source) for key, source in database.sources.items()},
        "platform_folders": database.platform_folders,
        "main_families": [family.name for family in main_families],
        "families": [
            Row(
                entry(family, {}),
                products=family.products,
                board_query=family.board_query,
                example_image=family["example_image"],
                has_image=family["has_image"],
                ops_package_since=family["ops_package_since"],
            )
            for family in database.families
        ],
        "groups": [
            Row(keys=it.keys, families=it.families) for it in database.family_groups
        ],
        "socs": [
            Row(
                entry(soc, cells[database.family_of(soc)]),
                family=soc["family"],
                corrections=_corrections(soc, database),
            )
            for soc in socs
        ],
        "slices": {
            str(number): [
                Row(
                    it._asdict(),
                    memory_bytes=human(it.memory_bytes, "bytes"),
                    chip_memory_bytes=human(it.chip_memory_bytes, "bytes"),
                )
                for it in rows
            ]
            for number, rows in enumerate(slice_lists)
        },
        "instructions": {
            name: {
                "sources": table.sources,
                "note": table.note,
                "types": {it: " ".join(types) for it, types in table.types.items()},
            }
            for name, table in database.instruction_tables.items()
        },
    }


def _names(names: Names) -> dict[str, Any]:
    """What the page's resolver needs. A record is named by its type and its name."""
    return {
        "prefixes": names.prefixes,
        "separators": names.separators,
        "max_length": names.max_length,
        "slice_marker": names.slice_marker,
        "slice_kinds": Row(names.slice_kinds),
        "patterns": [
            Row(spelt=spelt, family=family.name)
            for spelt, family in names.family_by_pattern.items()
            if family
        ],
        "spellings": [
            Row(
                key=row.key,
                kind=row.kind,
                text=row.text,
                **({row.record.record_type: row.record.name} if row.record else {}),
            )
            for row in names.spellings
        ],
    }


def _main_families(database: Database) -> list[Record]:
    """Those that torch_npu supports. The ones in the most products come first."""
    supported = {soc["family"] for soc in database.socs if soc["torch_npu_code"]}
    families = [family for family in database.families if family.name in supported]
    return sorted(families, key=lambda family: -len(family.products))


def _cells(record: Record, database: Database) -> dict[str, Any]:
    """By field: the value, its text and its sources. Unknown is None."""
    values, sources = record.values, record.sources
    return {
        field.name: (
            (value, field.human(value), sources.get(field.name, ()))
            if (value := values[field.name]) is not None
            else None
        )
        for field in database.fields
    }


def _corrections(record: Record, database: Database) -> dict[str, Any]:
    return {
        field.name: {
            "vendor": None if it.vendor is None else field.human(it.vendor),
            "reason": it.reason,
            "evidence": it.evidence,
        }
        for field in database.fields
        if (it := record.corrections.get(field.name))
    }
