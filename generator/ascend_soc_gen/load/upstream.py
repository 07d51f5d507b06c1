"""Reads upstream.yaml, the list of the vendor's sources that we watch."""

import re
from pathlib import Path
from typing import Any, AnyStr

from ..model.upstream import Source, Wheel
from ..support import package_paths
from ..support.errors import Place, Problems
from ..support.text_files import read_text
from . import schema, validation, yaml_reader
from .yaml_reader import Mapping

_FILE = "upstream.yaml"
_USUAL_SECONDS = 600
_READERS = ("platform_files", "names", "enum")


def read_sources(folder: Path) -> dict[str, Source]:
    """Those of a database, or ours if it lists none."""
    path = (folder if (folder / _FILE).exists() else package_paths.SPECS) / _FILE
    problems = Problems()
    document = yaml_reader.parse(read_text(path), path, problems)
    own_schema = schema.of_table("upstream", schema.build("tables"), "sweep")
    if document is None or validation.check(document, own_schema, problems):
        raise problems.error()
    entries, sweep = document["upstream"], document.get("sweep")
    for key, entry in entries.items():
        _check_keys(entry, entries.at[key], problems)
        if entry.get("sweep") and not sweep:
            cause = "this needs the top-level key `sweep`, with the pattern of names"
            problems.add(entry.at["sweep"], cause)
    for entry in filter(None, [sweep, *entries.values()]):
        _check_ignored(entry, problems)
        _check_patterns(entry, problems, is_sweep=entry is sweep)
    problems.raise_any()
    return {key: _source(key, entry, sweep or {}) for key, entry in entries.items()}


def _check_keys(entry: Mapping, place: Place, problems: Problems) -> None:
    readers = entry.keys() & _READERS
    if len(entry.keys() & ["git", "pip"]) != 1:
        problems.add(place, "a source needs one of git, pip")
    if len(readers) > 1 or not (readers or entry.get("sweep")):
        problems.add(place, f"a source needs one of {', '.join(_READERS)}, or `sweep`")
    if "pip" in entry:
        for key in entry.keys() & ["platform_files", "sweep"]:
            problems.add(entry.at[key], f"`{key}` needs a checkout, and so `git`")
    if not readers - {"platform_files"}:
        for key in entry.keys() & ["files", "codes", "spelling"]:
            problems.add(entry.at[key], f"`{key}` goes only with `names` or `enum`")
    elif "files" not in entry:
        problems.add(place, "missing key 'files'")


def _check_ignored(entry: Mapping, problems: Problems) -> None:
    for ignored in entry.get("ignore", []):
        if ("name" in ignored) == ("code" in ignored):
            problems.add(ignored.place, "this needs either `name` or `code`")


def _check_patterns(entry: Mapping, problems: Problems, is_sweep: bool) -> None:
    def check(pattern: AnyStr, replacement: AnyStr, place: Place) -> None:
        try:
            re.sub(pattern, replacement, pattern[:0])
        except (re.error, IndexError) as error:
            problems.add(place, f"the regular expression does not work: {error}")

    if is_sweep:
        check(entry["names"].encode(), rb"\g<name>", entry.at["names"])
    elif "names" in entry:
        check(entry["names"], r"\g<name>", entry.at["names"])
    for pattern, place in entry.located("codes"):
        check(pattern, r"\g<each>" if "<each>" in pattern else r"\g<first>", place)
    for rule in entry.get("spelling", []):
        check(rule["pattern"], rule["replacement"], rule.place)


def _source(key: str, entry: Mapping, sweep: dict[str, Any]) -> Source:
    origin = entry.get("git", "")
    if pip := entry.get("pip"):
        origin = Wheel(pip["package"], pip["python"], tuple(pip["platforms"]))
    ignored = [*entry.get("ignore", []), *sweep.get("ignore", [])]
    rules = entry.get("spelling", [])
    return Source(
        key=key,
        origin=origin,
        seconds=entry.get("seconds", _USUAL_SECONDS),
        platform_files=entry.get("platform_files"),
        files=tuple(entry.get("files", ())),
        names=re.compile(entry["names"]) if "names" in entry else None,
        codes=tuple(entry.get("codes", ())),
        enum=entry.get("enum"),
        sweep=re.compile(sweep["names"].encode()) if entry.get("sweep") else None,
        spelling=tuple((re.compile(it["pattern"]), it["replacement"]) for it in rules),
        ignored_names=tuple(it["name"] for it in ignored if "name" in it),
        ignored_codes=tuple(it["code"] for it in ignored if "code" in it),
    )
