"""Finds the names and torch_npu codes in a source: in its one file, or in all."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ascend_soc._vendor_code import compared_codes, enumerators

from ..model.upstream import Source
from ..support.errors import InputError
from .copies import Copy

_MOST_MENTIONS = 2000
_NOT_SWEPT = (".git", "test", "tests")
_PIECE_BYTES = 2**20
_LONGEST_MATCH = 256


class Mention(NamedTuple):
    file: str  # inside the source
    name: str | None
    code: int | None = None


def in_watched_file(copy: Copy, source: Source) -> list[Mention]:
    """A file can lose all its names, so finding none is an error."""
    file, text = copy.read(source.files)
    try:
        names = [Mention(file, source.spelt(it), n) for it, n in _names(text, source)]
        ranges = compared_codes(text, source.codes)
    except ValueError as error:
        raise InputError(f"{file}: {error}") from None
    codes = [Mention(file, None, code) for code in sorted(set().union(*ranges))]
    if not names or (source.codes and not codes):
        what = "code" if names else "name"
        raise InputError(f"{file} gives no {what}; mend its entry in upstream.yaml")
    found = list(dict.fromkeys(names + codes))
    if len(found) > _MOST_MENTIONS:
        raise InputError(f"{file} gives over {_MOST_MENTIONS} names and codes")
    return found


def _names(text: str, source: Source) -> Iterator[tuple[str, int | None]]:
    if source.names:
        yield from ((it["name"] or "", None) for it in source.names.finditer(text))
    if source.enum:
        yield from enumerators(text, source.enum).items()


def swept(copy: Copy, pattern: re.Pattern[bytes]) -> list[Mention]:
    """Each name in a checkout, with the first file that has it."""
    first_files: dict[bytes, Path] = {}
    for path in copy.plain_files(copy.path, _NOT_SWEPT):
        for piece in _pieces(path):
            for match in pattern.finditer(piece):
                first_files.setdefault(match["name"] or b"", path)
            if len(first_files) > _MOST_MENTIONS:
                raise InputError(f"the sweep finds over {_MOST_MENTIONS} names")
    return [
        Mention(copy.name_of(path), name.decode(errors="replace"))
        for name, path in first_files.items()
    ]


def _pieces(path: Path) -> Iterator[bytes]:
    """They overlap, so that each name is whole in one of them."""
    with path.open("rb") as file:
        piece = b""
        while more := file.read(_PIECE_BYTES):
            piece = piece[-_LONGEST_MATCH:] + more
            yield piece
