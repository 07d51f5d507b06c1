"""Reads the instruction tables: a file for each, or inside a family file."""

from collections.abc import Callable, Iterable
from pathlib import Path

from ..model.instructions import InstructionTable
from ..support.errors import Problems
from . import fields, schema, validation, yaml_reader
from .claims import Claims
from .yaml_reader import Mapping

FOLDER = "instructions"


def read_instruction_tables(
    paths: Iterable[Path],
    read: Callable[[Path], str],
    family_files: Iterable[Mapping],
    sources: Mapping,
    users_files: frozenset[Path],
) -> dict[str, InstructionTable]:
    problems = Problems()
    claims = Claims(users_files, problems)
    table_schema = schema.build("instructions")
    entries = []
    for path in paths:
        entry = yaml_reader.parse(read(path), path, problems)
        if entry is not None and not validation.check(entry, table_schema, problems):
            entries.append((path.stem, entry))
    for document in family_files:
        entries += document.get("instruction_tables", {}).items()

    tables: dict[str, InstructionTable] = {}
    for name, entry in entries:
        is_users = claims.is_users(entry.place)
        rows = {key: it.replace(" ", "") for key, it in entry["instructions"].items()}
        twin = next((it for it in tables.values() if it.rows == rows), None)
        if twin and not is_users:
            cause = f"this table equals {twin.name}; delete it, and name that one"
            problems.add(entry.place, cause)
        cited = fields.citation(
            entry, "source", None if is_users else sources, problems
        )
        if claims.define(f"instruction table {name}", entry.place, "rename one"):
            tables[name] = InstructionTable(name, rows, cited, entry.get("note"))
    problems.raise_any()
    return tables
