# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Reads npu-smi's output as people paste it: among other text, quoted or cut."""

from __future__ import annotations

import re

from ._detection_result import (
    Detection,
    DetectionError,
    _combined,
    _Mixed,
    _needed_board_query,
    _of_table,
)
from ._key import _key_and_template
from ._names import _is_known
from ._npu_smi import (
    _board_query,
    _columns_in,
    _Failure,
    _is_npu,
    _NoAnswer,
    _quote,
    _Row,
    _row_in,
    _without_terminal_codes,
)
from ._tables import _CANN_PREFIX, _CHIP_KIND_SINCE_NPU_SMI

# Characters of no width, and the fences of Markdown.
_NOISE = r"[\u200b-\u200d\u2060\ufeff]|```"
_LONGEST_LINE = 512
# `npu-smi info` has two rows for a chip. They may stand after a quote sign or a time.
_FIRST_ROW = r"\| ?([0-9]{1,9}) (\| )?([^ |]+) ?\| ?([A-Za-z]+) ?\|"
_SECOND_ROW = (
    r"\| ?(?:(?P<chip>[0-9]{1,9})(?: (?P<other_id>[0-9]{1,9}))?|\|) ?"
    r"\| ?(?:NA|(?P<bus>[0-9A-Fa-f]{4}:[0-9A-Fa-f:.]+)) ?\|(?:(?P<usage>[^|]*)\|)?"
)
_SECOND_HEADING = r"\| ?(?:Chip ?(\S*)|\|) ?\| ?Bus-Id ?\|([^|]*\|)?"
_BOARD_LINE = r"\b(NPU ID|NPU Name|Chip Name) ?: ?(?:[A-Za-z]+ )?(\S+)$"
_HEADING_OF_OTHER_ID = {"Device": "Chip Logic ID", "Phy-ID": "Chip Phy-ID"}
_TITLE = r"\bnpu-smi ([0-9]{1,3})\.\S{1,24} Version"
_HEALTH = ("ok", "warning", "alarm", "critical", "unknown")


class Chip:
    """One NPU in npu-smi's output.

    `layout` is "info", "mapping" (`info -m`) or "board". The ids are None where
    that layout does not give them.
    """

    def __init__(
        self,
        name: str,
        layout: str,
        npu_id: int | None = None,
        chip_id: int | None = None,
        logic_id: int | None = None,
        physical_id: int | None = None,
    ) -> None:
        self.name, self.layout = name, layout
        self.npu_id, self.chip_id = npu_id, chip_id
        self.logic_id, self.physical_id = logic_id, physical_id

    def __repr__(self) -> str:
        return f"Chip{(self.name, self.layout, self.npu_id, self.chip_id)}"


class _PastedRow(_Row):
    def __init__(self, name: str, ids: dict[str, int | None], layout: str) -> None:
        super().__init__(name, ids)
        self.layout = layout
        self.health: str | None = None
        self.bus_id: str | None = None
        self.memory_bytes: int | None = None
        self.memory_used_bytes: int | None = None
        self.board_npu_id: int | None = None  # the card that a board query was for


def parse_npu_smi(text: str) -> list[Chip]:
    """The NPUs that the output of `npu-smi info`, `info -m` or a board query lists.

    Other lines are passed over, so the text may be all that a terminal showed. So is
    a name that line wrapping may have cut.
    """
    columns = ("NPU ID", "Chip ID", "Chip Logic ID", "Chip Phy-ID")
    return [
        Chip(row.name, row.layout, *map(row.ids.get, columns))
        for row in _pasted_rows(text)
    ]


def _pasted_rows(text: str) -> list[_PastedRow]:
    lines = [line[:_LONGEST_LINE] for line in _pasted_lines(text)]
    with_next = list(zip(lines, [*lines[1:], ""]))
    by_line = {**_mapping_rows(with_next), **_info_rows(lines)}
    rows = [by_line[number] for number in sorted(by_line)] + _boards(with_next)
    return [row for row in rows if _is_npu(row.name)]


def _pasted_lines(text: str) -> list[str]:
    """With single spaces between their words."""
    plain = re.sub(_NOISE, "", _without_terminal_codes(text)).replace("\uff1a", ":")
    return [" ".join(line.split()) for line in plain.splitlines()]


def _kind_of_names(texts: tuple[str, ...]) -> str:
    """That of npu-smi's names in these texts. It depends on the version."""
    titles = re.findall(_TITLE, " ".join(" ".join(texts).split()))
    is_old = titles and max(map(int, titles)) < _CHIP_KIND_SINCE_NPU_SMI
    return "soc" if is_old else "chip"


def _is_cut(name: str, next_line: str) -> bool:
    """Whether this name is unfinished, or the next line would make it another."""
    if name.endswith(("-", "_")):  # no whole name ends so
        return True
    rest = re.split(r"[^\w -]", next_line.lstrip("># "), maxsplit=1)[0]
    before, after = _key_and_template(name), _key_and_template(name + rest)
    # Any words would pass for more of a slice's template, but a wrapped end is one.
    differs = before[0] != after[0] or (before != after and " " not in rest)
    return differs and _is_known(name + rest)


def _info_rows(lines: list[str]) -> dict[int, _PastedRow]:
    """The chips of `npu-smi info`, by their line."""
    rows = {}
    heading = ("", "")  # of a second row's other id, and of its last cell
    waiting = None  # the chip of the last line, if that was a first row
    for number, line in enumerate(lines):
        if not line.strip("> "):
            continue
        if waiting:
            _add_second_row(waiting, line, *heading)
        if match := re.search(_SECOND_HEADING, line):
            heading = match[1] or "", match[2] or ""
        if waiting := _first_row(line):
            rows[number] = waiting
    return rows


