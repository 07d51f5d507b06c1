"""Finds and reads CANN's platform files, one .ini for each SoC."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..load import schema
from ..load.fields import KEY_FIELDS
from ..load.validation import value_fault
from ..model.records import Field, Value
from ..support.errors import InputError, Place, Problems, quoted, shown
from ..support.text_files import read_text

_FOLDER = "data/platform_config"
_DEEPEST = 4  # /usr/local, then Ascend/ascend-toolkit/<release>/<arch>-linux
_SECTION = re.compile(r"\[(.*)\]")
_COMMENT = re.compile(r"(^|\s)[#;].*")


class PlatformFile(NamedTuple):
    soc: str
    family: str
    # By field. A key with no value is None; one that the file lacks is not here.
    figures: dict[str, Value]
    place: Place


def read_all(path: Path, fields: Iterable[Field]) -> list[PlatformFile]:
    by_key = {field.vendor: field for field in fields if field.vendor}
    problems = Problems()
    found: dict[str, PlatformFile] = {}
    for file in filter(None, (_read(it, by_key, problems) for it in _find(path))):
        first = found.setdefault(file.soc, file)
        if (first.family, first.figures) != (file.family, file.figures):
            cause = f"{file.soc} has other figures at {first.place}"
            problems.add(file.place, f"{cause}; name the folder of one release")
    problems.raise_any()
    return list(found.values())


def _find(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise InputError(f"{shown(path)}: no such file or folder")
    below = ["*/" * depth + _FOLDER for depth in range(_DEEPEST + 1)]
    # A CANN install has other .ini files at its top, so look below it first.
    for folder in [*below[:2], ".", "platform_config", *below[2:]]:
        if files := sorted(path.glob(f"{folder}/[!.]*.ini")):
            return files
    raise InputError(f"{shown(path)}: no platform files (*.ini) here or in a {_FOLDER}")


def _read(
    path: Path, by_key: dict[str, Field], problems: Problems
) -> PlatformFile | None:
    """Reads only the keys that fields name, since the other sections follow no rule."""
    figures: dict[str, Value] = {}
    places: dict[str, Place] = {}
    section = ""
    for number, line in enumerate(read_text(path, "replace").splitlines(), start=1):
        line = _COMMENT.sub("", line).strip()
        if header := _SECTION.fullmatch(line):
            section = header[1].strip()
        key, _, text = (part.strip() for part in line.partition("="))
        if field := by_key.get(f"{section}.{key}"):
            place = places[field.name] = Place(path, number, 1)
            value = _value(text, field)
            if text and (fault := value_fault(value, _schema_of(field))):
                problems.add(place, f"{key}: {fault}")
            elif figures.setdefault(field.name, value) != value:
                problems.add(place, f"{key} is set again, to {quoted(text)}")

    missing = [
        key
        for key, field in by_key.items()
        if field.name in KEY_FIELDS and not figures.get(field.name)
    ]
    if missing:
        cause = "not a platform file: it has no [{}] {}".format(*missing[0].split("."))
        problems.add(Place(path, 1, 1), cause)
        return None
    return PlatformFile(
        str(figures.pop("soc")), str(figures.pop("family")), figures, places["soc"]
    )


def _value(text: str, field: Field) -> Value:
    if field.type == "flag" and text in ("0", "1"):
        return text == "1"
    if field.type != "text" and re.fullmatch("[0-9]{1,20}", text):
        return int(text)
    return text or None


def _schema_of(field: Field) -> schema.Schema:
    """As in a spec file, but that a platform file writes sizes without units."""
    of_type = schema.of_type(field.type)
    return of_type | {"type": "integer"} if field.type == "bytes" else of_type
