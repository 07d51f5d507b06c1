"""Cuts a database down to some families or fields."""

import dataclasses
from collections.abc import Collection

from .database import Database
from .names import overlap
from .records import KEY_FIELDS, FamilyName, Record, SocName


def with_fields(database: Database, names: Collection[str]) -> Database:
    kept = {*KEY_FIELDS, *names}
    fields = tuple(field for field in database.fields if field.name in kept)
    return dataclasses.replace(database, fields=fields)


def with_families(database: Database, names: Collection[str]) -> Database:
    """The other families' names stay in the table, so that they are refused."""
    inside = {record for record in database.records if record["family"] in names}
    records = {it: _within(inside, it) for it in database.records if it in inside}

    def kept(record: Record | None) -> Record | None:
        return records.get(record) if record else None

    patterns = [it._replace(family=kept(it.family)) for it in database.names.patterns]
    spellings = []
    for row in database.names.spellings:
        if not row.record or row.record in inside:
            spellings.append(row._replace(record=kept(row.record)))
            continue
        # What a pattern refuses anyway is left out, to spare users a change per SoC.
        fitting = next((it for it in patterns if overlap(row.key, it.pattern)), None)
        if row.kind or not fitting or fitting.family:
            spellings.append(row._replace(status="unsupported", record=None))

    arch_fields = [it.name for it in database.all_fields if it.type == "arch"]
    arches = {record[name] for record in records.values() for name in arch_fields}
    return dataclasses.replace(
        database,
        uncut=database,
        arches=tuple(arch for arch in database.arches if arch.number in arches),
        families=tuple(records[it] for it in database.families if it in inside),
        socs=tuple(records[it] for it in database.socs if it in inside),
        names=dataclasses.replace(
            database.names, spellings=tuple(spellings), patterns=tuple(patterns)
        ),
        family_groups=tuple(
            it for it in database.family_groups if set(it.families) <= set(names)
        ),
        torch_npu_codes={
            code: kept(record) for code, record in database.torch_npu_codes.items()
        },
    )


def _within(inside: Collection[object], record: Record) -> Record:
    """A field that names a SoC or family outside the subset becomes unknown."""
    lost = {
        name: None
        for name, value in record.values.items()
        if isinstance(value, SocName | FamilyName) and value not in inside
    }
    socs = tuple(_within(inside, soc) for soc in record.socs)
    return dataclasses.replace(record, values={**record.values, **lost}, socs=socs)
