# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Runs npu-smi, and reads its list of chips and its board query."""

from __future__ import annotations

import _thread
import os
import time

from ._tables import _OTHER_CHIPS

# What npu-smi prints, once `_lines` has left single spaces between its words.
_LIST_HEADING = r"NPU ID ((?:\S+ (?:Logic ID|Phy-ID|ID) )+)Chip Name"
_LIST_ROW = r"(?P<ids>(?:(?:-?[0-9]{1,9}|-) ){COUNT})(?:[A-Za-z]+ )?(?P<name>\S+)$"
_BOARD_LINE = r"\b(NPU ID|NPU Name|Chip Name) ?: ?(?:[A-Za-z]+ )?(\S+)$"
_TERMINAL_CODE = r"\x1b[(\[][0-9;?]*[A-Za-z]"
_MOST_OUTPUT_BYTES = 2**18

# npu-smi must not run from two threads at once. A forked child needs a new lock.
_LOCK_OF_PROCESS: dict[int, _thread.LockType] = {}


class _NoAnswer(Exception):
    """A source shows no sign of an NPU."""


class _Failure(_NoAnswer):
    """A source is there, but names no NPU that we know."""


class _Row:
    """A chip in one of npu-smi's tables. Its ids are by the heading of their column."""

    def __init__(self, name: str, ids: dict[str, int | None]) -> None:
        self.name, self.ids = name, ids

    @property
    def is_npu(self) -> bool:
        return self.name.lower() not in _OTHER_CHIPS

    def board_query(self, addresses: str) -> list[str]:
        """The arguments that ask about this "chip", or about its "card"."""
        card = ["info", "-t", "board", "-i", str(self.ids.get("NPU ID", "<NPU ID>"))]
        chip = ["-c", str(self.ids.get("Chip ID") or 0)]
        return card + chip if addresses == "chip" else card


class _NpuSmi:
    """This machine's npu-smi. Each question may take some seconds."""

    def __init__(self, may_wait: bool = True) -> None:
        import shutil

        folders = [*os.get_exec_path(), "/usr/local/bin", "/usr/local/sbin"]
        path = os.pathsep.join(folders)
        # One that cannot be run counts too, since its failure says why.
        found = (shutil.which("npu-smi", mode, path) for mode in (os.X_OK, os.F_OK))
        if not (program := next(filter(None, found), None)):
            raise _NoAnswer("not installed")
        self.program, self.may_wait = program, may_wait

    def ask(self, arguments: list[str], seconds: float) -> tuple[str, str]:
        """What it prints, and a quotation of that and its status for a message."""
        lock = _LOCK_OF_PROCESS.setdefault(os.getpid(), _thread.allocate_lock())
        if not lock.acquire(self.may_wait):
            raise _Failure("is busy")
        try:
            output, status = _run([self.program, *arguments], seconds)
        finally:
            lock.release()
        # A wrapper script reports a signal as a status from 129 on.
        if status < 0 or 128 < status < 160:
            raise _Failure(f"was killed by a signal, after {_quote(output)}")
        # Any other status says little: some failures exit with 0, and the reverse.
        return output, f"{_quote(output)} (exit status {status})"

    def chips(self, seconds: float) -> list[_Row]:
        """The NPUs of `info -m`. There is at least one."""
        output, quotation = self.ask(["info", "-m"], seconds)
        columns: list[str] = []
        rows: list[_Row] = []
        for line in _lines(output):
            if heading := _columns_in(line):
                columns, rows = heading, []
            elif (row := _row_in(line, columns)) and row.is_npu:
                rows.append(row)
        if not rows:
            raise _Failure(f"names no chip: {quotation}")
        return rows

    def board_name(self, chip: _Row, addresses: str, seconds: float) -> str:
        """The name of a chip whose row has only that of its family."""
        import re

        output, quotation = self.ask(chip.board_query(addresses), seconds)
        matches = (re.search(_BOARD_LINE, line) for line in _lines(output))
        board = {match[1]: match[2] for match in matches if match}
        name = _joined(board.get("Chip Name", chip.name), board.get("NPU Name", ""))
        if name == chip.name:
            raise _Failure(quotation)
        return name


def _lines(output: str) -> list[str]:
    import re

    plain = re.sub(_TERMINAL_CODE, "", output)
    return [" ".join(line.split()) for line in plain.splitlines()]


def _columns_in(line: str) -> list[str]:
    """The headings of the ids, if this is the first line of `info -m`."""
    import re

    match = re.search(_LIST_HEADING, line)
    return ["NPU ID", *re.findall(r"\S.*?ID", match[1])] if match else []


def _row_in(line: str, columns: list[str], before: str = "^") -> _Row | None:
    """A line of `info -m`. `before` is a pattern for what may precede it."""
    import re

    pattern = _LIST_ROW.replace("COUNT", str(len(columns) or "3,4"))
    if not (match := re.search(before + pattern, line)):
        return None
    ids = [None if it == "-" else int(it) for it in match["ids"].split()]
    headings = enumerate(columns or ["NPU ID"])
    return _Row(match["name"], {heading: ids[column] for column, heading in headings})


def _joined(chip_name: str, npu_name: str) -> str:
    """The board query gives a SoC's name in two parts. A word, as NA, is no part."""
    return f"{chip_name}_{npu_name}" if npu_name[:1].isdigit() else chip_name


def _time_limit(error_type: type[Exception]) -> int:
    """The seconds that a program may take."""
    import re

    text = os.environ.get("ASCEND_SOC_TIMEOUT") or "30"
    if not re.fullmatch("[1-9][0-9]{0,5}", text):
        cause = "ASCEND_SOC_TIMEOUT is not whole seconds from 1 to 999999"
        raise error_type(f"{cause}: {text}")
    return int(text)


def _run(command: list[str], seconds: float) -> tuple[str, int]:
    """All that a program prints, and its exit status."""
    import selectors
    from subprocess import DEVNULL, PIPE, STDOUT, Popen, TimeoutExpired

    deadline, output = time.monotonic() + seconds, b""
    try:
        process = Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT)
    except OSError as error:
        raise _Failure(f"cannot start: {error}") from None
    assert process.stdout
    try:
        with process.stdout as pipe, selectors.DefaultSelector() as selector:
            selector.register(pipe, selectors.EVENT_READ)
            while time.monotonic() < deadline:
                # A child of the program may keep the pipe open after it has ended.
                has_ended = process.poll() is not None
                if selector.select(0 if has_ended else 0.05):
                    if not (chunk := os.read(pipe.fileno(), _MOST_OUTPUT_BYTES)):
                        break
                    output += chunk
                    if len(output) > _MOST_OUTPUT_BYTES:
                        raise _Failure("prints without end")
                elif has_ended:
                    break
            status = process.wait(max(0, deadline - time.monotonic()))
    except TimeoutExpired:
        raise _Failure(f"timed out after {seconds:g} s") from None
    finally:
        process.kill()
        process.wait()
    return output.decode(errors="replace"), status


def _quote(output: str) -> str:
    """The end of an output, on one line."""
    return repr(" ".join(output[-2000:].split())[-500:])
