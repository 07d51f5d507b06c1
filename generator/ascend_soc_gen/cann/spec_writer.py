"""Prints spec entries, and edits a spec file without disturbing its other lines."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import yaml

from ..load.yaml_reader import LOADER, is_plain_text
from ..model.records import Field, Value
from ..support.units import format_size

Entry = Mapping[str, str]  # keys, and values as YAML
# Beside its fields.
_KEYS_OF_A_FAMILY = """
    aliases products shapes pci_device other_pci_ids board_query slice_tables
    """.split()


def value(field: Field, stated: Value) -> str:
    if field.type == "bytes" and isinstance(stated, int):
        return format_size(stated)
    return text(stated) if isinstance(stated, str) else json.dumps(stated)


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


def table(rows: Mapping[str, str], citation: str) -> list[str]:
    """The lines of an instruction table."""
    lines = [f"source: {citation}", "instructions:" if rows else "instructions: {}"]
    for name in sorted(rows):
        types = rows[name].replace(",", ", ")
        is_plain = re.fullmatch(r"[a-z][\w, ]*\w", types) and is_plain_text(types)
        lines.append(f"  {name}: {types if is_plain else json.dumps(types)}")
    return lines


def tables(by_name: Mapping[str, list[str]]) -> list[str]:
    """The lines that put these instruction tables into a family file."""
    lines = ["instruction_tables:"] if by_name else []
    for name, own in by_name.items():
        lines += [f"  {name}:", *(f"    {line}" for line in own)]
    return lines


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


def set_values(source: str, soc: str, values: Entry, cited: Entry) -> str:
    """The file with a SoC's values set, and `cited` added to its `sources`."""

    def entry() -> Any:
        socs = _child(_compose(source), "socs").value
        return next(it for it in socs if _child(it, "name").value == soc)

    for key, written in values.items():
        source = _set(source, entry(), key, written)
    if not cited or _child(entry(), "sources"):
        for key, citation in cited.items():
            source = _set(source, _child(entry(), "sources"), key, citation)
        return source
    if len(cited) == 1 or entry().flow_style:
        return _set(source, entry(), "sources", _flow(cited))
    indent = " " * entry().start_mark.column
    lines = [f"{indent}sources:", *block(cited, f"{indent}  ")]
    return _insert(source, _line_end(source, entry()), lines)


def _compose(source: str) -> Any:
    return yaml.compose(source, LOADER)


def _child(mapping: Any, key: str) -> Any:
    return next((value for name, value in mapping.value if name.value == key), None)


def _flow(entry: Entry) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in entry.items()) + "}"


def _set(source: str, mapping: Any, key: str, value: str) -> str:
    for name, old in mapping.value:
        if name.value == key:
            start, end = name.end_mark.index, _end(source, old)
            comments = _comments(source, start, end, old)
            source = f"{source[:start]}: {value}{source[end:]}"
            if not comments:
                return source
            # The comments of a value over several lines go above its key.
            line_start = source.rfind("\n", 0, name.start_mark.index) + 1
            indent = re.split(r"\S", source[line_start:], maxsplit=1)[0]
            above = "".join(indent + it + _newline(source) for it in comments)
            return source[:line_start] + above + source[line_start:]
    if mapping.flow_style:
        start = mapping.start_mark.index + 1
        comma = ", " if mapping.value else ""
        end = _end(source, mapping.value[-1][1]) if mapping.value else start
        return f"{source[:end]}{comma}{key}: {value}{source[end:]}"
    line = f"{' ' * mapping.start_mark.column}{key}: {value}"
    return _insert(source, _line_end(source, mapping), [line])


def _comments(source: str, start: int, end: int, node: Any) -> list[str]:
    """The comments between two places, where only this node has text."""
    comments = []
    for scalar in _scalars(node):
        comments += re.findall("#[^\r\n]*", source[start : scalar.start_mark.index])
        start = scalar.end_mark.index
    return comments + re.findall("#[^\r\n]*", source[start:end])


def _scalars(node: Any) -> Iterator[Any]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    else:
        for child in node if isinstance(node, tuple) else node.value:
            yield from _scalars(child)


def _newline(source: str) -> str:
    return "\r\n" if "\r\n" in source else "\n"


def _end(source: str, node: Any) -> int:
    """Where a node's own text ends. A block's mark runs on over comments."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        node = last[1] if isinstance(node, yaml.MappingNode) else last
    return len(source[: node.end_mark.index].rstrip(" \t\r\n"))


def _line_end(source: str, node: Any) -> int:
    end = _end(source, node)
    return end + len(re.split("[\r\n]", source[end:], maxsplit=1)[0])


def _insert(source: str, line_end: int, lines: list[str]) -> str:
    added = "".join(_newline(source) + line for line in lines)
    return source[:line_end] + added + source[line_end:]


def what_files_lack(fields: Iterable[Field]) -> list[str]:
    """Comment lines for a new family, with the keys that need other sources."""
    stated = [it for it in fields if not (it.vendor or it.formula)]
    of_family = [
        *_KEYS_OF_A_FAMILY,
        *(it.name for it in stated if "family" in it.stated_by),
    ]
    of_soc = [it.name for it in stated if it.stated_by == ("soc",)]
    advice = (
        "No platform file has these keys. State each one that another source gives, "
        f"and leave out the rest. For the family: {', '.join(of_family)}. "
        f"For each SoC: {', '.join(of_soc)}."
    )
    return textwrap.wrap(advice, 100, initial_indent="# ", subsequent_indent="# ")
