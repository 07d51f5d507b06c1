"""Python 3.8 and later, laid out as black would."""

import builtins
import keyword
from collections.abc import Iterable, Mapping
from typing import Any

from ...model.enums import Attribute, AttributeValue, Enum, Member
from ...model.instructions import InstructionTable
from ...model.records import ArchNumber, FamilyName, Record, SocName, Value, identifier
from ...support.errors import Problems
from .base import USED, WIDTH, Language, Printable, pieces, remembered

_INDENT = "    "
_OF_ENUMS = {"name", "value", "mro", "classmethod"}
_TYPE_NAMES = {"property", "str", "int", "bool", "dict", "tuple"}
_RESERVED_IN_FULL_FILES = {
    "record": {*_OF_ENUMS, "spec", "socs", "property", *dir(str)},
    "field": {"as_dict"},
    "enum": {
        *dir(builtins),
        *"""
        Soc Family Arch Spec Enum IntEnum Chip Detection SOURCES UnknownNameError
        AmbiguousNameError UnsupportedNameError DetectionError NoDeviceError
        """.split(),
    },
    "member": {*_OF_ENUMS, "of"},
    "attribute": {*_OF_ENUMS, *_TYPE_NAMES, "of"},
}
_OF_ENUM_FILES = {
    *_OF_ENUMS,
    *_TYPE_NAMES,
    "from_name",
    "from_torch_npu_code",
    "detect",
}
_RESERVED_IN_ENUM_FILES = {
    "enum": {*dir(builtins), "Enum"},
    "member": _OF_ENUM_FILES,
    "attribute": _OF_ENUM_FILES,
}


