"""Tells what rows say from what a formatter may choose."""

import re

QUOTED = re.compile(
    rb""" "(?:\\.|[^"\\\r\n])*" | `[^`\r\n]*`
    # An apostrophe in a word opens no quote, but one after a prefix such as f does.
    | (?<!\w) [bfruBFRUL]{0,2} '(?:\\.|[^'\\\r\n])*' """,
    re.VERBOSE,
)
# No formatter joins or splits words, so they are tokens too.
TOKEN = re.compile(QUOTED.pattern + rb"| \w+ | \S", re.VERBOSE)
OPENING, CLOSING = (b"(", b"[", b"{"), (b")", b"]", b"}")
_LAST_COMMA = re.compile(rb",(?=[ \t]*[\r\n]\s*[)\]}])")
_MARKDOWN_RULE = re.compile(rb"(?m)^(?=.*\|)[-|: \t]+\r?$")


def essence(rows: bytes) -> bytes:
    """The rows without their layout, and without a comma that ends a list's lines."""
    return _spaced(_LAST_COMMA.sub(b"", rows))


def readings(rows: bytes, next_line: bytes) -> set[bytes]:
    """What the essence of rows in a file may have been before a formatter ran."""
    # A template may have printed `(a, b,)`, whose comma now ends a line.
    found = {essence(rows), _spaced(rows)}
    if next_line.lstrip().startswith(CLOSING):  # then the last row needs no comma
        bare = {it.removesuffix(b" ,") for it in found}
        return bare | {it + b" ," for it in bare}
    return found


def without_backslashes(rows: bytes) -> bytes:
    """In a macro, the backslash that ends a line is layout."""
    return re.sub(rb"(?m)\\(?=\r?$)", b"", rows)


def _spaced(rows: bytes) -> bytes:
    rows = _MARKDOWN_RULE.sub(lambda rule: re.sub(b"-+", b"-", rule[0]), rows)
    return b" ".join(TOKEN.findall(rows))
