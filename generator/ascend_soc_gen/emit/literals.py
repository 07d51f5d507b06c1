"""Jinja filters that print a value as source code, so that text stays text."""

import functools
import json
import re
import textwrap
import zlib
from collections.abc import Callable, Iterable, Mapping

from ..model.records import ArchNumber, FamilyName, Record, SocName, Value, identifier

_BLACK_WIDTH = 88
_INDENT = "    "
_JSON = json.JSONEncoder(ensure_ascii=False, default=str)

Printable = Value | Record


def _member(value: Printable, separator: str) -> str | None:
    """A SoC, family or arch as a member of its enum; None for any other value."""
    value = value.name if isinstance(value, Record) else value
    if isinstance(value, SocName):
        return f"Soc{separator}{identifier(value)}"
    if isinstance(value, FamilyName):
        return f"Family{separator}{identifier(value)}"
    return f"Arch{separator}DAV_{value}" if isinstance(value, ArchNumber) else None


def plain(value: Printable) -> str:
    """A value as CMake and shell hold it: unknown is empty."""
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def python(value: Printable) -> str:
    if member := _member(value, "."):
        return member
    if not isinstance(value, str):
        return str(value)
    # Black takes double quotes, unless they need more escapes.
    quote = "'" if value.count('"') > value.count("'") else '"'
    body = value.encode("unicode_escape").decode()
    return quote + body.replace(quote, "\\" + quote) + quote


def python_list(items: Iterable[Printable], head: str, indent: int) -> str:
    """`head[items],` as black lays it out in a dict."""
    return _bracketed(f"{head}[", list(map(python, items)), "],", indent)


def python_dict(items: Mapping[str, Value], head: str, indent: int) -> str:
    """`head dict(key=value),` as black lays it out in a dict."""
    arguments = [f"{key}={python(value)}" for key, value in items.items()]
    return _bracketed(f"{head}dict(", arguments, "),", indent)


def python_text(text: str, head: str, indent: int) -> str:
    """`head"text"`, wrapped as adjacent literals where it is long."""
    outer, inner = _INDENT * indent, _INDENT * (indent + 1)
    if len(line := outer + head + python(text)) < _BLACK_WIDTH:
        return line
    width = _BLACK_WIDTH - len(inner + '""')
    pieces = textwrap.wrap(
        text, width, expand_tabs=False, replace_whitespace=False, drop_whitespace=False
    )
    lines = [inner + python(piece) for piece in pieces]
    return "\n".join([f"{outer}{head}(", *lines, f"{outer})"])


def _bracketed(opening: str, items: list[str], closing: str, indent: int) -> str:
    outer, inner = _INDENT * indent, _INDENT * (indent + 1)
    joined = ", ".join(items)
    if not items or len(outer + opening + joined + closing) <= _BLACK_WIDTH:
        return outer + opening + joined + closing
    if opening.endswith("(") and len(inner + joined) <= _BLACK_WIDTH:
        body = [inner + joined]
    else:
        body = [f"{inner}{item}," for item in items]
    return "\n".join([outer + opening, *body, outer + closing])


def cpp(value: Printable) -> str:
    if member := _member(value, "::"):
        return member
    if not isinstance(value, str):
        return "{}" if value is None else plain(value)
    # Octal escapes end after three digits; an escaped ? starts no trigraph.
    body = re.sub(rb'[^ -~]|["\\?]', lambda it: b"\\%03o" % it[0][0], value.encode())
    return f'"{body.decode()}"'


def cmake(value: Printable) -> str:
    body = re.sub(r'["\\$@]', r"\\\g<0>", plain(value))
    return '"' + body.replace("\n", "\\n") + '"'


def shell(value: Printable) -> str:
    text = plain(value)
    if re.fullmatch(r"[A-Za-z0-9_.:-]+", text):
        return text
    return "'" + text.replace("'", "'\\''") + "'"


def to_json(value: object) -> str:
    return _JSON.encode(value)


_json_of_hashable = functools.lru_cache(maxsize=1024, typed=True)(to_json)


def json_document(value: object, indent: str = "") -> str:
    """JSON with a line for each key, and lists of plain values on one line."""
    if not isinstance(value, (dict, list)):
        return _json_of_hashable(value)
    inner = indent + "  "
    if value and isinstance(value, dict):
        pairs = value.items()
        items = [
            f"{json_document(key)}: {json_document(it, inner)}" for key, it in pairs
        ]
    elif value and isinstance(value[0], dict):
        items = [json_document(item, inner) for item in value]
    else:
        return to_json(value)
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{opening}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{closing}"


def markdown(value: Printable) -> str:
    """Text for a paragraph or a table cell."""
    markup = r"[\\`*\[\]<>|&~$#]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])"
    return re.sub(markup, r"\\\g<0>", plain(value)).replace("\n", "<br>")


def comment(text: str) -> str:
    """Text for a comment that runs to the end of its line."""
    return " ".join(text.split()).rstrip("\\/ ")


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _of_any(literal: Callable[[Printable], str], separator: str) -> Callable[..., str]:
    """A filter that takes a value, or a list to print as the language's arguments."""
    cached = functools.lru_cache(maxsize=1024, typed=True)(literal)

    def apply(value: Printable | list[Printable]) -> str:
        if isinstance(value, list | tuple):
            return separator.join(map(cached, value))
        return cached(value)

    return apply


FILTERS = {
    "python": _of_any(python, ", "),
    "python_list": python_list,
    "python_dict": python_dict,
    "python_text": python_text,
    "cpp": _of_any(cpp, ", "),
    "cmake": _of_any(cmake, " "),
    "shell": _of_any(shell, " "),
    "json": to_json,
    "json_document": json_document,
    "markdown": _of_any(markdown, ", "),
    "comment": comment,
    "checksum": checksum,
}
