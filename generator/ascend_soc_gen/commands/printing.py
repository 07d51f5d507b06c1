"""Records as tables for people, with the units and sources of the installed JSON."""

import functools
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tabulate import tabulate

from ..support import installed
from ..support.units import human

Record = dict[str, Any]

_LISTED = (
    "soc",
    "family",
    "generation",
    "arch",
    "ai_cores",
    "ub_bytes",
    "memory_bytes",
)


def listing(records: list[Record]) -> str:
    return _table(([_cell(it, name) for name in _LISTED] for it in records), _LISTED)


def single(record: Record, share: Record | None) -> str:
    """A record; for a slice, with the slice's own size in a column beside it."""
    rows = [[name, _cell(record, name)] for name in record]
    if not share:
        return _table(rows, ["field", "value"])
    for row in rows:
        row.append(_cell(share, row[0]) if row[0] in share else "")
    return _table(rows, ["field", "whole chip", f"slice {share['template'] or ''}"])


def slices(rows: list[Record]) -> str:
    return _table(([_cell(it, name) for name in it] for it in rows), list(rows[0]))


def instructions(table: Mapping[str, tuple[str, ...]]) -> str:
    """Not a table, since some rows are far wider than a screen."""
    return "\n".join(f"{name}: {', '.join(types)}" for name, types in table.items())


def slice_marker() -> str:
    return str(_database()["names"]["slice_marker"])


def side_by_side(records: list[Record]) -> str:
    rows = []
    for name in records[0]:
        mark = "*" if len({record[name] for record in records}) > 1 else ""
        rows.append([mark, name, *(_cell(it, name) for it in records)])
    names = [record["soc"] or f"family {record['family']}" for record in records]
    return _table(rows, ["", "field", *names]) + "\n\n* differs"


def with_sources(record: Record) -> str:
    entry = _entry(record)
    rows = [[name, _cell(record, name), _origin(entry, name)] for name in record]
    lines = [_table(rows, ["field", "value", "source"]), ""]
    for key, source in _cited(entry).items():
        where = "{repository}@{commit} {path}".format(**source)
        lines.append(
            f"{key}: {where}" + (f" ({source['note']})" if "note" in source else "")
        )
    for name, correction in entry.get("corrections", {}).items():
        vendor = _cell({name: correction["vendor"]}, name)
        lines.append(f"{name} is corrected; the vendor says {vendor}.")
        lines.append("  {reason} Evidence: {evidence}".format(**correction))
    return "\n".join(lines + ([f"Note: {entry['note']}"] if "note" in entry else []))


def provenance(record: Record) -> Record:
    """The record's sources and corrections, as JSON."""
    entry = _entry(record)
    cited = _cited(entry)
    sources = {
        name: [cited.get(key, {"text": key}) for key in keys]
        for name, keys in entry["sources"].items()
    }
    return {"sources": sources, "corrections": entry.get("corrections", {})}


def _table(rows: Iterable[list[str]], headers: Sequence[str]) -> str:
    return tabulate(rows, headers, disable_numparse=True)


def _cell(record: Record, name: str) -> str:
    field = _fields().get(name.removeprefix("chip_"), {})
    return human(record[name], field.get("type", ""), field.get("unit"))


def _origin(entry: Record, name: str) -> str:
    if name in entry.get("corrections", {}):
        return "corrected"
    if entry[name] is None:
        return ""
    return ", ".join(entry["sources"].get(name, ())) or "derived"


def _entry(record: Record) -> Record:
    group, key = ("socs", "soc") if record["soc"] else ("families", "family")
    entries: list[Record] = _database()[group]
    return next(entry for entry in entries if entry[key] == record[key])


def _cited(entry: Record) -> dict[str, dict[str, str]]:
    keys = {key for keys in entry["sources"].values() for key in keys}
    return {
        key: source for key, source in _database()["sources"].items() if key in keys
    }


@functools.cache
def _fields() -> dict[str, dict[str, str]]:
    return {field["name"]: field for field in _database()["fields"]}


@functools.cache
def _database() -> Any:
    return json.loads(installed.PATHS["json"].read_bytes())
