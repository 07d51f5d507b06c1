"""Loads a folder of specs, and a user's additions, into the model."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path

from ..model.database import Database
from ..model.records import Field, SocName
from ..support import package_paths
from ..support.errors import Place, Problems, quoted
from ..support.text_files import read_text
from . import hardware, instructions, names, schema, validation, yaml_reader
from .claims import Claims
from .entries import EntryReader
from .enums import EnumReader
from .fields import read_fields
from .groups import read_groups
from .references import ConfigNames, name_hint, named
from .registry import Registry
from .slices import read_slice_tables
from .yaml_reader import Mapping

# Users keep whole copies of specs/, and an older one lacks these files.
_OPTIONAL = {"slices"}
_NO_SHARED_FILES = {"format", "upstream", "sweep"}
_YAML = "[!.]*.y*ml"


def load(
    folder: Path,
    additions: Iterable[Path] = (),
    edits: dict[Path, str] | None = None,
) -> Database:
    """The database, as it would be with `edits` in place of those files' text."""
    edited = edits or {}

    def read(path: Path) -> str:
        return edited.get(path) or read_text(path)

    def files_in(name: str) -> list[Path]:
        new = (path for path in edited if path.parent == folder / name)
        return sorted({*(folder / name).glob(_YAML), *new})

    problems = Problems()
    shared = _read_shared_files(folder, problems)
    sources, naming = shared["sources"]["sources"], shared["naming"]["naming"]
    fields = read_fields(shared["fields"], sources, problems)
    problems.raise_any()
    arches_schema = schema.of_table("arches", schema.build("tables", fields))
    validation.check(shared["arches"], arches_schema, problems)
    problems.raise_any()

    own_paths, users_files = files_in("families"), tuple(additions)
    paths = [*own_paths, *users_files]
    documents = _read_family_files(paths, read, fields, problems)
    table_paths = files_in(instructions.FOLDER)
    table_names = [path.stem for path in table_paths]
    table_names += [
        name for it in documents for name in it.get("instruction_tables", ())
    ]
    slice_tables = shared["slices"]["slices"] if "slices" in shared else {}
    reader = EntryReader(
        fields={field.name: field for field in fields},
        sources=sources,
        slice_tables=read_slice_tables(
            slice_tables, naming["slice_marker"], sources, problems
        ),
        instruction_tables=table_names,
        problems=problems,
    )
    registry = Registry(reader, Claims(users_files, problems))
    registry.add_arches(shared["arches"], added=False)
    registry.add(documents[: len(own_paths)], added=False)
    registry.add(documents[len(own_paths) :], added=True)
    registry.finish()

    families, socs = registry.families, registry.socs
    compat = _compat(shared["compat"]["compat"], registry, problems)
    table = names.build(naming, registry, problems)
    groups = tuple(read_groups(naming, table, registry, sources, problems))
    enum_reader = EnumReader(
        ConfigNames(families, socs, table, problems), fields, problems
    )
    enums = enum_reader.read(shared["enums"]["enums"])
    detection = hardware.build(shared["detection"]["detection"], registry, problems)
    known = [*paths, *table_paths, *(it.place.path for it in shared.values())]
    _remark_on_strays(folder, known, problems)
    problems.raise_any()
    return Database(
        fields=tuple(field for field in fields if not field.internal),
        all_fields=tuple(fields),
        sources={
            key: {name: text for name, text in source.items() if name != "folders"}
            for key, source in sources.items()
        },
        platform_folders={
            key: source["folders"]
            for key, source in sources.items()
            if "folders" in source
        },
        arches=tuple(reader.arches[number] for number in sorted(reader.arches)),
        families=tuple(families.values()),
        socs=tuple(socs.values()),
        names=table,
        torch_npu_codes=registry.torch_npu_codes,
        family_groups=groups,
        hardware=detection,
        compat=compat,
        compat_enums={enum.name: enum for enum in enums},
        read_instruction_tables=functools.cache(
            lambda: instructions.read_instruction_tables(
                table_paths, read, documents, sources, frozenset(users_files)
            )
        ),
        remarks=problems.remarks,
    )


def _read_shared_files(folder: Path, problems: Problems) -> dict[str, Mapping]:
    """Each by its name, validated but for `arches`, whose schema needs the fields."""
    shared_schema = schema.build("tables")
    documents = {}
    for name in sorted(shared_schema["properties"].keys() - _NO_SHARED_FILES):
        path = folder / f"{name}.yaml"
        if name in _OPTIONAL and not path.exists():
            continue
        if (document := yaml_reader.parse(read_text(path), path, problems)) is not None:
            documents[name] = document
            if name != "arches":
                own_schema = schema.of_table(name, shared_schema)
                validation.check(document, own_schema, problems)
    problems.raise_any()
    return documents


def _read_family_files(
    paths: list[Path],
    read: Callable[[Path], str],
    fields: Iterable[Field],
    problems: Problems,
) -> list[Mapping]:
    """Stops if a file cannot be understood, since cross-checks would then mislead."""
    family_schema = schema.build("family", fields)
    parsed = (yaml_reader.parse(read(path), path, problems) for path in paths)
    usable = [
        document
        for document in parsed
        if document is not None
        and validation.salvage(document, family_schema, problems)
    ]
    if len(usable) < len(paths):
        raise problems.error()
    return usable


def _remark_on_strays(folder: Path, known: list[Path], problems: Problems) -> None:
    """A copy of specs/ has the schema too, but the installed one is always used."""
    others = ["schema.yaml", "upstream.yaml", package_paths.CONFIG_NAME]
    expected = {*known, *(folder / name for name in others)}
    for pattern in (_YAML, f"[!.]*/{_YAML}", f"families/*/{_YAML}"):
        for path in set(folder.glob(pattern)) - expected:
            remedy = "a family's file belongs directly in families/"
            problems.remark(
                Place(path, 1, 1), f"the database does not read this file; {remedy}"
            )


def _compat(
    table: Mapping, registry: Registry, problems: Problems
) -> dict[str, object]:
    def soc(entry: Mapping, key: str) -> SocName:
        if not (found := named(entry[key], registry.socs)):
            hint = name_hint(entry[key], registry.socs, problems)
            problems.add(entry.at[key], f"unknown SoC {entry[key]!r}{hint}")
        return SocName(found or entry[key])

    records = [*registry.families.values(), *registry.socs.values()]
    generations = {record.values.get("generation") for record in records}
    for generation, place in table.located("platform_generations"):
        if generation not in generations:
            problems.add(place, f"no family is of generation {quoted(generation)}")
    arches = table.get("compilation_arches", {})
    for generation in arches:
        if generation not in table["platform_generations"]:
            cause = f"{quoted(generation)} is not one of platform_generations"
            problems.add(arches.at[generation], cause)
    return table | {
        "compilation_arches": arches,
        "simulated_soc": soc(table, "simulated_soc"),
        "stand_ins": {
            name: soc(table["stand_ins"], name) for name in table["stand_ins"]
        },
    }
