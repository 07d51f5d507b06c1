"""Finds and reads CANN's platform files, one .ini for each SoC."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..load import schema
from ..load.validation import value_fault
from ..model import instructions
from ..model.records import KEY_FIELDS, Field, Value
from ..support.errors import InputError, Place, Problems, quoted, shown
from ..support.text_files import read_text

_FOLDER = "platform_config"
_DEEPEST = 4  # /usr/local, then Ascend/ascend-toolkit/<release>/<arch>-linux
_SECTION = re.compile(r"\[ *([\w.-]+) *\]\s*([#;].*)?", re.ASCII)
_SETTING = re.compile(r"([\w.-]+)\s*=\s*(.*)", re.ASCII)
_COMMENT = re.compile(r"(^|\s)[#;].*")
_INSTRUCTION = re.compile(rf'{instructions.VENDOR_PREFIX}(\w+) *\|([\w," ]*)', re.ASCII)


class PlatformFile(NamedTuple):
    soc: str
    family: str
    # By field. A key with no value is None; one that the file lacks is not here.
    values: dict[str, Value]
    instructions: dict[str, str] | None  # None if it lacks that section
    place: Place


class _Setting(NamedTuple):
    section: str
    key: str | None  # None for the line that starts a section
    text: str
    place: Place


def read_all(path: Path, fields: Iterable[Field]) -> list[PlatformFile]:
    """Those of a folder, a checkout or a CANN install."""
    return read(_find(path), fields)


def read(paths: list[Path], fields: Iterable[Field]) -> list[PlatformFile]:
    by_key = {field.vendor: field for field in fields if field.vendor}
    problems = Problems()
    found: dict[str, PlatformFile] = {}
    for file in filter(None, (_read(it, by_key, problems) for it in paths)):
        first = found.setdefault(file.soc, file)
        if first._replace(place=file.place) != file:
            cause = f"{file.soc} has other values at {first.place}"
            problems.add(file.place, f"{cause}; name the folder of one release")
    problems.raise_any()
    return list(found.values())


def _find(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise InputError(f"{shown(path)}: no such file or folder")
    installs = ["*/" * depth + f"data/{_FOLDER}/**" for depth in range(_DEEPEST + 1)]
    own = "**" if path.resolve().name == _FOLDER else "."
    checkouts = [f"{_FOLDER}/**", f"src/platform/{_FOLDER}/**"]
    # A CANN install has other .ini files at its top, so look below it first.
    for folder in [*installs[:2], own, *checkouts, *installs[2:], "*"]:
        if files := sorted(path.glob(f"{folder}/[!.]*.ini")):
            return files
    raise InputError(f"{shown(path)}: no platform files (*.ini) here or in a {_FOLDER}")


def _settings(path: Path, problems: Problems) -> Iterator[_Setting]:
    section = ""
    for number, line in enumerate(read_text(path, "replace").splitlines(), start=1):
        place = Place(path, number, 1)
        if not (line := _COMMENT.sub("", line).strip()):
            continue
        if header := _SECTION.fullmatch(line):
            section = header[1]
            yield _Setting(section, None, "", place)
        elif setting := _SETTING.fullmatch(line):
            yield _Setting(section, setting[1], setting[2].strip(), place)
        else:
            problems.add(
                place, f"expected [section] or key=value, found {quoted(line)}"
            )


def _read(
    path: Path, by_key: dict[str, Field], problems: Problems
) -> PlatformFile | None:
    """Takes only the instructions, and the keys that fields name."""
    settings = list(_settings(path, problems))
    wanted = {key.lower(): key for key in [*by_key, instructions.SECTION]}
    values: dict[str, Value] = {}
    places: dict[str, Place] = {}
    for section, key, text, place in settings:
        name = f"{section}.{key}" if key else section
        if (spelt := wanted.get(name.lower(), name)) != name:
            problems.add(place, f"{name} is spelt {spelt} in a platform file")
        elif field := by_key.get(name):
            places[field.name], value = place, _value(text, field)
            if text and (fault := value_fault(value, _schema_of(field))):
                problems.add(place, f"{key}: {fault}")
            elif values.setdefault(field.name, value) != value:
                problems.add(place, f"{key} is set again, to {quoted(text)}")

    for key, field in by_key.items():
        if field.name in KEY_FIELDS and not values.get(field.name):
            cause = "not a platform file: it has no [{}] {}".format(*key.split("."))
            problems.add(Place(path, 1, 1), cause)
            return None
    soc, family = str(values.pop("soc")), str(values.pop("family"))
    rows = [it for it in settings if it.section == instructions.SECTION]
    table = _instructions(rows, problems) if rows else None
    return PlatformFile(soc, family, values, table, places["soc"])


def _instructions(rows: list[_Setting], problems: Problems) -> dict[str, str]:
    """Of two rows for one instruction, the vendor takes the first by key, as text."""
    table: dict[str, str] = {}
    for row in sorted((it for it in rows if it.key), key=lambda it: str(it.key)):
        if match := _INSTRUCTION.fullmatch(row.text):
            table.setdefault(match[1], match[2].replace(" ", ""))
        else:
            wanted = f"{instructions.VENDOR_PREFIX}name|types"
            problems.add(row.place, f"expected {wanted}, found {quoted(row.text)}")
    return table


def _value(text: str, field: Field) -> Value:
    if field.type == "flag" and text in ("0", "1"):
        return text == "1"
    if field.type != "text" and re.fullmatch("[0-9]{1,20}", text):
        return int(text)
    return text or None


def _schema_of(field: Field) -> schema.Schema:
    """As in a spec file, except that a platform file writes sizes without units."""
    of_type = schema.of_type(field.type)
    return of_type | {"type": "integer"} if field.type == "bytes" else of_type
