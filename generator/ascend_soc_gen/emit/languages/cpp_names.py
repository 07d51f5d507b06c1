"""The names that C++ and its C library have taken."""

import functools
import re
from pathlib import Path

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
# The functions that our headers call.
CALLED = {"abort", "memcmp", "strcmp", "strlen", "strstr"}


def against(name: str, is_function: bool = False) -> str | None:
    """Why a name cannot be declared."""
    if name in _KEYWORDS:
        return "is a keyword in C++"
    if _MACRO.fullmatch(name) or (is_function and _CALLED_MACRO.fullmatch(name)):
        return "is a macro or a standard name in C++"
    if "__" in name:
        return "is reserved in C++ for its underscores"
    return None


def against_namespace(namespace: str) -> str | None:
    words = namespace.split("::")
    for word in words:
        if cause := against(word):
            return cause if len(words) == 1 else f"has {word!r}, which {cause}"
    is_global = words[0] in _c_globals() or words[0].endswith("_t")
    if is_global or CALLED.intersection(words):
        return "is a function or type of the C library, so it is no namespace"
    return None


@functools.cache
def _c_globals() -> list[str]:
    """The functions and types that the four C headers of our files declare."""
    return Path(__file__).with_name("c_globals.txt").read_text().split()
