"""Go 1.21, laid out as gofmt would."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...model.enums import Attribute, Enum, Member
from ...model.records import (
    ArchNumber,
    FamilyName,
    Field,
    Record,
    SocName,
    identifier,
)
from ...support.errors import Place, Problems
from ..banner import Banner
from .base import Language, Printable, plain

_KEYWORDS = frozenset("""
    break case chan const continue default defer else fallthrough for func go goto if
    import interface map package range return select struct switch type var
    """.split())
_INITIALISMS = {word.lower(): word for word in """
    AI AIC AICore API BT CANN CCE CPU CPUs FB FFTS GFLOPS HTTP ID JSON MHz NaN NPU SIMT
    UB URL
    """.split()}
_DECLARED = """
    Soc Family Arch Spec Optional Kind KindAny KindSoc KindFamily KindChip ErrUnknown
    ErrAmbiguous ErrUnsupported Resolve FromTorchNPUCode FromDCMI IsSlice Socs Families
    """.split()
_OURS = "the generated code"
# `go vet` expects a certain signature of a method with one of these names.
_METHODS = (
    "String Format Scan Seek ReadByte ReadRune ReadFrom WriteByte WriteTo".split()
)
_TYPES = {
    "bytes": "uint64",
    "count": "uint32",
    "flag": "bool",
    "text": "string",
    "soc": "Soc",
    "family": "Family",
    "arch": "Arch",
}


class Go(Language):
    name = "go"
    options = ("namespace", "slices")
    comment_sign = "//"
    default_namespace = "ascendsoc"
    scope_word = "folder"
    attribute_types = {
        "text": "string",
        "number": "int64",
        "flag": "bool",
        "list": "[]string",
    }

    @staticmethod
    def literal(value: Printable) -> str:
        value = value.name if isinstance(value, Record) else value
        if isinstance(value, SocName | FamilyName):
            enum = "Soc" if isinstance(value, SocName) else "Family"
            return enum + _capitalised(identifier(value))
        if isinstance(value, ArchNumber):
            return f"ArchDAV{value}"
        if not isinstance(value, str):
            return "nil" if value is None else plain(value)
        return '"' + "".join(map(_escaped, value)) + '"'

    def why_not_a_name(self, name: str, role: str) -> str | None:
        if role == "namespace" and (name in _KEYWORDS or "::" in name):
            return "cannot be the name of a Go package"
        return None

    def check(self, problems: Problems) -> None:
        """Go changes the letter case of names, so different ones may become one."""
        super().check(problems)
        ours = [] if self.output.only else list(_DECLARED)
        if self.has_slices and not self.output.only:
            ours += ["Slice", "Slices", "SliceOf"]
        _check_distinct(ours, self._package_names(), problems)
        if not self.output.only:
            fields = self.database.fields
            _check_distinct([], _exported(fields), problems)
        for enum in self.enums:
            _check_distinct(_METHODS, _exported(enum.attributes), problems)

    def _package_names(self) -> Iterator[tuple[str, str, Place]]:
        for record in () if self.output.only else self.database.records:
            yield self.literal(record), record.name, record.place
        endings = ["FromName", "FromTorchNPUCode"] if self.output.only else ["Of"]
        for enum in self.enums:
            for ending in ["", *endings]:
                yield enum.name + ending, enum.name, enum.place
            for member in enum.members:
                yield self.member(enum, member), member.name, member.place

    @property
    def scope(self) -> tuple[str, Path]:
        return self.name, self.output.path.parent

    def banner_lines(self, banner: Banner) -> list[str]:
        """Go's tools know a generated file by this one line."""
        return [banner.origin_for_go, *self.wrapped_comment(banner.advice)]

    @staticmethod
    def exported(name: str) -> str:
        """`ub_bytes` as UBBytes."""
        return "".join(map(_word, name.split("_")))

    @staticmethod
    def member(enum: Enum, member: Member) -> str:
        return enum.name + _capitalised(member.name.lstrip("_"))

    @staticmethod
    def field_type(field: Field) -> str:
        return "Family" if field.is_always_known else f"Optional[{_TYPES[field.type]}]"

    def constants(self, records: Iterable[Record]) -> list[tuple[str, int]]:
        """Each record's constant with its id, and those of its former names."""
        constants = {self.literal(record): record.id for record in records}
        for record in records:
            for name in self.former_identifiers(record):
                constants.setdefault(self.literal(type(record.name)(name)), record.id)
        return list(constants.items())

    def member_constants(self, enum: Enum) -> list[tuple[str, int]]:
        return [(self.member(enum, member), member.value) for member in enum.members]

    def arch_constants(self) -> list[tuple[str, int]]:
        return [(self.literal(it.number), it.number) for it in self.database.arches]

    def index(self, record: Record | None) -> str:
        """A name for its place in the table, so that a new record moves no other."""
        return f"at{self.literal(record)}" if record else "unsupportedSpec"

    def spellings(self) -> Iterator[tuple[str, list[str], str]]:
        """Each key with its index for every kind, and its readings if it has two."""
        names = self.database.names
        readings = {it.key: it.readings for it in names.ambiguities}
        for key in dict.fromkeys(row.key for row in names.spellings):
            indexes = [self.index(names.find(key, it)) for it in (None, *names.kinds)]
            if key in readings:
                indexes[0] = "ambiguousSpec"
            yield key, indexes, readings.get(key, "")

    @staticmethod
    def const_block(type_name: str, constants: list[tuple[str, int]]) -> str:
        width = max((len(name) for name, _ in constants), default=0)
        lines = [f"\t{name:{width}} {type_name} = {it}\n" for name, it in constants]
        return f"const (\n{''.join(lines)})" if lines else "const ()"

    def spec_lines(self, record: Record) -> list[str]:
        """The record's known values, as the lines of a Spec literal."""
        items = []
        for field in self.database.fields:
            if (value := record[field.name]) is not None:
                text = self.literal(value)
                if not field.is_always_known:
                    text = f"{self.field_type(field)}{{{text}, true}}"
                items.append((f"{self.exported(field.name)}:", text))
        width = max(len(key) for key, _ in items)
        return [f"{key:{width}} {text}," for key, text in items]


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]


def _word(word: str) -> str:
    if re.search("[0-9]", word):
        return word.upper()
    return _INITIALISMS.get(word, _capitalised(word))


def _escaped(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    return character if character.isprintable() else f"\\U{ord(character):08x}"


def _exported(items: Iterable[Field | Attribute]) -> Iterator[tuple[str, str, Place]]:
    return ((Go.exported(it.name), it.name, it.place) for it in items)


def _check_distinct(
    ours: list[str], names: Iterable[tuple[str, str, Place]], problems: Problems
) -> None:
    owners = dict.fromkeys(ours, _OURS)
    for in_go, name, place in names:
        if in_go in owners:
            cause = f"{name!r} becomes {in_go} in Go, which {owners[in_go]} has already"
            problems.add(place, f"{cause}; choose another name")
        owners.setdefault(in_go, repr(name))
