"""Names that would not survive as identifiers in one of the languages."""

import builtins
import keyword
import re

from ..support.errors import Place, Problems

_CPP_WORDS = frozenset("""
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
# What compilers and C's everyday headers define.
_C_NAME = re.compile(
    r"NULL|EOF|NAN|INFINITY|BUFSIZ|errno|assert|linux|unix|i386|std(in|out|err)?"
    r"|(BIG|LITTLE|PDP)_ENDIAN|BYTE_ORDER|EXIT_(SUCCESS|FAILURE)|(size|u?int[0-9]+)_t"
    r"|(U?INT\w*|SIZE|PTRDIFF|WCHAR|WINT|SIG_ATOMIC|RAND)_(MIN|MAX|WIDTH)|ASCEND_SOC_\w*"
    r"|_(Bool|Complex|Atomic|Pragma|LP64|GNU_SOURCE)"
)

# What the generated code itself calls things, by where a user's name would stand.
_ENUM_ATTRIBUTES = {"name", "value", "mro"}
RECORD_NAMES = frozenset({*_ENUM_ATTRIBUTES, "spec", "socs", *dir(str)})
MEMBER_NAMES = frozenset({*_ENUM_ATTRIBUTES, "of", "classmethod"})
ENUM_NAMES = frozenset("""
    Soc Family Arch Spec Kind Status Result Maybe Specs Enum IntEnum Chip Detection
    SOURCES KINDS UnknownNameError AmbiguousNameError UnsupportedNameError
    DetectionError NoDeviceError
    """.split() + dir(builtins))
# CMake and shell set these beside the fields and enums.
RESULT_VARIABLES = frozenset("FOUND STATUS ERROR SOURCE NAME VIRTUAL UNLISTED".split())


def check(name: str, taken: frozenset[str], place: Place, problems: Problems) -> None:
    """Reports a name that is reserved; `taken` are those that we use beside it."""
    if keyword.iskeyword(name):
        cause = "is a keyword in Python"
    elif name in _CPP_WORDS:
        cause = "is a keyword in C++"
    elif _C_NAME.fullmatch(name):
        cause = "is a macro or a standard name in C++"
    elif "__" in name or name[0] == "_" == name[-1]:
        cause = "is reserved in Python and C++ for its underscores"
    elif name in taken:
        cause = "is a name that the generated code uses"
    else:
        return
    problems.add(place, f"{name!r} {cause}; choose another name")
