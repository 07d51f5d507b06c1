# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Reads the hardware lines that people fill in, such as "NPU: 910B3 x 8"."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ._detection import _advice, _may_mean
from ._detection_result import Detection, DetectionError, _can_be_one_chip
from ._key import _key
from ._names import _is_known, _unlisted_pattern, resolve
from ._pasted_tables import _is_cut
from ._report_phrases import (
    COUNT_WORDS,
    DOUBT_WORDS,
    FILLER_WORDS,
    HARDWARE_LABELS,
    LEADING_WORDS,
    NPU_LABELS,
    UNRELIABLE_NAMES,
    VENDOR_WORDS,
)
from ._tables import _AMBIGUOUS


def _any_of(words: list[str]) -> str:
    """A pattern for whole words. Chinese words need no space around them."""
    patterns = []
    for word in sorted(words, key=len, reverse=True):
        is_english = word.isascii() and word[0].isalpha()
        form = "(?<![a-z]){}s?(?![a-z])" if is_english else "{}"
        patterns.append(form.format(re.escape(word)))
    return f"(?i:{'|'.join(patterns) or '(?!)'})"


_LONGEST_LINE = 300
_LONGEST_RUN = 7  # of words that make one name
_VENDOR = _any_of(VENDOR_WORDS)
_LABEL_WORD = _any_of(NPU_LABELS + HARDWARE_LABELS + FILLER_WORDS + VENDOR_WORDS)
_NPU_LABEL = _any_of(NPU_LABELS)
_LABEL = _any_of(NPU_LABELS + HARDWARE_LABELS)
_DOUBT = _any_of(DOUBT_WORDS)
_BULLET = r"^(?:[-+*>#|\u2022 ]|[0-9]{1,2}[.)\u3001] ?)*"
_DECORATION = r"[*`\u3010\u3011\[\]]|</?[a-z]+>"
_BRACKETS = r"\([^()]*\)"
_NEXT_FIELD = r"[,;] ?(?=[^,;:()]{1,30}:)"
_WORD = f"{_VENDOR}|[0-9A-Za-z]+"
# What stands beside a name but is no part of it: memory, and a count of cards.
_ALONE = "(?<![0-9A-Za-z])"
_COUNT = "[0-9]{1,2}(?![0-9A-Za-z])"
_AMOUNT = (
    rf"{_ALONE}[0-9]{{1,4}} ?(?i:gi?b?)(?![0-9A-Za-z])"
    rf"|(?:[*\u00d7] ?|{_ALONE}[xX] ?|[xX]){_COUNT}"
    rf"|{_ALONE}[0-9]{{1,2}} ?(?:[*\u00d7xX](?! ?{_COUNT})|{_any_of(COUNT_WORDS)})"
)
# All that may stand before a name: listed words, numbers and plain punctuation.
_HARMLESS = (
    rf"{_any_of(LEADING_WORDS + COUNT_WORDS)}|{_LABEL_WORD}"
    r"|</?(?:b|i|em|strong|code|td)>"
    r"|[\s0-9*`'\",;:./+&|_)\]\u201c\u201d\u3001\u3002\u300c-\u3011-]"
    r"|[(\[](?! ?[)\]])"  # but no box without a tick
)


class _Line(NamedTuple):
    label: str
    value: str
    next_line: str


class _Unclear(Exception):
    """A line names a chip, but not surely this one."""


def stated_in(texts: list[str]) -> list[Detection]:
    """The one chip that the hardware lines name, if they all agree on it."""
    lines = dict.fromkeys(line for text in texts for line in _hardware_lines(text))
    try:
        names = dict.fromkeys(name for line in lines for name in _names_in(line))
    except _Unclear:
        return []
    answers = [
        Detection(resolve(name, "soc"), "stated", name)
        for name in names
        if not _advice(name)
    ]
    if names and not answers:
        name = next(iter(names))
        readings = " ".join(_AMBIGUOUS[_key(name)])
        raise DetectionError(
            f"the text has only {name!r}, which has two meanings: {readings}. "
            "The output of `npu-smi info` tells which it is"
        )
    if not all(_can_be_one_chip(*pair) for pair in itertools.combinations(answers, 2)):
        return []
    # A name with two meanings tells nothing, but it can contradict.
    if not all(_may_mean(it, answers[0]) for it in names if _advice(it)):
        return []
    return answers


def _hardware_lines(text: str) -> Iterator[_Line]:
    text = re.sub(r"<!--[^<>]{0,999}-->", "", unicodedata.normalize("NFKC", text))
    lines = [line for line in text.split("\n") if line.strip("> ")]
    for number, line in enumerate(lines):
        if len(line) > _LONGEST_LINE:
            continue
        following = [*lines[number + 1 : number + 3], "", ""]
        for field in re.split(_NEXT_FIELD, re.sub(_BULLET, "", line)):
            label, value = _label_and_value(field)
            if not _is_label(label) or _is_doubted(field.partition(":")[0]):
                continue
            if value.strip("*` "):
                yield _Line(label, value, following[0])
            elif not re.search(r"^[> ]*#|:|\[ \]", following[0]):  # it is a heading
                value = following[0].lstrip("> ")[:_LONGEST_LINE]
                yield _Line(label, value, following[1])


