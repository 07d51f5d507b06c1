"""Python 3.8 and later."""

import builtins
import keyword
from collections.abc import Iterable, Mapping
from typing import Any

from ...model.enums import Attribute, Enum, Member
from ...model.instructions import InstructionTable
from ...model.records import ArchNumber, FamilyName, Record, SocName, identifier
from ...support.errors import Problems
from .base import USED, WIDTH, Printable, remembered
from .python_layout import INDENT, PythonLayout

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


class Python(PythonLayout):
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

    def instruction_rows(self, table: InstructionTable) -> str:
        return "\n".join(
            self.long_text(f"{self.literal(name)}: ", " ".join(types), 2) + ","
            for name, types in table.types.items()
        )

    def enumerator(self, record: Record) -> str:
        """A member of Soc or Family, with its former names as aliases."""
        names = [record.identifier, *self.former_identifiers(record)]
        line = f'{INDENT}{" = ".join(names)} = "{record}"'
        if len(line) <= WIDTH:
            return line
        return "\n".join(f'{INDENT}{name} = "{record}"' for name in names)

    def attribute_table(self, enum: Enum, attribute: Attribute) -> str:
        entries = [
            self._entry(f'"{member.name}": ', member[attribute.name], 3)
            for member in enum.distinct_members
        ]
        opening = f"values: dict[str, {self.attribute_types[attribute.type]}] = {{"
        return self.bracketed(opening, entries, "}", 2)

    def member_names(self, name: str, members: Mapping[Any, Member | None]) -> str:
        return self.mapping(
            name, {key: it.name if it else None for key, it in members.items()}
        )

    def prefix_groups(self) -> str:
        groups = (self._entry("", it, 1) for it in self.database.names.prefixes)
        return self.bracketed("_PREFIXES = [", groups, "]", 0)

    def text_rows(self, groups: Iterable[tuple[Member | str | None, list[str]]]) -> str:
        """The inside of a list: pairs of a label and some of its words."""
        rows = []
        for label, words in groups:
            name = self.literal(label.name if isinstance(label, Member) else label)
            width = WIDTH - len(f'{INDENT}({name}, ""),')
            lines = self.wrap(words, width, size=lambda it: len(self.literal(it)) - 2)
            rows += [f"{INDENT}({name}, {self.literal(line)})," for line in lines]
        return _inside(rows)

    def codes_by_member(self, codes: Mapping[Member, list[int]]) -> str:
        rows = [
            self.bracketed(f'"{it.name}": [', map(str, codes[it]), "],", 1)
            for it in codes
        ]
        return f"{{{_inside(rows)}}}"


def _inside(lines: list[str]) -> str:
    """What stands between two brackets that are apart unless they are empty."""
    return "\n".join(["", *lines, ""]) if lines else ""
