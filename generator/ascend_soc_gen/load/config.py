"""Reads ascend-soc.yaml, and loads the database that it describes."""

import dataclasses
import os
from pathlib import Path
from typing import NamedTuple

from ..model import identifiers, subset
from ..model.records import Database
from ..support import installed
from ..support.errors import InputError, Place, Problems, quoted, shown
from ..support.text_files import read_text
from . import database, schema, validation, yaml_reader
from .entries import name_hint
from .enums import read_enums
from .yaml_reader import Mapping

_INPUT_KEYS = ("target", "template", "templates")


class Output(NamedTuple):
    kind: str  # one of _INPUT_KEYS
    source: Path  # the template, or the folder of templates
    path: Path
    detect: bool
    namespace: str
    place: Place


@dataclasses.dataclass(frozen=True)
class Config:
    path: Path
    command: str
    database_folder: Path | None
    additions: tuple[Path, ...]
    outputs: tuple[Output, ...]
    document: Mapping

    @property
    def specs_folder(self) -> Path:
        return self.database_folder or installed.SPECS

    def load(self) -> Database:
        """The database with this config's additions, subset and enums."""
        whole = database.load(self.specs_folder, self.additions)
        families = {str(family): family for family in whole.families}
        socs = {str(soc): soc for soc in whole.socs}
        problems = Problems()
        for name, place in self.document.located("families"):
            if name not in families:
                hint = name_hint(name, families, problems) or "; see `ascend-soc list`"
                problems.add(place, f"unknown family {quoted(name)}{hint}")
        fields = [field.name for field in whole.fields]
        for name, place in self.document.located("fields"):
            if name not in fields:
                hint = (
                    problems.hint(name, fields) or f"; choose from {', '.join(fields)}"
                )
                problems.add(place, f"unknown field {quoted(name)}{hint}")
        chosen = whole
        if "families" in self.document:
            chosen = subset.with_families(chosen, self.document["families"])
        if "fields" in self.document:
            chosen = subset.with_fields(chosen, self.document["fields"])
        entries = self.document.get("enums", [])
        enums = read_enums(entries, families, socs, chosen.fields, problems)
        problems.raise_any()
        return dataclasses.replace(chosen, enums=tuple(enums))


def read(path: Path) -> Config:
    if not path.exists():
        raise InputError(f"{shown(path)}: no such file; `ascend-soc init` writes one")
    path = path.parent.resolve() / path.name
    folder, problems = path.parent, Problems()
    document = yaml_reader.parse(read_text(path), path, problems)
    if document is None or validation.check(document, schema.build("config"), problems):
        raise problems.error()

    def existing(written: str, place: Place, is_folder: bool) -> Path:
        found = Path(os.path.normpath(folder / written))
        if not (os.path.isdir(found) if is_folder else os.path.isfile(found)):
            what = "folder" if is_folder else "file"
            problems.add(place, f"there is no {what} {quoted(written)}")
        return found

    outputs = []
    for entry in document.get("outputs", []):
        kinds = [key for key in _INPUT_KEYS if key in entry]
        if len(kinds) != 1:
            problems.add(
                entry.place, f"an output needs one of {', '.join(_INPUT_KEYS)}"
            )
            continue
        [kind] = kinds
        if kind == "target":
            source = installed.TEMPLATES / entry[kind]
        else:
            source = existing(entry[kind], entry.at[kind], kind == "templates")
        outputs.append(_output(entry, kind, source, folder, problems))

    option = "" if path.name == installed.CONFIG_NAME else f" --config {path.name}"
    config = Config(
        path=path,
        command=document.get("command", f"ascend-soc generate{option}"),
        database_folder=(
            existing(document["database"], document.at["database"], True)
            if "database" in document
            else None
        ),
        additions=tuple(existing(*item, False) for item in document.located("specs")),
        outputs=tuple(outputs),
        document=document,
    )
    problems.raise_any()
    return config


def _output(
    entry: Mapping, kind: str, source: Path, folder: Path, problems: Problems
) -> Output:
    namespace = entry.get("namespace", "ascend_soc")
    if "namespace" in entry:
        for word in namespace.split("::"):
            identifiers.check(word, frozenset(), entry.at["namespace"], problems)
    if kind != "templates" and entry["path"].endswith("/"):
        problems.add(
            entry.at["path"], f"{quoted(entry['path'])} is a folder; name a file"
        )
    path = Path(os.path.normpath(folder / entry["path"]))
    detect = entry.get("detect", True)
    return Output(kind, source, path, detect, namespace, entry.at["path"])
