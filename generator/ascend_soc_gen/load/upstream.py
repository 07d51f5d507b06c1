"""Reads upstream.yaml, the list of the vendor's sources that we watch."""

import re
from pathlib import Path

from ..model.upstream import Source, Wheel
from ..support import installed
from ..support.errors import Place, Problems
from ..support.text_files import read_text
from . import schema, validation, yaml_reader
from .yaml_reader import Mapping

_FILE = "upstream.yaml"
_USUAL_SECONDS = 600


def read_sources(folder: Path) -> dict[str, Source]:
    """Those of a database, or ours if it lists none."""
    path = (folder if (folder / _FILE).exists() else installed.SPECS) / _FILE
    problems = Problems()
    document = yaml_reader.parse(read_text(path), path, problems)
    own_schema = schema.of_table("upstream", schema.build("tables"))
    if document is None or validation.check(document, own_schema, problems):
        raise problems.error()
    entries = document["upstream"]
    for key, entry in entries.items():
        _check_keys(entry, entries.at[key], problems)
        _check_patterns(entry, problems)
    problems.raise_any()
    return {key: _source(key, entry) for key, entry in entries.items()}


def _check_keys(entry: Mapping, place: Place, problems: Problems) -> None:
    for choices in (["git", "pip"], ["platform_files", "names", "enum"]):
        if len(entry.keys() & choices) != 1:
            problems.add(place, f"a source needs one of {', '.join(choices)}")
    if "platform_files" in entry:
        for key in entry.keys() & ["pip", "files", "codes", "spelling"]:
            problems.add(entry.at[key], f"`{key}` does not go with `platform_files`")
    elif "files" not in entry:
        problems.add(place, "missing key 'files'")
    for ignored in entry.get("ignore", []):
        if ("name" in ignored) == ("code" in ignored):
            problems.add(ignored.place, "this needs either `name` or `code`")


def _check_patterns(entry: Mapping, problems: Problems) -> None:
    def check(pattern: str, replacement: str, place: Place) -> None:
        try:
            re.sub(pattern, replacement, "")
        except (re.error, IndexError) as error:
            problems.add(place, f"the regular expression does not work: {error}")

    if "names" in entry:
        check(entry["names"], r"\g<name>", entry.at["names"])
    for pattern, place in entry.located("codes"):
        check(pattern, r"\g<first>", place)
    for rule in entry.get("spelling", []):
        check(rule["pattern"], rule["replacement"], rule.place)


def _source(key: str, entry: Mapping) -> Source:
    origin = entry.get("git", "")
    if pip := entry.get("pip"):
        origin = Wheel(pip["package"], pip["python"], tuple(pip["platforms"]))
    ignored, rules = entry.get("ignore", []), entry.get("spelling", [])
    return Source(
        key=key,
        origin=origin,
        seconds=entry.get("seconds", _USUAL_SECONDS),
        platform_files=entry.get("platform_files"),
        files=tuple(entry.get("files", ())),
        names=re.compile(entry["names"]) if "names" in entry else None,
        codes=tuple(map(re.compile, entry.get("codes", ()))),
        enum=entry.get("enum"),
        spelling=tuple((re.compile(it["pattern"]), it["replacement"]) for it in rules),
        ignored_names=tuple(it["name"] for it in ignored if "name" in it),
        ignored_codes=tuple(it["code"] for it in ignored if "code" in it),
    )
