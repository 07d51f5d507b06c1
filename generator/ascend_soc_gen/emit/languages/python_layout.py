"""Breaks Python code into lines as black would."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...model.enums import AttributeValue
from ...model.records import Value
from .base import WIDTH, Language, Printable, pieces

INDENT = "    "


class PythonLayout(Language):
    """The public methods give whole lines, at `depth` levels of indentation."""

    @staticmethod
    def bracketed(opening: str, items: Iterable[str], closing: str, depth: int) -> str:
        """On one line if it fits. Else a last comma holds it apart at every width."""
        outer, inner, items = INDENT * depth, INDENT * (depth + 1), list(items)
        line = outer + opening + ", ".join(items) + closing
        if not items or len(line) <= WIDTH and "\n" not in line:
            return line
        return "\n".join(
            [outer + opening, *(f"{inner}{it}," for it in items), outer + closing]
        )

    def call(self, opening: str, items: Iterable[str], closing: str, depth: int) -> str:
        """As `bracketed`, but in three lines if it can. That holds at one width."""
        items = list(items)
        exploded = self.bracketed(opening, items, closing, depth)
        middle = INDENT * (depth + 1) + ", ".join(items)
        lines = exploded.split("\n")
        fits = len(lines) > 1 and len(middle) <= WIDTH
        return "\n".join([lines[0], middle, lines[-1]]) if fits else exploded

    def dict_call(self, head: str, values: Mapping[str, Value], depth: int) -> str:
        arguments = (f"{key}={self.literal(value)}" for key, value in values.items())
        return self.call(f"{head}dict(", arguments, "),", depth)

    def signature(self, name: str, parameters: list[str], result: str) -> str:
        return self.bracketed(f"def {name}(", parameters, f") -> {result}:", 1)

    def long_text(self, head: str, text: str, depth: int) -> str:
        """`head"text"`, wrapped as adjacent literals where it is long."""
        outer, inner = INDENT * depth, INDENT * (depth + 1)
        if len(line := outer + head + self.literal(text)) < WIDTH:
            return line
        lines = [inner + it for it in self._literals(text, WIDTH - len(inner))]
        return "\n".join([f"{outer}{head}(", *lines, f"{outer})"])

    def mapping(self, name: str, values: Mapping[Any, Printable]) -> str:
        def key(value: Any) -> str:
            is_pair = isinstance(value, tuple)
            return (
                f"({', '.join(map(self.literal, value))})"
                if is_pair
                else self.literal(value)
            )

        entries = (f"{key(it)}: {self.literal(values[it])}" for it in values)
        return self.bracketed(f"{name} = {{", entries, "}", 0)

    def tuple_of(self, name: str, items: tuple[str, ...]) -> str:
        return self._entry(f"{name} = ", items, 0)

    def _entry(self, head: str, value: AttributeValue, depth: int) -> str:
        """`head value` as an item for `bracketed`, the same at every width."""
        if isinstance(value, tuple):
            items = [self._entry("", item, depth + 1) for item in value]
            if len(items) == 1:
                if len(INDENT * depth + (line := f"{head}({items[0]},)")) < WIDTH:
                    return line
                # A formatter would put a tuple of one back on a line, if it is wider.
                items = [self._joined("", value[0], depth + 1)]
            return self.bracketed(f"{head}(", items, "),", depth).lstrip()[:-1]
        text = head + self.literal(value)
        if not isinstance(value, str) or len(INDENT * depth + text) < WIDTH:
            return text
        return self._joined(head, value, depth)

    def _joined(self, head: str, value: str, depth: int) -> str:
        """Formatters disagree on adjacent literals, but leave a list as it is."""
        outer, inner = INDENT * depth, INDENT * (depth + 1)
        parts = self._literals(value, WIDTH - len(inner + INDENT + ","))
        lines = [f'{head}"".join(', f"{inner}["]
        lines += [f"{inner}{INDENT}{part}," for part in parts]
        return "\n".join([*lines, f"{inner}]", f"{outer})"])

    def _literals(self, text: str, width: int) -> list[str]:
        """The text as several literals, of which none is wider than `width`."""
        for length in range(width - 2, 0, -1):
            literals = list(map(self.literal, pieces(text, length)))
            if max(map(len, literals)) <= width:
                break
        return literals
