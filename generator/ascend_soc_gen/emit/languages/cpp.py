"""C++11."""

import functools
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from ...model.enums import Enum, Member
from ...model.instructions import VENDOR_PREFIX, InstructionTable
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
from .base import USED, WIDTH, Language, Printable, plain, remembered

_KEYWORDS = frozenset("""
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t
    char16_t char32_t class compl concept const const_cast consteval constexpr constinit
    continue co_await co_return co_yield decltype default delete do double dynamic_cast
    else enum explicit export extern false float for friend goto if inline int long
    mutable namespace new noexcept not not_eq nullptr operator or or_eq private
    protected public register reinterpret_cast requires return short signed sizeof
    static static_assert static_cast struct switch template this thread_local throw true
    try typedef typeid typename typeof union unsigned using virtual void volatile
    wchar_t while xor xor_eq
    """.split())
# What compilers, and the C headers that we or nearly all programs include, define.
_MACRO = re.compile(
    r"NULL|EOF|NAN|INFINITY|BUFSIZ|errno|assert|linux|unix|i386|std(in|out|err)?"
    r"|(BIG|LITTLE|PDP)_ENDIAN|BYTE_ORDER|EXIT_(SUCCESS|FAILURE)|(size|u?int[0-9]+)_t"
    r"|(U?INT\w*|SIZE|PTRDIFF|WCHAR|WINT|SIG_ATOMIC|RAND)_(MIN|MAX|WIDTH)|ASCEND_SOC_\w*"
    r"|FD_SETSIZE|MB_CUR_MAX|NFDBITS|W(CONTINUED|EXITED|NOHANG|NOWAIT|STOPPED|UNTRACED)"
    r"|_(Bool|Complex|Atomic|Pragma|LP64|\w+_(H|T|SOURCE)|SIGSET_NWORDS|STRUCT_TIMESPEC)"
    r"|_(GLIBCXX|PSTL|GCC|GTHREAD|T|SIZE_T|WCHAR_T|PTRDIFF_T|XOPEN)_\w+"
)
_CALLED_MACRO = re.compile(r"alloca|offsetof|strn?dupa|hto[bl]e\d\d|[bl]e\d\dtoh")
_CALLED = {"abort", "memcmp", "strcmp", "strlen", "strstr"}
_CALLED_IN_ENUM_FILES = {"strchr", "strcspn", "strncmp", "strspn"}
_TYPES = {"Soc", "Family", "Arch", "Spec", "Kind", "Status", "Result", "Maybe", "Specs"}
_FUNCTIONS = {
    *_CALLED,
    *_CALLED_IN_ENUM_FILES,
    *"""
    name spec socs families resolve from_torch_npu_code equals contains detail slices
    """.split(),
}
_FIELD_TYPES = {
    "bytes": "Maybe<uint64_t>",
    "count": "Maybe<uint32_t>",
    "flag": "Maybe<bool>",
    "text": "const char*",
    "soc": "Maybe<Soc>",
    "family": "Maybe<Family>",
    "arch": "Maybe<Arch>",
}


@functools.cache
def _c_globals() -> list[str]:
    """The functions and types that the four C headers of our files declare."""
    return Path(__file__).with_name("c_globals.txt").read_text().split()


class Cpp(Language):
    name = "cpp"
    options = ("namespace", "only", "slices")
    comment_sign = "//"
    attribute_types = {"text": "const char*", "number": "int64_t", "flag": "bool"}

    @staticmethod
    @remembered
    def literal(value: Printable) -> str:
        value = value.name if isinstance(value, Record) else value
        if isinstance(value, SocName | FamilyName):
            enum = "Soc" if isinstance(value, SocName) else "Family"
            return f"{enum}::{identifier(value)}"
        if isinstance(value, ArchNumber):
            return f"Arch::DAV_{value}"
        if not isinstance(value, str):
            return "{}" if value is None else plain(value)
        # Octal escapes end after three digits; an escaped ? starts no trigraph.
        unsafe = rb'[^ -~]|["\\?]'
        body = re.sub(unsafe, lambda it: b"\\%03o" % it[0][0], value.encode())
        return f'"{body.decode()}"'

    def objection(self, name: str, role: str) -> str | None:
        if role == "namespace":
            return self._namespace_objection(name)
        if name in _KEYWORDS:
            return "is a keyword in C++"
        if (
            _MACRO.fullmatch(name)
            or role == "attribute"
            and _CALLED_MACRO.fullmatch(name)
        ):
            return "is a macro or a standard name in C++"
        if "__" in name:
            return "is reserved in C++ for its underscores"
        taken: set[str] = set()
        if role == "attribute":
            endings = ("of", "from_name", "from_torch_npu_code")
            taken = {f"{enum.snake_name}_{it}" for enum in self.enums for it in endings}
            taken |= _FUNCTIONS
        elif role == "enum" and self.output.only:
            taken = {"Kind"}
        elif role == "enum":
            taken = _TYPES | {"Slice", "Slices"} if self.has_slices else _TYPES
        return USED if name in taken else None

    def _namespace_objection(self, namespace: str) -> str | None:
        words = namespace.split("::")
        for word in words:
            if cause := self.objection(word, "word"):
                return cause if len(words) == 1 else f"has {word!r}, which {cause}"
        is_global = words[0] in _c_globals() or words[0].endswith("_t")
        if is_global or _CALLED.intersection(words):
            return "is a function or type of the C library, so it is no namespace"
        return None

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
    def guard_suffix(self) -> str:
        return self.namespace.replace("::", "_")

    @property
    def has_list_attribute(self) -> bool:
        return any(it.type == "list" for enum in self.enums for it in enum.attributes)

    @staticmethod
    def answer(enum: Enum, member: Member | None) -> str:
        """What an enum file returns. Without a default member, it may be nothing."""
        if not member:
            return "{}"
        name = f"{enum.name}::{member.name}"
        return name if enum.default else f"{{true, {name}}}"

    def rule(self, tests: list[str], enum: Enum, member: Member | None) -> str:
        """A statement that returns the member if one of the tests holds."""
        start = "if (" + " ||\n      ".join(tests) + ")"
        action = f"return {self.answer(enum, member)};"
        gap = " " if len(f"  {start} {action}") < WIDTH else "\n    "
        return start + gap + action

    def kind_test(self, key: str, kind: str) -> list[str]:
        return [f"kind == Kind::{kind} && is({self.literal(key)})"]

    def key_tests(self, patterns: list[str]) -> list[str]:
        return [f"is({self.literal(line)})" for line in self.wrap(patterns, 75)]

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

    def instruction_lines(self, table: InstructionTable) -> Iterator[str]:
        """Each row as a literal of the line that a platform file has."""
        for name, types in table.rows.items():
            start = self.literal(f"{VENDOR_PREFIX}{name}|").removesuffix('"')
            yield start + types.replace('"', '\\"') + '\\n"'

    def platform_file(self, soc: Record) -> list[str | None]:
        """The text under each vendor key: empty if it has none, None if unknown.

        The vendor leaves out a flag that is off. If we have read a SoC's whole file,
        then what we do not know of it is not in that file either.
        """
        is_whole = soc.values.get("since_cann") and soc.instruction_table
        texts: list[str | None] = []
        for field in self.database.all_fields:
            if not field.vendor:
                continue
            value = soc.vendor_value(field.name)
            if value is None:
                texts.append("" if is_whole else None)
            elif isinstance(value, bool):
                texts.append("1" if value else "")
            else:
                texts.append(str(value))
        return texts
