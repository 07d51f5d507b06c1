# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Every NPU chip of a machine, with its ids and memory."""

from __future__ import annotations

import contextlib

from ._answers import (
    Detection,
    DetectionError,
    NoDeviceError,
    _can_be_one_chip,
    _combined,
    _needed_board_query,
    _read,
)
from ._frozen import _Frozen
from ._key import _key
from ._machine import _Machine
from ._names import _is_known
from ._npu_smi import _chips_in, _Failure, _NoAnswer, _NpuSmi, _quote, _Row
from ._pasted import _pasted_rows, _PastedRow
from ._records import Spec
from ._slices import Slice


class Device(_Frozen):
    """One NPU chip. What npu-smi does not print is None."""

    npu_id: int | None
    "Its card, for npu-smi's `-i`."
    chip_id: int | None
    "Its place on that card, for npu-smi's `-c`."
    logic_id: int | None
    "Its number in ASCEND_RT_VISIBLE_DEVICES."
    physical_id: int | None
    name: str
    "What npu-smi calls it."
    spec: Spec | None
    "The record of its SoC, or else of its family; None for a chip that we do not know."
    slice: Slice | None
    memory_bytes: int | None
    "The total that npu-smi prints."
    cann_name: str | None
    "What CANN calls the SoC, even if it is not on record."

    __slots__ = tuple(__annotations__)

    def as_dict(self) -> dict[str, object]:
        """As in the JSON, which has `soc` and `family` in place of `spec`."""
        record = self.spec.as_dict() if self.spec else {}
        return {
            "npu_id": self.npu_id,
            "chip_id": self.chip_id,
            "logic_id": self.logic_id,
            "physical_id": self.physical_id,
            "name": self.name,
            "soc": record.get("soc"),
            "family": record.get("family"),
            "slice": self.slice.as_dict() if self.slice else None,
            "memory_bytes": self.memory_bytes,
        }

    def __repr__(self) -> str:
        return self._described(self.as_dict())


def devices(*, timeout: float | None = None) -> tuple[Device, ...]:
    """Every NPU chip of this machine, as npu-smi lists them. No setting is read.

    `timeout` is the seconds that each run of npu-smi may take, as for `detect`.
    """
    machine = _Machine(timeout)
    try:
        npu_smi = _NpuSmi()
        listed = _chips_in(*npu_smi.ask(["info", "-m"], machine.seconds()))
    except _Failure as failure:
        raise DetectionError(f"npu-smi {failure}") from None
    except _NoAnswer as silence:
        raise NoDeviceError(f"no Ascend NPU found: npu-smi is {silence}") from None
    rows = [_PastedRow(row.name, row.ids, "mapping") for row in listed]
    with contextlib.suppress(_Failure):  # then only the memory is unknown
        rows += _pasted_rows(npu_smi.ask(["info"], machine.seconds())[0])

    first_of_name: dict[str, _Row] = {}
    for row in listed:
        first_of_name.setdefault(_key(row.name), row)
    boards = []
    for row in first_of_name.values():
        if found := _known(row.name):
            exact = machine.with_board(found, npu_smi, row)
            boards.append(_PastedRow(exact.name, {}, "board"))
    return _joined_rows(rows + boards)


def devices_from(*outputs: str) -> tuple[Device, ...]:
    """As `devices`, from saved output of npu-smi on one machine. It does no I/O."""
    rows = [row for text in outputs for row in _pasted_rows(text)]
    if not (found := _joined_rows(rows)):
        text = "\n".join(outputs)
        raise DetectionError(f"the text has no table of npu-smi's: {_quote(text)}")
    return found


def _joined_rows(rows: list[_PastedRow]) -> tuple[Device, ...]:
    """One device for the rows of each chip. Those of `info -m` count first."""
    listed = [row for row in rows if row.layout == "mapping" and _is_device(row)]
    shown = [row for row in rows if row.layout == "info"]
    boards = [row for row in rows if row.layout == "board"]
    if any("Chip ID" not in row.ids or row.ids["NPU ID"] is None for row in listed):
        raise DetectionError("the ids of `npu-smi info -m` need its heading")
    # Where there are slots, an NPU ID is one chip. Elsewhere it is a card of chips.
    single = {row.ids["NPU ID"] for row in rows if "Slot ID" in row.ids}
    by_chip: dict[tuple[int | None, int | None], list[_PastedRow]] = {}
    for row in listed + shown:
        npu_id = row.ids["NPU ID"]
        chip_id = None if npu_id in single else row.ids.get("Chip ID")
        by_chip.setdefault((npu_id, chip_id), []).append(row)
    # A first row that has lost its second may be any chip of its card.
    cards = {npu_id for npu_id, chip_id in by_chip if chip_id is not None}
    return tuple(
        _device(own, boards, npu_id in single)
        for (npu_id, chip_id), own in by_chip.items()
        if chip_id is not None or npu_id not in cards
    )


def _is_device(row: _Row) -> bool:
    """A board's controller lacks an id. That tells it even if its name is damaged."""
    return None not in row.ids.values() or _is_known(row.name)


def _device(
    rows: list[_PastedRow], boards: list[_PastedRow], is_single: bool
) -> Device:
    npu_id = rows[0].ids["NPU ID"]

    def agreed(what: str, values: list[int | None]) -> int | None:
        known = sorted({value for value in values if value is not None})
        if len(known) > 1:
            raise _disagreement(rows[0], f"its {what} is {known[0]} and {known[1]}")
        return known[0] if known else None

    def id_under(heading: str) -> int | None:
        return agreed(heading, [row.ids.get(heading) for row in rows])

    found = _identified(rows, boards)
    return Device(
        npu_id,
        id_under("Chip ID"),
        npu_id if is_single else id_under("Chip Logic ID"),
        id_under("Chip Phy-ID"),
        rows[0].name,
        found and found.spec,
        found and found.slice,
        agreed("memory in bytes", [row.memory_bytes for row in rows]),
        found and found.cann_name,
    )


def _identified(rows: list[_PastedRow], boards: list[_PastedRow]) -> Detection | None:
    answers = [found for row in rows if (found := _known(row.name))]
    if not answers:
        return None
    best = max(answers, key=lambda it: bool(it.cann_name))
    if not all(_can_be_one_chip(best, it) for it in answers):
        names = dict.fromkeys(it.name for it in answers)
        raise _disagreement(rows[0], f"it is {' and '.join(names)}")
    found = _combined(answers)
    exact = _board_of(rows[0], found, boards) if _needed_board_query(found) else None
    return _combined([exact, found]) if exact else found


def _board_of(
    row: _Row, found: Detection, boards: list[_PastedRow]
) -> Detection | None:
    """The SoC that the board queries give this card, or else every chip of its name."""
    answers = [
        (board.board_npu_id, exact)
        for board in boards
        if (exact := _known(board.name))
        and exact.cann_name
        and exact.spec.family is found.spec.family
        and _key(board.name).startswith(_key(found.name))
    ]
    own = [exact for npu_id, exact in answers if npu_id == row.ids["NPU ID"]]
    by_name = {it.cann_name: it for it in own or [exact for _, exact in answers]}
    return by_name.popitem()[1] if len(by_name) == 1 else None


def _known(name: str) -> Detection | None:
    return _read(name, "chip", "npu-smi") if _is_known(name) else None


def _disagreement(row: _Row, cause: str) -> DetectionError:
    chip = f"NPU {row.ids['NPU ID']}, chip {row.ids.get('Chip ID') or 0}"
    return DetectionError(f"npu-smi's tables disagree on {chip}: {cause}")
