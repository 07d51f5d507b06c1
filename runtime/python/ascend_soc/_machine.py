# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Asks the hardware: npu-smi, ACL and the PCI bus."""

from __future__ import annotations

import os
import sys
import time

from ._detection_result import (
    Detection,
    DetectionError,
    _combined,
    _Mixed,
    _needed_board_query,
    _of_table,
    _read,
    _socs_among,
)
from ._npu_smi import (
    _chips_in,
    _Failure,
    _NoAnswer,
    _NpuSmi,
    _quote,
    _Row,
    _run,
    _time_limit,
)
from ._tables import _PCI_IDS

_PCI_FOLDER = "/sys/bus/pci/devices"
# The runtime starts with the call, and can break a process that forks later.
_ACL_PROGRAM = """
import ctypes
try:
    soc_name = ctypes.CDLL("libascendcl.so").aclrtGetSocName
except (OSError, AttributeError) as error:
    print("\\nno-soc:", error)
else:
    soc_name.restype = ctypes.c_char_p
    name = soc_name()
    print("\\nsoc: " + name.decode() if name else "\\nno-soc: no device", flush=True)
"""


class _Machine:
    """The hardware's sources. Each is asked at most once."""

    def __init__(
        self,
        timeout: float | None,
        pci_folder: str | os.PathLike[str] = _PCI_FOLDER,
    ) -> None:
        self.timeout, self.pci_folder = timeout, pci_folder
        self.deadline: float | None = None  # for all programs together
        self.answers: dict[str, Detection | _NoAnswer] = {}

    def ask(self, source: str) -> Detection:
        if source not in self.answers:
            ways = {"npu-smi": self.npu_smi, "acl": self.acl, "pci": self.pci}
            try:
                self.answers[source] = ways[source]()
            except _NoAnswer as silence:
                self.answers[source] = silence
        if isinstance(answer := self.answers[source], _NoAnswer):
            raise answer
        return answer

    def npu_smi(self) -> Detection:
        npu_smi = _NpuSmi()
        if not npu_smi.lock.acquire(blocking=self.deadline is None):
            raise _Failure("is busy")
        try:
            rows = _chips_in(*npu_smi.ask(["info", "-m"], self.seconds()))
            listed = _of_table([row.name for row in rows], "chip")
            return self.with_boards(listed, npu_smi, rows)
        finally:
            npu_smi.lock.release()

    def with_boards(
        self, listed: Detection, npu_smi: _NpuSmi, rows: list[_Row]
    ) -> Detection:
        """The listed chips, made exact by board queries if they need that."""
        if not (addresses := _needed_board_query(listed)):
            return listed
        try:
            names = npu_smi.board_names(rows, addresses, self.seconds).values()
            if socs := _socs_among(names, listed):
                return _combined([_combined([soc, listed]) for soc in socs])
            cause = ", ".join(map(repr, dict.fromkeys(names)))
        except _Failure as failure:
            cause = str(failure)
        listed.error = f"npu-smi's board query names no SoC: {cause}"
        return listed

    def acl(self) -> Detection:
        # In a frozen or embedding program, that would start the program itself again.
        name = os.path.basename(sys.executable or "").lower()
        if getattr(sys, "frozen", False) or not name.startswith(("python", "pypy")):
            raise _NoAnswer("not asked: this program has no Python to start for it")
        # The runtime may crash as it ends, so the status does not count.
        output, _status = _run(
            [sys.executable, "-I", "-c", _ACL_PROGRAM], self.seconds()
        )
        for line in output.splitlines():
            tag, _, text = line.partition(": ")
            if tag == "soc":
                return _read(text, "soc", "acl")
            if tag == "no-soc":
                raise _NoAnswer(text)
        raise _Failure(f"gives no name: {_quote(output)}")

    def pci(self) -> Detection:
        from pathlib import Path

        npus = set()
        for path in Path(self.pci_folder).glob("*/vendor"):
            try:
                ids = [path.read_text(), path.with_name("device").read_text()]
            except OSError:
                continue  # a container may hide a device
            npus |= {":".join(it.strip()[len("0x") :] for it in ids)} & set(_PCI_IDS)
        names = sorted({name for it in npus if (name := _PCI_IDS[it])})
        if len(names) > 1:
            raise _Mixed(f"shows different families: {', '.join(names)}")
        if names:
            return _read(names[0], "family", "pci")
        if npus:
            raise _Failure(f"shows an NPU of an unknown family: {min(npus)}")
        raise _NoAnswer("shows no NPU")

    def seconds(self) -> float:
        """How long the next program may take."""
        try:
            seconds = _time_limit() if self.timeout is None else self.timeout
        except RuntimeError as error:
            raise DetectionError(str(error)) from None
        if self.deadline is None:
            return seconds
        return max(0, min(seconds, self.deadline - time.monotonic()))
