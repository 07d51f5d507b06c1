"""Tells what rows say from what a formatter may choose."""

import re

QUOTED = re.compile(
    rb""" "(?:\\.|[^"\\\r\n])*" | `[^`\r\n]*`
    # An apostrophe in a word opens no quote, but one after a prefix such as f does.
    | (?<!\w) [bfruBFRUL]{0,2} '(?:\\.|[^'\\\r\n])*' """,
    re.VERBOSE,
)
# No formatter joins or splits words, so they are tokens too.
_TOKEN = re.compile(QUOTED.pattern + rb"| \w+ | \S", re.VERBOSE)
OPENING, CLOSING = (b"(", b"[", b"{"), (b")", b"]", b"}")
_MARKDOWN_RULE = re.compile(rb"(?m)^(?=.*\|)[-|: \t]+\r?$")

Tokens = list[re.Match[bytes]]


def of(rows: bytes) -> Tokens:
    """Less the last comma of each list, and the length of a Markdown table's rule."""
    rows = _MARKDOWN_RULE.sub(lambda rule: re.sub(b"-+", b"-", rule[0]), rows)
    kept: Tokens = []
    needs_comma = [False]  # for each open bracket; in `(1,)` the comma makes a tuple
    for token in _TOKEN.finditer(rows):
        word, before = token[0], kept[-1][0] if kept else b""
        if word in OPENING:
            is_call = bool(re.search(rb"[\w)\]]\Z", before))
            needs_comma.append(word == b"(" and not is_call)
        elif word in CLOSING:
            is_needed = needs_comma.pop() if needs_comma[1:] else False
            if before == b"," and not is_needed:
                kept.pop()
        if before == b"," and word not in CLOSING:  # so that list has a second item
            needs_comma[-2 if word in OPENING else -1] = False
        kept.append(token)
    return kept


def essence(rows: bytes) -> bytes:
    return b" ".join(token[0] for token in of(rows))


def readings(rows: bytes, next_line: bytes) -> set[bytes]:
    """Their essence. Before a closing bracket, the last row's comma is optional too."""
    if not next_line.lstrip().startswith(CLOSING):
        return {essence(rows)}
    bare = essence(rows).removesuffix(b" ,")
    return {bare, bare + b" ,"}


def without_backslashes(rows: bytes) -> bytes:
    """In a macro, the backslash that ends a line is layout."""
    return re.sub(rb"(?m)\\(?=\r?$)", b"", rows)
