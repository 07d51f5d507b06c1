# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Every NPU chip of a machine, with its ids and memory."""

from __future__ import annotations

import contextlib

from ._chip_rows import _Boards, _ChipRows, _chips_of
from ._detection_result import DetectionError, NoDeviceError, _needed_board_query
from ._frozen import _Frozen
from ._machine import _Machine
from ._npu_smi import _chips_in, _Failure, _NoAnswer, _NpuSmi, _quote, _Row
from ._pasted_tables import _kind_of_names, _pasted_rows, _PastedRow
from ._records import Spec
from ._slices import Slice, _unlisted_slice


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
    "None for a whole chip. A slice that is not on record has only its template."
    memory_bytes: int | None
    "The total that npu-smi prints."
    cann_name: str | None
    "What CANN calls the SoC, even if it is not on record."
    health: str | None
    "npu-smi's own word, such as OK, Warning, Alarm, Critical or UNKNOWN."
    bus_id: str | None
    "Its PCI address, as /sys/bus/pci/devices spells it."
    memory_used_bytes: int | None
    "The used part of `memory_bytes`."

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
            "health": self.health,
            "bus_id": self.bus_id,
            "memory_used_bytes": self.memory_used_bytes,
        }

    def __repr__(self) -> str:
        return self._described(self.as_dict())


def devices(*, timeout: float | None = None) -> tuple[Device, ...]:
    """Every NPU chip of this machine, as npu-smi lists them. No setting is read.

    `timeout` is the seconds that each run of npu-smi may take, as for `detect`.
    """
    return _devices_and_listing(timeout)[0]


def devices_from(*outputs: str) -> tuple[Device, ...]:
    """As `devices`, from saved output of npu-smi on one machine. It does no I/O."""
    rows = [row for text in outputs for row in _pasted_rows(text)]
    if not (chips := _chips_of(rows, _kind_of_names(outputs))):
        text = "\n".join(outputs)
        raise DetectionError(f"the text has no table of npu-smi's: {_quote(text)}")
    answers = [(it.board_npu_id, it.name) for it in rows if it.layout == "board"]
    boards = _Boards(answers, chips)
    return tuple(_device(chip, boards) for chip in chips)


def _devices_and_listing(timeout: float | None) -> tuple[tuple[Device, ...], str]:
    """The listing is the output of `info -m`."""
    machine = _Machine(timeout)
    try:
        npu_smi = _NpuSmi()
        listing, quotation = npu_smi.ask(["info", "-m"], machine.seconds())
        listed = _chips_in(listing, quotation)
    except _Failure as failure:
        raise DetectionError(f"npu-smi {failure}") from None
    except _NoAnswer as silence:
        raise NoDeviceError(f"no Ascend NPU found: npu-smi is {silence}") from None
    table = ""
    with contextlib.suppress(_Failure):  # then only its values are unknown
        table, _ = npu_smi.ask(["info"], machine.seconds())
    rows = [_PastedRow(row.name, row.ids, "mapping") for row in listed]
    chips = _chips_of(rows + _pasted_rows(table), _kind_of_names((table,)))

    boards = _Boards(_board_names(chips, npu_smi, machine), chips)
    return tuple(_device(chip, boards) for chip in chips), listing


def _board_names(
    chips: list[_ChipRows], npu_smi: _NpuSmi, machine: _Machine
) -> list[tuple[int | None, str]]:
    """Each with the NPU ID that was asked."""

    def needing(addresses: str) -> list[_ChipRows]:
        return [
            it
            for it in chips
            if it.found and _needed_board_query(it.found) == addresses
        ]

    queries = [("chip", [chip]) for chip in _one_of_each_sort(needing("chip"))]
    if cards := needing("card"):
        queries.append(("card", cards))
    names: list[tuple[int | None, str]] = []
    for addresses, asked in queries:
        rows: list[_Row] = [chip.first for chip in asked]
        with contextlib.suppress(_Failure):  # then only their family is known
            names += npu_smi.board_names(rows, addresses, machine.seconds).items()
    return names


def _one_of_each_sort(chips: list[_ChipRows]) -> list[_ChipRows]:
    """Chips of one name and one memory size are taken for the same SoC."""
    chosen: list[_ChipRows] = []
    for chip in sorted(chips, key=lambda it: not it.gib):  # an unknown size fits any
        if not any(map(chip.looks_like, chosen)):
            chosen.append(chip)
    return chosen


def _device(chip: _ChipRows, boards: _Boards) -> Device:
    found = boards.made_exact(chip)
    share = None
    if found and found.virtual:
        share = found.slice or _unlisted_slice(found.name, chip.first.name)
    return Device(
        chip.npu_id,
        chip.chip_id,
        chip.logic_id,
        chip.physical_id,
        chip.first.name,
        found and found.spec,
        share,
        chip.memory_bytes,
        found and found.cann_name,
        chip.health,
        chip.bus_id,
        chip.memory_used_bytes,
    )
