"""The data that the HTML catalogue shows, small enough to stand inside the page."""

from collections import defaultdict
from typing import Any

from ..model.database import Database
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
    keys = defaultdict(list)
    for row in names.spellings:
        keys[row.record].append(row.key)

    cells = {record: _cells(record, database) for record in database.records}

    def entry(record: Record, inherited: dict[str, Any]) -> Row:
        return Row(
            name=record.name,
            keys=list(dict.fromkeys(keys[record])),
            other_names=record.other_names,
            former_names=record.former_names,
            note=record.note,
            cells={
                name: it
                for name, it in cells[record].items()
                if it != inherited.get(name)
            },
        )

    slice_lists = list(database.records_by_slices)
    return {
        "names": Row(
            prefixes=names.prefixes,
            separators=names.separators,
            slice_marker=names.slice_marker,
        ),
        "fields": [
            Row(name=it.name, about=it.description, origin=it.vendor or it.formula)
            for it in database.fields
        ],
        "sources": {key: Row(source) for key, source in database.sources.items()},
        "families": [entry(family, {}) for family in database.families],
        "socs": [
            Row(
                entry(soc, cells[database.family_of(soc)]),
                family=soc["family"],
                corrections=_corrections(soc, database),
                slices=slice_lists.index(soc.slices) if soc.slices else None,
                instructions=soc.instruction_table,
                needs_kind=names.find(names.key(soc.name), None) != soc,
                members=[
                    languages.by_name()[it].literal(soc) for it in _ENUM_LANGUAGES
                ],
            )
            for soc in _current_first(database)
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
                "types": {it: " ".join(types) for it, types in table.types.items()},
            }
            for name, table in database.instruction_tables.items()
        },
    }


def _current_first(database: Database) -> list[Record]:
    """The families that torch_npu supports, then the rest; each by generation."""
    supported = {it["family"] for it in database.socs if it["torch_npu_code"]}
    return sorted(
        database.socs,
        key=lambda soc: (soc["family"] in supported, str(soc["generation"] or "")),
        reverse=True,
    )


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
