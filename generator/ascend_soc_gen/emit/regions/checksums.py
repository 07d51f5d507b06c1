"""The checksums in a region's end marker."""

import zlib
from typing import NamedTuple

from .tokens import QUOTED


class Checksums(NamedTuple):
    """Each has 8 digits, or is empty if the marker lacks it."""

    of_rows: bytes  # without their layout; it tells whether a person edited them
    of_template: bytes  # of its exact text; it tells whether they are out of date


def of(text: bytes) -> bytes:
    return b"%08x" % zlib.crc32(text)


def fit(found: Checksums, readings: set[bytes], rows: bytes, printed: bytes) -> bool:
    """Whether nobody has edited the rows. `readings` are them without their layout."""
    if found.of_template:
        return found.of_rows in map(of, readings)
    return _fits_short_marker(found.of_rows, rows, printed)


def _fits_short_marker(checksum: bytes, rows: bytes, printed: bytes) -> bool:
    """Release 0.5.0 wrote one checksum, which ignores all white space.

    So a text in quotes that differs from ours only in its spaces may be an edit.
    """
    theirs, ours = (set(QUOTED.findall(it)) for it in (rows, printed))
    respaced = set(map(_squeezed, theirs - ours)) & set(map(_squeezed, ours))
    return checksum == of(_squeezed(rows)) and not respaced


def _squeezed(text: bytes) -> bytes:
    return b"".join(text.split())
