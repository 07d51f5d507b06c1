# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Runs npu-smi, and reads its list of chips and its board query."""

from __future__ import annotations

import _thread
import os
import time
from collections.abc import Callable

from ._tables import _OTHER_CHIPS

_MOST_OUTPUT_BYTES = 2**18
_USUAL_COLUMNS = ["NPU ID", "Chip ID", "Chip Logic ID"]
_LOCK_OF_PROCESS: dict[int, _thread.RLock] = {}


class _NoAnswer(Exception):
    """A source shows no sign of an NPU."""


class _Failure(_NoAnswer):
    """A source is there, but names no NPU that we know."""


class _TimeOut(_Failure):
    """A program did not end in time."""


class _Row:
    """A chip in one of npu-smi's tables. Its ids are by the heading of their column."""

    def __init__(self, name: str, ids: dict[str, int | None]) -> None:
        self.name, self.ids = name, ids


class _NpuSmi:
    """This machine's npu-smi. Each question may take some seconds."""

    def __init__(self) -> None:
        import shutil  # only now, since it would slow down every program's start

        folders = [*os.get_exec_path(), "/usr/local/bin", "/usr/local/sbin"]
        path = os.pathsep.join(folders)
        # One that cannot be run counts too, since its failure says why.
        found = (shutil.which("npu-smi", mode, path) for mode in (os.X_OK, os.F_OK))
        if not (program := next(filter(None, found), None)):
            raise _NoAnswer("not installed")
        self.program = program
        # It must not run from two threads at once. A forked child needs a new lock.
        self.lock = _LOCK_OF_PROCESS.setdefault(os.getpid(), _thread.RLock())

    def ask(self, arguments: list[str], seconds: float) -> tuple[str, str]:
        """What it prints, and a quotation of that and its status for a message."""
        with self.lock:
            output, status = _run([self.program, *arguments], seconds)
        # A wrapper script reports a signal as a status from 129 on.
        if status < 0 or 128 < status < 160:
            raise _Failure(f"was killed by a signal, after {_quote(output)}")
        # Any other status says little: some failures exit with 0, and the reverse.
        return output, f"{_quote(output)} (exit status {status})"

    def board_names(
        self,
        chips: list[_Row],
        addresses: str,
        seconds: Callable[[], float],
    ) -> dict[int | None, str]:
        """By NPU ID, the names of chips whose rows have only that of their family.

        Where the query addresses a card, each is asked, since cards can be mixed. It
        fails only if no query answers.
        """
        asked = chips if addresses == "card" else chips[:1]
        names, failures = {}, []
        for npu_id, chip in {chip.ids["NPU ID"]: chip for chip in asked}.items():
            try:
                names[npu_id] = self._board_name(chip, addresses, seconds())
            except _Failure as failure:
                failures.append(failure)
                if isinstance(failure, _TimeOut):
                    break
        if not names:
            raise failures[-1]
        return names

    def _board_name(self, chip: _Row, addresses: str, seconds: float) -> str:
        query = _board_query(chip.ids["NPU ID"], chip.ids.get("Chip ID"), addresses)
        output, quotation = self.ask(query, seconds)
        chip_names = {it for it in _values(output, "Chip Name") if _is_npu(it)}
        npu_names = {it for it in _values(output, "NPU Name") if it[0].isdigit()}
        if len(chip_names) > 1 or len(npu_names) > 1:  # the blocks of two boards
            raise _Failure(quotation)
        name = "_".join([*(chip_names or [chip.name]), *npu_names])
        if name == chip.name:
            raise _Failure(quotation)
        return name


def _chips_in(output: str, quotation: str) -> list[_Row]:
    """The NPUs in the last table of `info -m`. There is at least one."""
    columns = _USUAL_COLUMNS
    rows: list[_Row] = []
    for words in map(str.split, output.splitlines()):
        if heading := _columns_in(" ".join(words)):
            columns, rows = heading, []
        elif (row := _row_in(words, columns)) and _is_npu(row.name):
            rows.append(row)
    if not rows:
        raise _Failure(f"names no chip: {quotation}")
    return rows


def _columns_in(line: str) -> list[str]:
    """The headings of the ids, if this is the first line of `info -m`."""
    headings, end, _ = line.partition("NPU ID ")[2].partition("ID Chip Name")
    return ["NPU ID", *(f"{it}ID" for it in headings.split("ID "))] if end else []


def _row_in(words: list[str], columns: list[str]) -> _Row | None:
    """A row of `info -m` is its ids, perhaps the chip's type, and its name."""
    cells = {heading: words[at] for at, heading in enumerate(columns[: len(words)])}
    has_name = len(words) - len(columns) in (1, 2)
    if not has_name or not all(_is_id(it, cells[it]) for it in cells):
        return None
    ids = {heading: None if it == "-" else int(it) for heading, it in cells.items()}
    return _Row(words[-1], ids)


def _is_id(heading: str, word: str) -> bool:
    if heading == "Chip ID":  # it has one digit, so that a date starts no row
        return len(word) == 1 and word.isdecimal()
    digits = word[1:] if word.startswith("-") else word
    return word == "-" or (digits.isdecimal() and len(digits) < 10)


def _is_npu(name: str) -> bool:
    return name.lower() not in _OTHER_CHIPS


def _board_query(npu_id: object, chip_id: int | None, addresses: str) -> list[str]:
    """The arguments that ask about a "chip", or about its "card"."""
    card = ["info", "-t", "board", "-i", str(npu_id)]
    return [*card, "-c", str(chip_id or 0)] if addresses == "chip" else card


def _values(output: str, label: str) -> list[str]:
    """The last word of each line like `label : value`."""
    lines = [line.replace(":", " ", 1).split() for line in output.splitlines()]
    return [words[-1] for words in lines if words[:2] == label.split() and words[2:]]


def _time_limit() -> int:
    """The seconds that a program may take."""
    text = os.environ.get("ASCEND_SOC_TIMEOUT") or "30"
    if not (text.isascii() and text.isdigit() and text[0] != "0" and len(text) < 7):
        cause = "ASCEND_SOC_TIMEOUT is not whole seconds from 1 to 999999"
        raise RuntimeError(f"{cause}: {text}")
    return int(text)


def _run(command: list[str], seconds: float) -> tuple[str, int]:
    """All that a program prints, and its exit status."""
    import selectors  # these too are imported only when they are needed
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
        raise _TimeOut(f"timed out after {seconds:g} s") from None
    finally:
        process.kill()
        process.wait()
    return _without_terminal_codes(output.decode(errors="replace")), status


def _quote(output: str) -> str:
    """The end of an output, on one line."""
    return repr(" ".join(output[-2000:].split())[-500:])


def _without_terminal_codes(text: str) -> str:
    """Such a code is an escape, a bracket, any numbers, and a letter.

    This is a loop because some projects forbid `re`, and enum files have this code.
    """
    first, *others = text.split("\x1b")
    kept = [first]
    for piece in others:
        rest = piece[1:].lstrip("0123456789;?")
        is_code = piece[:1] in ("(", "[") and rest[:1].isascii() and rest[:1].isalpha()
        kept.append(rest[1:] if is_code else f"\x1b{piece}")
    return "".join(kept)
