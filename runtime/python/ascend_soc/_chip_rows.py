# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Joins what npu-smi's tables and board queries say of each chip."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from ._detection_result import (
    Detection,
    DetectionError,
    _can_be_one_chip,
    _combined,
    _needed_board_query,
    _read,
    _socs_among,
)
from ._find import find
from ._key import _key
from ._names import _is_known
from ._pasted_tables import _PastedRow
from ._tables import _BOARD_QUERIES

_Value = TypeVar("_Value")


class _ChipRows:
    """The rows of one chip. Where there are slots, an NPU ID is one chip."""

    def __init__(self, rows: list[_PastedRow], has_slot: bool, kind: str) -> None:
        self.first, self._rows = rows[0], rows
        self.npu_id = self.first.ids["NPU ID"]
        self.found = self._identified(kind)
        self.chip_id = self._id("Chip ID")
        self.logic_id = self.npu_id if has_slot else self._id("Chip Logic ID")
        self.physical_id = self._id("Chip Phy-ID")
        sizes = [row.memory_bytes for row in rows]
        self.memory_bytes = self._agreed("memory in bytes", sizes)
        # These may change between two saved tables, so a difference is no error.
        self.health = _only(row.health for row in rows)
        self.bus_id = _only(row.bus_id for row in rows)
        self.memory_used_bytes = _only(row.memory_used_bytes for row in rows)

    @property
    def gib(self) -> int | None:
        """The chips of one SoC can differ by a few MiB."""
        return self.memory_bytes and round(self.memory_bytes / 2**30)

    def looks_like(self, other: _ChipRows) -> bool:
        has_same_name = _key(self.first.name) == _key(other.first.name)
        return has_same_name and self.gib in (None, other.gib)

    def _id(self, heading: str) -> int | None:
        return self._agreed(heading, [row.ids.get(heading) for row in self._rows])

    def _agreed(self, what: str, values: list[int | None]) -> int | None:
        known = sorted({value for value in values if value is not None})
        if len(known) > 1:
            raise self._disagreement(f"its {what} is {known[0]} and {known[1]}")
        return known[0] if known else None

    def _identified(self, kind: str) -> Detection | None:
        names = dict.fromkeys(row.name for row in self._rows if _is_known(row.name))
        answers = [_read(name, kind, "npu-smi") for name in names]
        if not answers:
            return None
        best = max(answers, key=lambda it: bool(it.cann_name))
        if not all(_can_be_one_chip(best, it) for it in answers):
            raise self._disagreement(f"it is {' and '.join(names)}")
        return _combined(answers)

    def _disagreement(self, cause: str) -> DetectionError:
        chip = f"NPU {self.npu_id}, chip {self.first.ids.get('Chip ID') or 0}"
        return DetectionError(f"npu-smi's tables disagree on {chip}: {cause}")


def _only(values: Iterable[_Value | None]) -> _Value | None:
    known = set(values) - {None}
    return known.pop() if len(known) == 1 else None


def _chips_of(rows: list[_PastedRow], kind: str) -> list[_ChipRows]:
    """The rows of `info -m` count first. `kind` is that of their names."""
    listed = [row for row in rows if row.layout == "mapping" and _is_device(row)]
    shown = [row for row in rows if row.layout == "info"]
    if any("Chip ID" not in row.ids or row.ids["NPU ID"] is None for row in listed):
        raise DetectionError("the ids of `npu-smi info -m` need its heading")
    with_slot = {row.ids["NPU ID"] for row in listed + shown if _has_slot(row, kind)}
    by_chip: dict[tuple[int | None, int | None], list[_PastedRow]] = {}
    for row in listed + shown:
        npu_id = row.ids["NPU ID"]
        chip_id = None if npu_id in with_slot else row.ids.get("Chip ID")
        by_chip.setdefault((npu_id, chip_id), []).append(row)
    # A first row that has lost its second may be any chip of its card.
    cards = {npu_id for npu_id, chip_id in by_chip if chip_id is not None}
    chips = [
        _ChipRows(own, npu_id in with_slot, kind)
        for (npu_id, chip_id), own in by_chip.items()
        if chip_id is not None or npu_id not in cards
    ]
    return _without_doubles(chips)


def _has_slot(row: _PastedRow, kind: str) -> bool:
    """A row that has lost its second line still shows that by its family."""
    spec = find(row.name, kind)
    is_whole_card = spec and _BOARD_QUERIES.get(spec.family) == "card"
    return "Slot ID" in row.ids or bool(is_whole_card)


def _is_device(row: _PastedRow) -> bool:
    """A board's controller lacks an id. That tells it even if its name is damaged."""
    return None not in row.ids.values() or _is_known(row.name)


def _without_doubles(chips: list[_ChipRows]) -> list[_ChipRows]:
    """Where only one die of a card is visible, npu-smi prints it twice."""
    kept: list[_ChipRows] = []
    seen: set[tuple[object, ...]] = set()
    for chip in chips:
        # `info` alone may have only the physical id.
        ids = (chip.logic_id, chip.physical_id if chip.logic_id is None else None)
        marks = {(ids, it) for it in (chip.npu_id, chip.bus_id) if it is not None}
        if ids == (None, None) or not marks & seen:
            kept.append(chip)
        seen |= marks
    count = Counter(chip.logic_id for chip in kept)
    for chip in kept:
        if count[chip.logic_id] > 1:
            chip.logic_id = None
    return kept


class _Boards:
    """The SoCs that board queries name. A query may lack the NPU ID of its card."""

    def __init__(
        self, names: list[tuple[int | None, str]], chips: list[_ChipRows]
    ) -> None:
        gib_of_card = {chip.npu_id: chip.gib for chip in chips if chip.gib}
        self._by_card: dict[int | None, set[str]] = {}
        self._by_gib: dict[int | None, set[str]] = {}
        for npu_id, name in names:
            self._by_card.setdefault(npu_id, set()).add(name)
            self._by_gib.setdefault(gib_of_card.get(npu_id), set()).add(name)
        self._all = {name for _, name in names}

    def made_exact(self, chip: _ChipRows) -> Detection | None:
        """By the query of its own card, or else by those of cards like it."""
        if not chip.found or not _needed_board_query(chip.found):
            return chip.found
        alike = self._all
        if chip.gib:
            alike = self._by_gib.get(chip.gib) or self._by_gib.get(None, set())
        own = _socs_among(self._by_card.get(chip.npu_id, set()), chip.found)
        socs = own or _socs_among(alike, chip.found)
        is_one_soc = len({it.cann_name for it in socs}) == 1
        return _combined([socs[0], chip.found]) if is_one_soc else chip.found