class Python(Language):
    name = "python"
    options = ("detect", "only", "slices")
    field_types = {
        "bytes": "int",
        "count": "int",
        "flag": "bool",
        "text": "str",
        "soc": "Soc",
        "family": "Family",
        "arch": "Arch",
    }
    attribute_types = {
        "text": "str",
        "number": "int",
        "flag": "bool",
        "list": "tuple[str, ...]",
    }

    @staticmethod
    @remembered
    def literal(value: Printable) -> str:
        value = value.name if isinstance(value, Record) else value
        if isinstance(value, SocName | FamilyName):
            enum = "Soc" if isinstance(value, SocName) else "Family"
            return f"{enum}.{identifier(value)}"
        if isinstance(value, ArchNumber):
            return f"Arch.DAV_{value}"
        if not isinstance(value, str):
            return str(value)
        # Black takes double quotes, unless they need more escapes.
        quote = "'" if value.count('"') > value.count("'") else '"'
        body = value.encode("unicode_escape").decode()
        return quote + body.replace(quote, "\\" + quote) + quote

    def objection(self, name: str, role: str) -> str | None:
        if keyword.iskeyword(name):
            return "is a keyword in Python"
        if name.startswith("__") or name[0] == "_" == name[-1]:
            return "is reserved in Python for its underscores"
        only = self.output.only
        reserved = _RESERVED_IN_ENUM_FILES if only else _RESERVED_IN_FULL_FILES
        is_slice = role == "enum" and name == "Slice" and self.has_slices and not only
        return USED if is_slice or name in reserved.get(role, ()) else None

    def check(self, problems: Problems) -> None:
        super().check(problems)
        for enum in self.enums:
            taken = {attribute.name for attribute in enum.attributes}
            for member in enum.members if taken else ():
                if member.name in taken | _TYPE_NAMES:
                    cause = "is taken by an attribute or its type in Python"
                    problems.add(member.place, f"{member.name!r} {cause}")

    def own_name(self, name: str) -> str:
        """A name that we added after 0.1.0 gives way to a user's enum."""
        return f"_{name}" if any(enum.name == name for enum in self.enums) else name

    def covers_all(self, enum: Enum) -> bool:
        return all(map(enum.of, self.database.families))

    def extra_names(self) -> dict[Record, list[str]]:
        """The spellings that the library cannot take from its enums' members."""
        names = self.database.names
        by_member = {
            names.key(name): record
            for record in self.database.families + self.database.socs
            for name in (record.name, *self.former_identifiers(record))
        }
        extra: dict[Record, list[str]] = {}
        for row in names.spellings:
            if row.record and not row.kind and by_member.get(row.key) != row.record:
                extra.setdefault(row.record, []).append(row.text)
        return extra

    def unsupported_keys(self) -> str:
        rows = self.database.names.spellings
        return " ".join(
            it.key for it in rows if it.status == "unsupported" and not it.kind
        )

    # Each of the following gives whole lines, at `depth` levels of indentation.

    @staticmethod
    def bracketed(opening: str, items: Iterable[str], closing: str, depth: int) -> str:
        """On one line if it fits. Else a last comma holds it apart at every width."""
        outer, inner, items = _INDENT * depth, _INDENT * (depth + 1), list(items)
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
        middle = _INDENT * (depth + 1) + ", ".join(items)
        lines = exploded.split("\n")
        fits = len(lines) > 1 and len(middle) <= WIDTH
        return "\n".join([lines[0], middle, lines[-1]]) if fits else exploded

    def dict_call(self, head: str, values: Mapping[str, Value], depth: int) -> str:
        arguments = (f"{key}={self.literal(value)}" for key, value in values.items())
        return self.call(f"{head}dict(", arguments, "),", depth)

    def long_text(self, head: str, text: str, depth: int) -> str:
        """`head"text"`, wrapped as adjacent literals where it is long."""
        outer, inner = _INDENT * depth, _INDENT * (depth + 1)
        if len(line := outer + head + self.literal(text)) < WIDTH:
            return line
        lines = [inner + it for it in self._literals(text, WIDTH - len(inner))]
        return "\n".join([f"{outer}{head}(", *lines, f"{outer})"])

    def instruction_rows(self, table: InstructionTable) -> str:
        return "\n".join(
            self.long_text(f"{self.literal(name)}: ", " ".join(types), 2) + ","
            for name, types in table.types.items()
        )

    def enumerator(self, record: Record) -> str:
        """A member of Soc or Family, with its former names as aliases."""
        names = [record.identifier, *self.former_identifiers(record)]
        line = f'{_INDENT}{" = ".join(names)} = "{record}"'
        if len(line) <= WIDTH:
            return line
        return "\n".join(f'{_INDENT}{name} = "{record}"' for name in names)

    def attribute_table(self, enum: Enum, attribute: Attribute) -> str:
        entries = [
            self._entry(f'"{member.name}": ', member[attribute.name], 3)
            for member in enum.distinct_members
        ]
        opening = f"values: dict[str, {self.attribute_types[attribute.type]}] = {{"
        return self.bracketed(opening, entries, "}", 2)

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

    def member_names(self, name: str, members: Mapping[Any, Member | None]) -> str:
        return self.mapping(
            name, {key: it.name if it else None for key, it in members.items()}
        )

    def tuple_of(self, name: str, items: tuple[str, ...]) -> str:
        return self._entry(f"{name} = ", items, 0)

    def prefix_groups(self) -> str:
        groups = (self._entry("", it, 1) for it in self.database.names.prefixes)
        return self.bracketed("_PREFIXES = [", groups, "]", 0)

    def text_rows(self, label: str | None, words: Iterable[str]) -> list[str]:
        """Pairs of a label and some of these words, one line each."""
        name = self.literal(label)
        width = WIDTH - len(f'{_INDENT}({name}, ""),')
        lines = self.wrap(words, width, size=lambda it: len(self.literal(it)) - 2)
        return [f"({name}, {self.literal(line)})" for line in lines]

    def _entry(self, head: str, value: AttributeValue, depth: int) -> str:
        """`head value` as an item for `bracketed`, the same at every width."""
        if isinstance(value, tuple):
            items = [self._entry("", item, depth + 1) for item in value]
            if len(items) == 1:
                if len(_INDENT * depth + (line := f"{head}({items[0]},)")) < WIDTH:
                    return line
                # A formatter would put a tuple of one back on a line, if it is wider.
                items = [self._joined("", value[0], depth + 1)]
            return self.bracketed(f"{head}(", items, "),", depth).lstrip()[:-1]
        text = head + self.literal(value)
        if not isinstance(value, str) or len(_INDENT * depth + text) < WIDTH:
            return text
        return self._joined(head, value, depth)

    def _joined(self, head: str, value: str, depth: int) -> str:
        """Formatters disagree on adjacent literals, but leave a list as it is."""
        outer, inner = _INDENT * depth, _INDENT * (depth + 1)
        parts = self._literals(value, WIDTH - len(inner + _INDENT + ","))
        lines = [f'{head}"".join(', f"{inner}["]
        lines += [f"{inner}{_INDENT}{part}," for part in parts]
        return "\n".join([*lines, f"{inner}]", f"{outer})"])

    def _literals(self, text: str, width: int) -> list[str]:
        """The text as several literals, of which none is wider than `width`."""
        for length in range(width - 2, 0, -1):
            literals = list(map(self.literal, pieces(text, length)))
            if max(map(len, literals)) <= width:
                break
        return literals
