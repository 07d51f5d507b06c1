"""Reads ascend-soc.yaml, and loads the database that it describes."""

import dataclasses
import os
from pathlib import Path
from typing import Literal, NamedTuple

from ..model import subset
from ..model.config import Config, Output, Region
from ..model.database import Database
from ..model.enums import Enum
from ..support import package_paths
from ..support.errors import InputError, Place, Problems, quoted, shown
from ..support.text_files import read_text
from . import database, schema, validation, yaml_reader
from .attributes import chosen_fields
from .enums import EnumReader
from .references import ConfigNames
from .yaml_reader import Block, Mapping

_ORIGINS: tuple[Literal["target", "template", "templates"], ...]
_ORIGINS = ("target", "template", "templates")


class Project(NamedTuple):
    config: Config
    database: Database  # with the config's additions, subset and enums


def read(path: Path) -> Config:
    return _read(path)[0]


def load(path: Path) -> Project:
    config, document = _read(path)
    whole = database.load(config.specs_folder, config.additions)
    if config.has_own_database:
        whole.read_instruction_tables()  # to report their faults even where unused
    families = {str(family): family for family in whole.families}
    socs = {str(soc): soc for soc in whole.socs}
    problems = Problems()

    records = ConfigNames(families, socs, whole.names, problems, whole.family_groups)
    kept = {
        str(records.find(name, "family", place))
        for name, place in document.located("families")
    }
    chosen_fields(document, whole.fields, problems)
    enums = EnumReader(records, whole.fields, problems).read(document.get("enums", []))
    enum_names = [enum.name for enum in enums]
    for output in config.outputs:
        if output.only and output.only not in enum_names:
            hint = problems.hint(output.only, enum_names) or "; declare it in `enums`"
            problems.add(output.places["only"], f"unknown enum {output.only!r}{hint}")
    problems.raise_any()

    chosen = subset.with_families(whole, kept) if kept else whole
    if "fields" in document:
        chosen = subset.with_fields(chosen, document["fields"])
        if config.outputs and all(output.only for output in config.outputs):
            remedy = "for attributes from the database, put `fields` under the enum"
            problems.remark(document.at["fields"], f"enum files ignore this; {remedy}")
    for enum in enums:
        _remark_on_left_out(enum, whole, chosen, problems)
    remarks = whole.remarks + problems.remarks
    return Project(
        config, dataclasses.replace(chosen, enums=tuple(enums), remarks=remarks)
    )


def _remark_on_left_out(
    enum: Enum, whole: Database, chosen: Database, problems: Problems
) -> None:
    for record in set(whole.records) - set(chosen.records):
        if member := enum.mapped.get(record.label):
            cause = f"`families` leaves {record.label} out"
            problems.remark(member.place, f"{cause}, so it never gives {member.name}")


def _read(path: Path) -> tuple[Config, Mapping]:
    if not os.path.exists(path):
        remedy = "go to its folder. In a new project, `ascend-soc init` writes one"
        raise InputError(f"{shown(path)}: no such file; {remedy}")
    path = path.parent.resolve() / path.name
    problems = Problems()
    document = yaml_reader.parse(read_text(path), path, problems)
    if document is None or validation.check(document, schema.build("config"), problems):
        raise problems.error()

    outputs = [_output(it, document, problems) for it in document.get("outputs", [])]
    specs_folder = package_paths.SPECS
    if written := document.get("database"):
        specs_folder = _existing(written, document.at["database"], "folder", problems)
    option = "" if path.name == package_paths.CONFIG_NAME else f" --config {path.name}"
    config = Config(
        path=path,
        command=document.get("command", f"ascend-soc generate{option}"),
        specs_folder=specs_folder,
        has_own_database="database" in document,
        additions=tuple(
            _existing(*item, "file", problems) for item in document.located("specs")
        ),
        outputs=tuple(filter(None, outputs)),
        regions=tuple(map(_region, document.get("regions", []))),
    )
    problems.raise_any()
    return config, document


def _output(entry: Mapping, document: Mapping, problems: Problems) -> Output | None:
    origins = [key for key in _ORIGINS if key in entry]
    if len(origins) != 1:
        problems.add(entry.place, f"an output needs one of {', '.join(_ORIGINS)}")
        return None
    [origin], runtime = origins, None
    if origin == "target":
        source = package_paths.TEMPLATES / entry[origin]
        runtime = package_paths.RUNTIME / entry[origin]
        _check_target(entry, source, problems)
    else:
        what = "folder" if origin == "templates" else "file"
        source = _existing(entry[origin], entry.at[origin], what, problems)
        if "only" in entry:
            cause = "`only` needs a `target`; a template chooses from `enums` itself"
            problems.add(entry.at["only"], cause)
    if "runtime" in entry:
        if origin != "templates":
            problems.add(entry.at["runtime"], "`runtime` goes only with `templates`")
        runtime = _existing(entry["runtime"], entry.at["runtime"], "folder", problems)
    if origin != "templates" and entry["path"].endswith("/"):
        cause = f"{quoted(entry['path'])} is a folder; name a file"
        problems.add(entry.at["path"], cause)
    header = entry.get("header", document.get("header", ""))
    return Output(
        origin=origin,
        source=source,
        path=_beside(entry.place, entry["path"]),
        language=source.name if package_paths.is_language(source) else None,
        runtime=runtime,
        header=tuple(header.splitlines()),
        detect=entry.get("detect", True),
        namespace=entry.get("namespace"),
        only=entry.get("only"),
        slices=entry.get("slices"),
        places=entry.at,
    )


def _region(entry: Mapping) -> Region:
    text, line = entry["text"], entry.at["text"].line
    lines = range(line, line + 1)
    if isinstance(text, Block):
        lines = range(text.first_line, text.first_line + len(text.splitlines()))
    path = _beside(entry.place, entry["path"])
    return Region(path, entry["name"], text, lines, entry.at)


def _check_target(entry: Mapping, templates: Path, problems: Problems) -> None:
    target = entry["target"]
    if "only" in entry and not (templates / package_paths.ENUM_FILE_TEMPLATE).exists():
        problems.add(entry.at["only"], f"there is no enum file for the target {target}")
    if (
        "only" not in entry
        and not (templates / package_paths.FULL_FILE_TEMPLATE).exists()
    ):
        problems.add(
            entry.at["target"], f"the target {target} has only enum files; add `only`"
        )


def _beside(place: Place, written: str) -> Path:
    return Path(os.path.normpath(place.path.parent / written))


def _existing(written: str, place: Place, what: str, problems: Problems) -> Path:
    found = _beside(place, written)
    if not (os.path.isdir(found) if what == "folder" else os.path.isfile(found)):
        problems.add(place, f"there is no {what} {quoted(written)}")
    return found
