"""Reads the text files that users hand us."""

import codecs
from pathlib import Path

from .errors import InputError, shown
from .units import format_size

MAX_FILE_BYTES = 4 * 2**20


def read_text(path: Path, errors: str = "strict", limit: int = MAX_FILE_BYTES) -> str:
    """The text of a UTF-8 file, with its line ends as they are."""
    with path.open("rb") as file:
        return decoded(file.read(limit + 1), shown(path), errors, limit)


def decoded(content: bytes, name: str, errors: str, limit: int = MAX_FILE_BYTES) -> str:
    if len(content) > limit:
        raise InputError(f"{name}:1:1: the file is over {format_size(limit)}")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        errors = "strict"  # replacing would only turn it into noise
    try:
        return content.decode("utf-8-sig", errors)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        message = "the file is not UTF-8; save it again with the encoding UTF-8"
        raise InputError(f"{name}:{line}:1: {message}") from None
