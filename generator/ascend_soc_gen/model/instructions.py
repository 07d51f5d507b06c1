"""Which data types each instruction of the AI core takes."""

from collections.abc import Mapping
from typing import NamedTuple

from .records import Citation

SECTION = "AICoreintrinsicDtypeMap"  # of a platform file
VENDOR_PREFIX = "Intrinsic_"
_NO_TYPE = ("", '""')  # the vendor's files have both


class InstructionTable(NamedTuple):
    name: str
    rows: Mapping[str, str]  # by instruction, its types as the vendor writes them
    sources: Citation
    note: str | None

    @property
    def types(self) -> dict[str, tuple[str, ...]]:
        return {instruction: _types(row) for instruction, row in self.rows.items()}


def _types(row: str) -> tuple[str, ...]:
    return tuple(it for it in row.split(",") if it not in _NO_TYPE)