def _label_and_value(field: str) -> tuple[str, str]:
    if match := re.fullmatch(rf"((?:[^:|(]|{_BRACKETS})+)[:|](.*)", field):
        return re.sub(f"{_BRACKETS}|{_DECORATION}", " ", match[1]), match[2]
    if _is_label(heading := re.sub(f"{_BRACKETS}|{_DECORATION}", " ", field)):
        return heading, ""
    # With no colon it may be a sentence, so nothing but the chip may follow.
    match = re.fullmatch(rf"((?:{_DECORATION}|{_LABEL_WORD})+)(.*)", field)
    if match and _is_known(re.sub(_AMOUNT, " ", match[2])):
        return re.sub(_DECORATION, " ", match[1]), match[2]
    return "", ""


def _is_label(label: str) -> bool:
    """Whether it means the hardware. One other word, such as "target", spoils that."""
    if not re.search(_LABEL, label):
        return False
    return not re.search(r"[^\s/&_\u3001-]", re.sub(_LABEL_WORD, "", label))


def _is_doubted(label: str) -> bool:
    """As in "NPU (not used)". Brackets with a digit are a form's own example."""
    remarks = re.findall(r"\([^()0-9]*\)", label)
    return any(re.search(_DOUBT, remark) for remark in remarks)


def _names_in(line: _Line) -> Iterator[str]:
    """From left to right, each time the longest name."""
    if re.search(_DOUBT, line.value):
        return
    _check_amounts(line.value)
    value = re.sub(_AMOUNT, " , ", line.value)
    words = list(re.finditer(_WORD, value))
    is_about_npus = re.search(f"{_NPU_LABEL}|{_VENDOR}", f"{line.label} {value}")
    end = 0
    for position, first in enumerate(words):
        if first.start() < end:
            continue
        run = words[position : position + _LONGEST_RUN]
        candidates = (value[first.start() : last.end()] for last in reversed(run))
        if not (name := next(filter(_is_name, candidates), None)):
            # An unknown product may hold another family's generation.
            if re.match(f"{_VENDOR} ?[0-9]", value[first.start() :]):
                raise _Unclear
            continue
        if re.sub(_HARMLESS, "", value[end : first.start()]):
            raise _Unclear  # a word that we do not know may deny the name
        end = first.start() + len(name)
        _check_end(name, value[end:], line.next_line)
        has_vendor, key = re.match(_VENDOR, name), _key(name)
        if key.isdigit() and key in name:  # it could be any number
            is_chip = has_vendor or (is_about_npus and name == value.strip("*`| "))
        else:  # a nickname could be another maker's
            is_chip = is_about_npus or re.search("[0-9]{3}", key)
        if is_chip and key not in map(_key, UNRELIABLE_NAMES):
            yield name


def _check_amounts(text: str) -> None:
    """None may be zero, and the start of none may be the end of a name as well."""
    for amount in re.finditer(_AMOUNT, text):
        if re.findall("[0-9]+", amount[0]) == ["0"]:
            raise _Unclear
        before = re.search(r"[0-9A-Za-z][0-9A-Za-z_-]*$", text[: amount.start()])
        start = re.match("[0-9]+|[xX]", amount[0])
        if before and start:
            name = re.sub("^[0-9]{1,2}[xX]", "", before[0])  # a count may stand first
            if any(_is_on_record(name + it) for it in itertools.accumulate(start[0])):
                raise _Unclear


def _is_on_record(name: str) -> bool:
    return _is_known(name) and not _unlisted_pattern(_key(name))


def _is_name(text: str) -> bool:
    """A short number after a space is a count, and a pattern takes no loose word."""
    last = re.split("[-_ ]", text)[-1]
    if last == text or not _is_known(text):
        return _is_known(text)
    if re.search(" [0-9]{1,2}$", text):
        return False
    return _is_on_record(text) or bool(re.match("[0-9]..", last))


def _check_end(name: str, rest: str, next_line: str) -> None:
    goes_on = re.match(r"[-_](?:[0-9]|$)", rest)
    may_end_in_count = re.match(_any_of(COUNT_WORDS), rest) and _is_known(name[:-1])
    if goes_on or may_end_in_count or _is_cut(name + rest, next_line):
        raise _Unclear
    if not rest:  # the line may have been wrapped in or before a count
        _check_amounts(name + next_line[:_LONGEST_LINE])
