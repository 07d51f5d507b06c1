"""Reads the names and torch_npu codes in the file of a source."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..model.upstream import Source
from ..support.errors import InputError, quoted

_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_ENUMERATOR = re.compile(r"(\w+)(?:\s*=\s*(\S.*))?", re.DOTALL)
_MOST_MENTIONS = 2000


class Mention(NamedTuple):
    name: str | None
    code: int | None


def mentions_in(file: str, text: str, source: Source) -> list[Mention]:
    """A file can lose all its names, so finding none is an error."""
    try:
        names = list(_names(text, source))
        codes = list(_codes(text, source))
    except ValueError as error:
        raise InputError(f"{file}: {error}") from None
    if not names or (source.codes and not codes):
        what = "code" if names else "name"
        raise InputError(f"{file} gives no {what}; mend its entry in upstream.yaml")
    found = list(dict.fromkeys(names + codes))
    if len(found) > _MOST_MENTIONS:
        raise InputError(f"{file} gives over {_MOST_MENTIONS} names and codes")
    return found


def _names(text: str, source: Source) -> Iterator[Mention]:
    if source.names:
        for match in source.names.finditer(text):
            yield Mention(source.spelt(match["name"] or ""), None)
    if source.enum:
        for name, code in _enumerators(text, source.enum).items():
            yield Mention(source.spelt(name), code)


def _codes(text: str, source: Source) -> Iterator[Mention]:
    ranges = (
        (int(match["first"]), int(match.groupdict().get("last") or match["first"]))
        for pattern in source.codes
        for match in pattern.finditer(text)
    )
    for first, last in dict.fromkeys(ranges):
        if last - first > _MOST_MENTIONS:
            raise ValueError(f"the range of codes from {first} to {last} is too long")
        yield from (Mention(None, code) for code in range(first, last + 1))


def _enumerators(text: str, enum: str) -> dict[str, int]:
    """The members of a C++ enum. One with no value has the next number."""
    pattern = rf"\benum\s+(?:class\s+)?{enum}\b[^{{;]*\{{([^}}]*)\}}"
    body = re.search(pattern, _COMMENT.sub("", text))
    numbers: dict[str, int] = {}
    number = -1
    for member in filter(None, map(str.strip, body[1].split(","))) if body else ():
        if not (match := _ENUMERATOR.fullmatch(member)):
            raise ValueError(f"cannot read {quoted(member)} in enum {enum}")
        name, value = match.groups()
        if value is None:
            number += 1
        elif value in numbers:
            number = numbers[value]
        elif re.fullmatch("-?(0|[1-9][0-9]{0,8}|0x[0-9A-Fa-f]{1,8})", value):
            number = int(value, 0)
        else:
            raise ValueError(f"cannot read the value of {quoted(member)}")
        numbers[name] = number
    return numbers
