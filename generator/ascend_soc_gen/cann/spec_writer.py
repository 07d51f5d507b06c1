"""Prints spec entries, and edits a spec file without disturbing its other lines."""

import json
import re
from collections.abc import Mapping
from typing import Any

import yaml

from ..load.yaml_reader import is_plain_text
from ..model.records import Field, Value
from ..support.units import format_size

Entry = Mapping[str, str]  # keys, and values as YAML


def figure(field: Field, value: Value) -> str:
    if field.type == "bytes" and isinstance(value, int):
        return format_size(value)
    return text(value) if isinstance(value, str) else json.dumps(value)


def text(value: str) -> str:
    """Text, in quotes only where it needs them."""
    is_word = re.fullmatch(r"[A-Za-z]([\w. -]*\w)?", value, re.ASCII)
    return (
        value
        if is_word and is_plain_text(value)
        else json.dumps(value, ensure_ascii=False)
    )


def block(entry: Entry, lead: str = "") -> list[str]:
    """The lines of a mapping, of which the first starts with `lead`."""
    leads = [lead, *[" " * len(lead)] * len(entry)]
    return [f"{it}{key}: {entry[key]}" for it, key in zip(leads, entry, strict=False)]


def append_socs(source: str, entries: list[Entry]) -> str:
    """The file with these entries after its last SoC."""
    root = _compose(source)
    socs = _child(root, "socs")
    if socs and socs.flow_style and socs.value:
        end = socs.value[-1].end_mark.index
        return source[:end] + "".join(f", {_flow(it)}" for it in entries) + source[end:]
    if socs and socs.value:
        end = _line_end(source, socs)
        first = socs.value[0].start_mark
        lead = f"{' ' * socs.start_mark.column}- ".ljust(first.column)
        return _insert(
            source, end, [line for it in entries for line in block(it, lead)]
        )
    if socs or root.flow_style:
        return _set(source, root, "socs", f"[{', '.join(map(_flow, entries))}]")
    indent = " " * root.start_mark.column
    lines = [line for entry in entries for line in block(entry, f"{indent}  - ")]
    return _insert(source, _line_end(source, root), [f"{indent}socs:", *lines])


def set_figures(source: str, soc: str, figures: Entry, citation: str) -> str:
    """The file with a SoC's figures set, and cited under its `sources`."""

    def entry() -> Any:
        socs = _child(_compose(source), "socs").value
        return next(it for it in socs if _child(it, "name").value == soc)

    for key, value in figures.items():
        source = _set(source, entry(), key, value)
    cited = dict.fromkeys(figures, citation)
    if _child(entry(), "sources"):
        for key in cited:
            source = _set(source, _child(entry(), "sources"), key, citation)
        return source
    if len(cited) == 1 or entry().flow_style:
        return _set(source, entry(), "sources", _flow(cited))
    indent = " " * entry().start_mark.column
    lines = [f"{indent}sources:", *block(cited, f"{indent}  ")]
    return _insert(source, _line_end(source, entry()), lines)


def _compose(source: str) -> Any:
    return yaml.compose(source, yaml.CSafeLoader)


def _child(mapping: Any, key: str) -> Any:
    return next((value for name, value in mapping.value if name.value == key), None)


def _flow(entry: Entry) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in entry.items()) + "}"


def _set(source: str, mapping: Any, key: str, value: str) -> str:
    for name, old in mapping.value:
        if name.value == key:
            return (
                f"{source[: name.end_mark.index]}: {value}{source[_end(source, old) :]}"
            )
    if mapping.flow_style:
        start = mapping.start_mark.index + 1
        comma = ", " * bool(mapping.value)
        end = _end(source, mapping.value[-1][1]) if mapping.value else start
        return f"{source[:end]}{comma}{key}: {value}{source[end:]}"
    line = f"{' ' * mapping.start_mark.column}{key}: {value}"
    return _insert(source, _line_end(source, mapping), [line])


def _end(source: str, node: Any) -> int:
    """Where a node's own text ends. A block's mark runs on over comments."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        node = last[1] if isinstance(node, yaml.MappingNode) else last
    return len(source[: node.end_mark.index].rstrip())


def _line_end(source: str, node: Any) -> int:
    end = _end(source, node)
    return end + len(re.split("[\r\n]", source[end:], maxsplit=1)[0])


def _insert(source: str, line_end: int, lines: list[str]) -> str:
    newline = "\r\n" if "\r\n" in source else "\n"
    added = "".join(newline + line for line in lines)
    return source[:line_end] + added + source[line_end:]
