"""Cuts a database down to some families or fields."""

import dataclasses
from collections.abc import Collection

from ..load.fields import KEY_FIELDS
from ..load.names import overlap
from .records import Database, Record, Shape, Spelling


def with_fields(database: Database, names: Collection[str]) -> Database:
    kept = {*KEY_FIELDS, *names}
    fields = tuple(field for field in database.fields if field.name in kept)
    return dataclasses.replace(database, fields=fields)


def with_families(database: Database, names: Collection[str]) -> Database:
    """The other families' names stay in the table, so that they are refused."""

    def kept(record: Record | None) -> Record | None:
        return record if record and record["family"] in names else None

    shapes = tuple(Shape(it.pattern, kept(it.family)) for it in database.names.shapes)
    spellings = []
    for row in database.names.spellings:
        if not row.record or kept(row.record):
            spellings.append(row)
        # What a shape refuses anyway is left out, to spare users a change per part.
        elif row.kind or not any(
            overlap(row.key, shape.pattern) for shape in shapes if not shape.family
        ):
            spellings.append(Spelling(row.key, row.kind, "unsupported", None))

    families = tuple(filter(kept, database.families))
    socs = tuple(filter(kept, database.socs))
    arches = {record["arch"] for record in families + socs}
    return dataclasses.replace(
        database,
        arches=tuple(arch for arch in database.arches if arch.number in arches),
        families=families,
        socs=socs,
        names=database.names._replace(spellings=tuple(spellings), shapes=shapes),
        torch_npu_codes={
            code: kept(record) for code, record in database.torch_npu_codes.items()
        },
    )
