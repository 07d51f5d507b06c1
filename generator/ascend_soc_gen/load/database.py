"""Loads a folder of specs, and a user's additions, into the model."""

from collections.abc import Iterable
from operator import attrgetter
from pathlib import Path

from ..model.records import Database, FamilyName, SocName
from ..support.errors import Problems, quoted
from ..support.text_files import read_text
from . import names, schema, validation, yaml_reader
from .catalogue import Catalogue, FamilyFile
from .entries import EntryReader, name_hint
from .enums import read_enums
from .fields import read_fields
from .yaml_reader import Mapping


def load(
    folder: Path, additions: Iterable[Path] = (), edits: dict[Path, str] | None = None
) -> Database:
    """The database, as it would be with `edits` in place of those files' text."""
    problems = Problems()
    tables = _read_tables(folder, problems)
    sources = tables["sources"]["sources"]
    fields = read_fields(tables["fields"], sources, problems)
    problems.raise_any()
    _check_tables(
        {"arches": tables["arches"]}, schema.build("tables", fields), problems
    )

    family_schema = schema.build("family", fields)
    own = sorted((folder / "families").glob("[!.]*.y*ml"))
    files, usable = [], True
    for path, added in [(it, False) for it in own] + [(it, True) for it in additions]:
        text = (edits or {}).get(path) or read_text(path)
        document = yaml_reader.parse(text, path, problems)
        if document is not None and validation.salvage(
            document, family_schema, problems
        ):
            files.append(FamilyFile(document, added))
        else:
            usable = False
    if not usable:
        raise problems.error()

    catalogue = Catalogue(
        EntryReader(fields, sources, problems), tables["arches"], files
    )
    families, socs = catalogue.families, catalogue.socs
    enums = read_enums(tables["enums"]["enums"], families, socs, (), problems)
    compat = _compat(tables["compat"]["compat"], catalogue, problems)
    name_table = names.build(tables["naming"]["naming"], catalogue, problems)
    problems.raise_any()
    return Database(
        fields=tuple(field for field in fields if not field.internal),
        all_fields=tuple(fields),
        sources=sources,
        arches=tuple(catalogue.arches[number] for number in sorted(catalogue.arches)),
        families=tuple(sorted(families.values(), key=attrgetter("id"))),
        socs=tuple(sorted(socs.values(), key=attrgetter("id"))),
        names=name_table,
        torch_npu_codes=catalogue.torch_npu_codes,
        pci_devices={
            family.pci_device: FamilyName(family.name)
            for family in families.values()
            if family.pci_device
        },
        detection=tables["detection"]["detection"],
        compat=compat,
        compat_enums={enum.name: enum for enum in enums},
    )


def _read_tables(folder: Path, problems: Problems) -> dict[str, Mapping]:
    """Every table by name, validated but for `arches`, whose schema needs fields."""
    table_schema = schema.build("tables")
    tables = {}
    for name in sorted(table_schema["properties"].keys() - {"format"}):
        path = folder / f"{name}.yaml"
        if (table := yaml_reader.parse(read_text(path), path, problems)) is not None:
            tables[name] = table
    checked = {name: table for name, table in tables.items() if name != "arches"}
    _check_tables(checked, table_schema, problems)
    return tables


def _check_tables(
    tables: dict[str, Mapping], table_schema: schema.Schema, problems: Problems
) -> None:
    for name, table in tables.items():
        own = {key: table_schema["properties"][key] for key in ("format", name)}
        narrowed = table_schema | {"properties": own, "required": [name]}
        validation.check(table, narrowed, problems)
    problems.raise_any()


def _compat(
    table: Mapping, catalogue: Catalogue, problems: Problems
) -> dict[str, object]:
    def soc(entry: Mapping, key: str) -> SocName:
        if entry[key] not in catalogue.socs:
            hint = name_hint(entry[key], catalogue.socs, problems)
            problems.add(entry.at[key], f"unknown SoC {entry[key]!r}{hint}")
        return SocName(entry[key])

    generations = {it.values.get("generation") for it in catalogue.families.values()}
    for generation, place in table.located("platform_generations"):
        if generation not in generations:
            problems.add(place, f"no family is of generation {quoted(generation)}")
    return table | {
        "simulated_soc": soc(table, "simulated_soc"),
        "stand_ins": {
            name: soc(table["stand_ins"], name) for name in table["stand_ins"]
        },
    }
