# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""The result of a detection, its errors, and how several answers become one."""

from __future__ import annotations

from collections.abc import Iterable

from ._key import _key, _key_and_template
from ._names import (
    UnsupportedNameError,
    _is_known,
    _unlisted_pattern,
    resolve,
)
from ._npu_smi import _Failure
from ._records import Spec, UnknownNameError
from ._slices import Slice, _slice
from ._spelling import _spelt
from ._tables import _BOARD_QUERIES


class DetectionError(RuntimeError):
    """The SoC could not be told. The message says what each source answered."""


class NoDeviceError(DetectionError):
    """Nothing suggests an NPU."""


class WrongHardwareError(DetectionError):
    """The machine has another chip than the program needs."""


class _Mixed(_Failure):
    """A source shows chips that are not all of one family."""


class Detection:
    """What was found, and how."""

    spec: Spec
    source: str
    "The source that gave the answer."
    name: str
    "What that source said."
    cann_name: str | None
    "What CANN calls the SoC, even if it is not on record; None for a family."
    unlisted: bool
    "Whether the name is that of a SoC which is not on record."
    virtual: bool
    "Whether the device is a slice, with less than the chip's record says."
    slice: Slice | None
    "The size of that slice, if it is on record."
    error: str | None
    "Why only the family is known, if there is more to say."

    __slots__ = (*__annotations__, "_is_mixed")

    def __init__(self, spec: Spec, source: str, name: str) -> None:
        key, template = _key_and_template(name)
        pattern = None if spec.soc else _unlisted_pattern(key)
        self.spec, self.source, self.name = spec, source, name
        self.cann_name = spec.soc.value if spec.soc else None
        if pattern:
            self.cann_name = _spelt(name, pattern)
        self.unlisted = bool(pattern)
        self.virtual = bool(template)
        self.slice = _slice(spec, template) if template else None
        self.error = None
        self._is_mixed = False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Detection) and all(
            getattr(self, it) == getattr(other, it) for it in self.__slots__
        )

    def __hash__(self) -> int:
        return hash((self.spec, self.source))

    def __repr__(self) -> str:
        kind = "slice of " if self.virtual else ""
        return f"<Detection: {kind}{_described(self)}, from {self.source}>"


def _described(found: Detection) -> str:
    return found.cann_name or f"family {found.spec.family}"


def _read(name: str, kind: str, source: str) -> Detection:
    try:
        return Detection(resolve(name, kind), source, name)
    except UnknownNameError as error:
        raise _Failure(f"gives an {error}") from None
    except UnsupportedNameError as error:
        raise _Failure(str(error)) from error


def _of_table(names: list[str], kind: str) -> Detection:
    """One answer for the chips in a table of npu-smi's."""
    names = list(dict.fromkeys(names))
    try:
        listed = [_read(name, kind, "npu-smi") for name in names]
    except _Failure as error:
        if len(names) == 1:
            raise
        raise _Mixed(f"lists different chips: {', '.join(names)}") from error.__cause__
    chips = {it.cann_name or _key(it.name) for it in listed}
    return _merged(listed, listed[0], is_mixed=len(chips) > 1)


def _combined(answers: list[Detection]) -> Detection:
    """The most exact of several answers about one machine."""
    best = max(answers, key=lambda it: (bool(it.cann_name), it.source != "pci"))
    is_mixed = _are_different_socs(answers) or any(it._is_mixed for it in answers)
    return _merged(answers, best, is_mixed)


def _are_different_socs(answers: list[Detection]) -> bool:
    return len({_key(it.cann_name) for it in answers if it.cann_name}) > 1


def _can_be_one_chip(one: Detection, other: Detection) -> bool:
    is_one_family = one.spec.family is other.spec.family
    return is_one_family and not _are_different_socs([one, other])


def _merged(answers: list[Detection], best: Detection, is_mixed: bool) -> Detection:
    """The best answer, with what the others add; for different chips, their family."""
    names = ", ".join(dict.fromkeys(it.name for it in answers))
    if len({it.spec.family for it in answers}) > 1:
        raise _Mixed(f"lists different chips: {names}")
    sliced = [it for it in answers if it.virtual]
    if is_mixed:
        best = Detection(best.spec.family.spec, best.source, names)
        best.error, best._is_mixed = f"The machine has different chips: {names}", True
    is_one_size = len({it.slice for it in sliced}) == 1 and not is_mixed
    best.slice = sliced[0].slice if is_one_size else None
    best.virtual = bool(sliced)
    return best


def _needed_board_query(found: Detection) -> str | None:
    """What the query addresses that names the SoC, where npu-smi's tables do not."""
    if found.cann_name or found._is_mixed:
        return None
    return _BOARD_QUERIES.get(found.spec.family)


def _socs_among(names: Iterable[str], listed: Detection) -> list[Detection]:
    """Of the names from board queries, the SoCs that a listed chip can be."""
    socs = []
    for name in sorted(set(names)):
        if _key(name).startswith(_key(listed.name)) and _is_known(name):
            try:
                socs.append(_read(name, "chip", "npu-smi"))
            except _Failure:
                continue  # it is of a family that this file leaves out
    return [it for it in socs if it.cann_name and it.spec.family is listed.spec.family]
