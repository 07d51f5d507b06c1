# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Finds the machine's chip in a bug report."""

from __future__ import annotations

import re

from ._detection_result import Detection
from ._hardware_lines import stated_in
from ._names import _is_known, resolve
from ._pasted_tables import (
    _is_cut,
    _kind_of_names,
    _of_pasted,
    _pasted_lines,
    _pasted_rows,
)
from ._report_phrases import ERROR_LOGS, PCI_VENDOR, REPORTS
from ._tables import _PCI_IDS


def detect_from(*outputs: str) -> Detection:
    """The SoC, or else the family, that a bug report shows. It does no I/O.

    What a tool says of the machine counts first, then an error log, and last a line
    that a person filled in.
    """
    texts = ["\n".join(_pasted_lines(output)) for output in outputs]
    answers = _answers_in(texts, REPORTS)
    if not answers and not any(map(_lists_a_chip, texts)):
        answers = _answers_in(texts, ERROR_LOGS) or stated_in(texts)
    return _of_pasted(outputs, answers)


def _lists_a_chip(text: str) -> bool:
    """An unknown chip counts, and so does a broken row. A masked name does not."""
    names = [row.name for row in _pasted_rows(text)]
    names += filter(_is_known, re.findall(r"\| ?[0-9]{1,9} ([\w-]+)", text))
    return any(_is_known(name) or re.search("[0-9]", name) for name in names)


def _answers_in(
    texts: list[str], phrases: list[tuple[str, str, list[str]]]
) -> list[Detection]:
    answers, kind_of_chips = [], _kind_of_names(tuple(texts))
    for source, kind, pieces in phrases:
        kind = kind_of_chips if kind == "chip" else kind
        pattern = re.compile("".join(pieces), re.MULTILINE)
        is_pci = "device" in pattern.groupindex
        matches = [match for text in texts for match in pattern.finditer(text)]
        names = dict.fromkeys(map(_pci_family if is_pci else _name, matches))
        for name in filter(None, names):
            spec = resolve(name, "family" if is_pci else kind)
            answers.append(Detection(spec, source, name))
    return answers


def _pci_family(match: re.Match[str]) -> str | None:
    vendor = match.groupdict().get("vendor", PCI_VENDOR)
    return _PCI_IDS.get(f"{vendor}:{match['device']}".lower())


def _name(match: re.Match[str]) -> str | None:
    end = match.end("name")
    name, rest = match["name"], match.string[end : end + 80]
    is_cut = _is_cut(name, rest[1:] if rest.startswith("\n") else "")
    if (part := match.groupdict().get("part")) and _is_known(f"{name}_{part}"):
        name = f"{name}_{part}"
    return name if _is_known(name) and not is_cut else None
