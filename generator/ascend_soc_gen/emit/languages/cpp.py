"""C++11."""

import zlib

from ...model.enums import Enum, Member
from ...model.names import Spelling
from ...model.records import (
    ArchNumber,
    FamilyName,
    Field,
    Record,
    Slice,
    SocName,
    Value,
    identifier,
)
from . import cpp_names
from .base import USED, WIDEST, Language, Printable, plain

_TYPES = {"Soc", "Family", "Arch", "Spec", "Kind", "Status", "Result", "Maybe", "Specs"}
_FUNCTIONS = """
    name spec socs families resolve from_torch_npu_code equals contains slices
    soc_detail
    """.split()
_ESCAPES = {ord("\n"): "\\n", ord('"'): '\\"', ord("\\"): "\\\\", ord("?"): "\\?"}
_FIELD_TYPES = {
    "bytes": "Maybe<uint64_t>",
    "count": "Maybe<uint32_t>",
    "flag": "Maybe<bool>",
    "text": "const char*",
    "soc": "Maybe<Soc>",
    "family": "Maybe<Family>",
    "arch": "Maybe<Arch>",
}


class Cpp(Language):
    name = "cpp"
    options = ("namespace", "slices")
    comment_sign = "//"
    unknown_may_be_zero = True
    attribute_types = {"text": "const char*", "number": "int64_t", "flag": "bool"}

    @staticmethod
    def literal(value: Printable) -> str:
        value = value.name if isinstance(value, Record) else value
        if isinstance(value, SocName | FamilyName):
            enum = "Soc" if isinstance(value, SocName) else "Family"
            return f"{enum}::{identifier(value)}"
        if isinstance(value, ArchNumber):
            return f"Arch::DAV_{value}"
        if not isinstance(value, str):
            return "{}" if value is None else plain(value)
        text = "".join(map(_escaped, value.encode()))
        return f'"{text}"'

    def why_not_a_name(self, name: str, role: str) -> str | None:
        if role == "namespace":
            return cpp_names.against_namespace(name)
        if cause := cpp_names.against(name, is_function=role == "attribute"):
            return cause
        taken: set[str] = set()
        if role == "attribute":
            endings = ("of", "from_name", "from_torch_npu_code")
            taken = {f"{enum.snake_name}_{it}" for enum in self.enums for it in endings}
            taken |= {*_FUNCTIONS, *cpp_names.CALLED}
        elif role == "enum" and self.output.only:
            taken = {"Kind"}
        elif role == "enum":
            taken = _TYPES | {"Slice", "Slices"} if self.has_slices else _TYPES
        return USED if name in taken else None

    def comment(self, line: str) -> str:
        """A backslash at the end would take the next line into the comment."""
        text = super().comment(line)
        return f"{text} //" if text.endswith(("\\", "??/")) else text

    @staticmethod
    def field_type(field: Field) -> str:
        return "Family" if field.is_always_known else _FIELD_TYPES[field.type]

    @staticmethod
    def checksum(text: str) -> str:
        return f"{zlib.crc32(text.encode()):08x}"

    @property
    def scope(self) -> tuple[str, str]:
        return self.name, self.namespace

    @property
    def guard_suffix(self) -> str:
        return self.namespace.replace("::", "_")

    @property
    def has_list_attribute(self) -> bool:
        return any(it.type == "list" for enum in self.enums for it in enum.attributes)

    @staticmethod
    def answer(enum: Enum, member: Member | None) -> str:
        """What an enum file returns. Without a default member, it may be nothing."""
        if not (member := member or enum.default):
            return "{}"
        name = f"{enum.name}::{member.name}"
        return name if enum.default else f"{{true, {name}}}"

    def rule(self, tests: list[str], enum: Enum, member: Member | None) -> str:
        """A statement that returns the member if one of the tests holds."""
        start = "if (" + " ||\n      ".join(self.wrap(tests, 100, " || ")) + ")"
        action = f"return {self.answer(enum, member)};"
        if len(f"  {start} {action}") <= WIDEST:
            return f"{start} {action}"
        return f"{start} {{\n    {action}\n  }}"

    def name_tests(self, names: list[str]) -> list[str]:
        return [f"key.is({self.literal(name)})" for name in names]

    @staticmethod
    def position(record: Record) -> str:
        """A name for its place in the tables, so that a new record moves no other."""
        return f"at_{record.record_type}_{record.identifier}"

    def initialisers(self, values: list[Value]) -> str:
        """For our own structs, in which `{}` is unknown and not zero."""
        return ", ".join(map(self.literal, values))

    def row(self, record: Record) -> list[Value]:
        return [record.values[field.name] for field in self.database.fields]

    def spellings_by_tail(self) -> list[tuple[str, Spelling]]:
        """The name table, sorted by each key's last eight bytes in hex."""
        rows = self.database.names.spellings
        tails = [row.key.encode()[-8:].hex().zfill(16) for row in rows]
        return sorted(zip(tails, rows, strict=True), key=lambda pair: pair[0])

    def slice_runs(self) -> list[tuple[int, tuple[Slice, ...], list[Record]]]:
        """Each distinct list of slices, where it starts among all, and its records."""
        runs, start = [], 0
        for slices, records in self.database.records_by_slices.items():
            runs.append((start, slices, records))
            start += len(slices)
        return runs


def _escaped(byte: int) -> str:
    """An escaped ? starts no trigraph, and an octal escape ends after three digits."""
    is_printable = ord(" ") <= byte <= ord("~")
    return _ESCAPES.get(byte, chr(byte) if is_printable else f"\\{byte:03o}")