def _first_row(line: str) -> _PastedRow | None:
    if not (match := re.search(_FIRST_ROW, line)):
        return None
    npu_id, bar, name, health = match.groups()
    is_healthy = health.lower() in _HEALTH
    # Other tables have a number or word there, and Markdown's have the bar.
    if bar:
        is_chip = is_healthy and _is_known(name)
    else:
        is_chip = is_healthy or not (name.isdigit() or name.isalpha())
    row = _PastedRow(name, {"NPU ID": int(npu_id)}, "info")
    row.health = health
    return row if is_chip else None


def _add_second_row(row: _PastedRow, line: str, other_id: str, usage: str) -> None:
    """`other_id` and `usage` are from the heading, and empty where that is lost."""
    if not (match := re.search(_SECOND_ROW, line)):
        return
    if match["chip"]:
        row.ids["Chip ID"] = int(match["chip"])
    else:
        row.ids["Slot ID"] = None  # as in `info -m`, this marks one chip for each id
    if match["other_id"] and other_id in _HEADING_OF_OTHER_ID:
        row.ids[_HEADING_OF_OTHER_ID[other_id]] = int(match["other_id"])
    row.bus_id = match["bus"] and match["bus"].lower()
    # The load, then pairs of used and total MB. The last pair is the device's memory.
    cell = (match["usage"] or "").strip()
    pairs = re.fullmatch(r"\S+(?: ([0-9]{1,9}) ?/ ?([0-9]{1,9})){1,2}", cell)
    if pairs and (not usage or cell.count("/") == usage.count("(MB)")):
        used, total = (int(it) * 2**20 for it in pairs.groups())
        if total:  # npu-smi prints 0 / 0 where its query failed
            row.memory_used_bytes, row.memory_bytes = used, total


def _mapping_rows(lines: list[tuple[str, str]]) -> dict[int, _PastedRow]:
    """The chips of `npu-smi info -m`, by their line."""
    rows = {}
    columns: list[str] = []
    is_in_table = has_row = False
    for number, (line, next_line) in enumerate(lines):
        if heading := _columns_in(line):
            columns, is_in_table, has_row = heading, True, False
            continue
        row = _row_at_end_of(line, columns)
        if not row or not re.fullmatch(r"\w[\w-]*", row.name):
            is_in_table = is_in_table and not has_row
            continue
        has_row = True
        # Away from its heading, a row is known only by the words in it.
        word, name = line.split()[-2:]
        has_prefix = word.startswith(_CANN_PREFIX) or name.startswith(_CANN_PREFIX)
        has_type = columns and word.isalpha() and _is_known(name)
        if (is_in_table or has_prefix or has_type) and not _is_cut(name, next_line):
            rows[number] = _PastedRow(name, row.ids, "mapping")
    return rows


def _row_at_end_of(line: str, columns: list[str]) -> _Row | None:
    """A quote sign or a time may come first. With no heading, only one id is known."""
    words = line.replace(">", " ").split()
    if len(words) < 4:
        return None
    name_length = 2 if words[-2].isalpha() else 1
    if columns:
        return _row_in(words[-len(columns) - name_length :], columns)
    for count in (4, 3):
        unnamed = ["NPU ID", *[f"id {it}" for it in range(1, count)]]
        if row := _row_in(words[-count - name_length :], unnamed):
            return _Row(row.name, {"NPU ID": row.ids["NPU ID"]})
    return None


def _boards(lines: list[tuple[str, str]]) -> list[_PastedRow]:
    boards: list[dict[str, tuple[str, str]]] = [{}]
    for line, next_line in lines:
        if match := re.search(_BOARD_LINE, line):
            if match[1] in boards[-1]:
                boards.append({})
            boards[-1][match[1]] = match[2], next_line
    rows = []
    for board in boards:
        name, after_name = board.get("Chip Name", ("", ""))
        npu_name, after_npu_name = board.get("NPU Name", ("", ""))
        if name and not _is_cut(name, after_name):
            whole = f"{name}_{npu_name}" if npu_name[:1].isdigit() else name
            is_cut = whole != name and _is_cut(whole, after_npu_name)
            rows.append(_PastedRow(name if is_cut else whole, {}, "board"))
            npu_id, _ = board.get("NPU ID", ("", ""))
            if re.fullmatch("[0-9]{1,9}", npu_id):
                rows[-1].board_npu_id = int(npu_id)
    return rows


def _of_pasted(texts: tuple[str, ...], others: list[Detection]) -> Detection:
    """One answer for a machine, from npu-smi's tables in the texts and from others."""
    rows = [row for text in texts for row in _pasted_rows(text)]
    try:
        found = _of_layouts(rows, others, texts)
    except _NoAnswer as silence:
        raise DetectionError(f"the text {silence}") from silence.__cause__
    if addresses := _needed_board_query(found):
        ids = next((row.ids for row in rows if row.ids.get("NPU ID") is not None), {})
        npu_id = ids.get("NPU ID", "<NPU ID>")
        query = _board_query(npu_id, ids.get("Chip ID"), addresses)
        found.error = f"To see which SoC it is, run: npu-smi {' '.join(query)}"
    return found


def _of_layouts(
    rows: list[_PastedRow], others: list[Detection], texts: tuple[str, ...]
) -> Detection:
    text, kind = "\n".join(texts), _kind_of_names(texts)
    answers, failure = [], _Failure(f"names no chip: {_quote(text)}")
    for layout in dict.fromkeys(row.layout for row in rows):
        names = [row.name for row in rows if row.layout == layout]
        try:
            answers.append(_of_table(names, kind))
        except _Failure as error:
            if isinstance(error, _Mixed) or error.__cause__:
                raise
            failure = error  # a masked name, which another layout may show
    if not answers + others:
        raise failure
    return _combined(answers + others)
