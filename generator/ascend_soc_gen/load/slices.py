"""Reads the tables of virtual slices, which families and SoCs name."""

from ..model.names import folded, is_sliced
from ..model.records import Slice
from ..support.errors import Problems
from . import fields
from .yaml_reader import Mapping


def read_slice_tables(
    tables: dict[str, Mapping], marker: str, sources: Mapping, problems: Problems
) -> dict[str, tuple[Slice, ...]]:
    return {
        name: _table(table, marker.lower(), sources, problems)
        for name, table in tables.items()
    }


def _table(
    table: Mapping, marker: str, sources: Mapping, problems: Problems
) -> tuple[Slice, ...]:
    chip_memory = _size(table, "chip_memory_bytes", problems)
    slices: dict[str, Slice] = {}
    for entry in table["slices"]:
        template, place = entry["template"], entry.at["template"]
        key, memory = folded(template), _size(entry, "memory_bytes", problems)
        if not (key.startswith(marker) and is_sliced(key, marker)):
            problems.add(place, f"a template starts with {marker!r} and a digit")
        if key in slices:
            problems.add(place, f"template {template} stands twice in this table")
        if memory > chip_memory:
            cause = "memory_bytes: a slice cannot have more memory than its chip"
            problems.add(entry.at["memory_bytes"], cause)
        citing = entry if "source" in entry else table
        slices[key] = Slice(
            template=template,
            ai_cores=entry["ai_cores"],
            ai_cpus=entry["ai_cpus"],
            memory_bytes=memory,
            chip_memory_bytes=chip_memory,
            inferred=table.get("inferred", False),
            sources=fields.citation(citing, "source", sources, problems),
            for_containers=entry.get("for_containers", table.get("for_containers")),
        )
    return tuple(slices.values())


def _size(entry: Mapping, key: str, problems: Problems) -> int:
    return int(fields.value(entry, key, "bytes", problems) or 0)
