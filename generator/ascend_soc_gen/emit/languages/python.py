"""Python 3.8 and later."""

import builtins
import keyword
from collections.abc import Mapping
from typing import Any, cast

from ...model.enums import Attribute, Enum, Member
from ...model.records import (
    ArchNumber,
    FamilyName,
    Record,
    SocName,
    identifier,
)
from ...support.errors import Problems
from .base import USED, WIDTH, Printable, plain
from .python_joining import PythonJoining
from .python_layout import INDENT
from .python_tables import PythonTables

_OF_ENUMS = {"name", "value", "mro", "classmethod"}
_TYPE_NAMES = {"property", "str", "int", "bool", "dict", "tuple"}
_RESERVED_IN_FULL_FILES = {
    "record": {*_OF_ENUMS, "spec", "socs", "id", "from_id", "property", *dir(str)},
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


class Python(PythonTables, PythonJoining):
    name = "python"
    options = ("detect", "slices")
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
    def literal(value: Printable) -> str:
        value = value.name if isinstance(value, Record) else value
        if isinstance(value, SocName | FamilyName):
            enum = "Soc" if isinstance(value, SocName) else "Family"
            return f"{enum}.{identifier(value)}"
        if isinstance(value, ArchNumber):
            return f"Arch.DAV_{value}"
        if not isinstance(value, str):
            return repr(value) if isinstance(value, bool | None) else plain(value)
        # Black takes double quotes, unless they need more escapes.
        quote = "'" if value.count('"') > value.count("'") else '"'
        body = value.encode("unicode_escape").decode()
        return quote + body.replace(quote, "\\" + quote) + quote

    def why_not_a_name(self, name: str, role: str) -> str | None:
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
        """A name of ours that is not reserved gives way to a user's enum."""
        return f"_{name}" if any(enum.name == name for enum in self.enums) else name

    def covers_all(self, enum: Enum) -> bool:
        return all(map(enum.of, self.database.families))

    def enumerator(self, record: Record) -> str:
        """A member of Soc or Family, with its former names as aliases."""
        names = [record.identifier, *self.former_identifiers(record)]
        line = f'{INDENT}{" = ".join(names)} = "{record}"'
        if len(line) <= WIDTH:
            return line
        return "\n".join(f'{INDENT}{name} = "{record}"' for name in names)

    @staticmethod
    def attribute_values(enum: Enum, attribute: Attribute) -> dict[str, Any]:
        values = {it.name: it[attribute.name] for it in enum.distinct_members}
        if attribute.type == "list":
            return {name: list(cast(tuple[str], it)) for name, it in values.items()}
        return values

    @staticmethod
    def member_name(enum: Enum, member: Member | None) -> str | None:
        """Members with one value are one in Python. None is the default, or nothing."""
        if not member or (enum.default and member.value == enum.default.value):
            return None
        return next(it.name for it in enum.members if it.value == member.value)

    def by_member_name(
        self, enum: Enum, table: Mapping[Member | None, list[Any]]
    ) -> dict[str | None, list[Any]]:
        merged: dict[str | None, list[Any]] = {}
        for member, items in table.items():
            merged.setdefault(self.member_name(enum, member), []).extend(items)
        return merged

    def to_member_names(
        self, enum: Enum, table: Mapping[Any, Member | None]
    ) -> dict[Any, str | None]:
        return {key: self.member_name(enum, member) for key, member in table.items()}
