"""Lays out Python so that black and ruff leave it alone, at 88 columns or more.

What fits on a line stays there. Otherwise each item has a line of its own, and the last
comma tells a formatter to keep it so.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from .base import WIDTH, Language

INDENT = "    "


class PythonLayout(Language):
    """Each method gives whole lines, at `depth` levels of indentation."""

    def statement(self, start: str, value: Any, depth: int = 0, end: str = "") -> str:
        """A value between two pieces of code. It may hold lists and mappings."""
        if not value or not isinstance(value, list | Mapping):
            return _line(start + self._flat(value) + end, depth)
        line = INDENT * depth + start + self._flat(value) + end
        if len(line) <= WIDTH:
            return line
        if isinstance(value, Mapping):
            items = [(f"{self._flat(key)}: ", it) for key, it in value.items()]
        else:
            items = [("", it) for it in value]
        opening, closing = "{}" if isinstance(value, Mapping) else "[]"
        lines = [self.statement(key, it, depth + 1, ",") for key, it in items]
        return _between(start + opening, lines, closing + end, depth)

    @staticmethod
    def method(name: str, parameters: list[str], result: str) -> str:
        opening, closing = f"def {name}(", f") -> {result}:"
        line = INDENT + opening + ", ".join(parameters) + closing
        return (
            line if len(line) <= WIDTH else _exploded(opening, parameters, closing, 1)
        )

    @staticmethod
    def import_from(module: str, names: list[str], depth: int = 0) -> str:
        start = f"from {module} import "
        line = INDENT * depth + start + ", ".join(names)
        return line if len(line) <= WIDTH else _exploded(f"{start}(", names, ")", depth)

    def _flat(self, value: Any) -> str:
        """A tuple is always on one line, so it is for short keys and rows."""
        if isinstance(value, Mapping):
            pairs = (f"{self._flat(key)}: {self._flat(value[key])}" for key in value)
            return f"{{{', '.join(pairs)}}}"
        if isinstance(value, list | tuple):
            items = ", ".join(map(self._flat, value))
            return f"[{items}]" if isinstance(value, list) else f"({items})"
        return self.literal(value)


def _line(code: str, depth: int) -> str:
    """No formatter splits a long text, so linters are told to let it be."""
    line = INDENT * depth + code
    return line if len(line) <= WIDTH else f"{line}  # noqa: E501"


def _exploded(opening: str, items: list[str], closing: str, depth: int) -> str:
    return _between(
        opening, (_line(f"{it},", depth + 1) for it in items), closing, depth
    )


def _between(opening: str, lines: Iterable[str], closing: str, depth: int) -> str:
    return "\n".join([INDENT * depth + opening, *lines, INDENT * depth + closing])
