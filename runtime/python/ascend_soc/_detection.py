# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Which SoC was chosen, or is in this machine: the order and rules of the sources."""

from __future__ import annotations

import os
import time

from ._detection_result import (
    Detection,
    DetectionError,
    NoDeviceError,
    WrongHardwareError,
    _can_be_one_chip,
    _described,
    _merged,
    _Mixed,
)
from ._key import _key, _key_and_template
from ._machine import _PCI_FOLDER, _Machine
from ._names import UnsupportedNameError, _families_of, resolve
from ._npu_smi import _Failure, _NoAnswer
from ._settings import _setting, _stated_kind
from ._tables import _ADVICE, _FAMILIES_OF_AMBIGUOUS, _SETTINGS, _SLICE_KINDS

_HARDWARE = ("npu-smi", "acl", "pci")
SOURCES = (*_SETTINGS, *_HARDWARE)
_REMEDY = "set SOC_VERSION to the SoC's name"
_SECONDS_TO_CROSS_CHECK = 3


def detect(
    sources: tuple[str, ...] | list[str] = SOURCES,
    *,
    kind: str | None = None,
    timeout: float | None = None,
    pci_folder: str | os.PathLike[str] = _PCI_FOLDER,
) -> Detection:
    """The SoC that a setting has chosen, or else this machine's: what builds want.

    `kind` is "soc" or "family", for a setting with two meanings. By default it is
    ASCEND_SOC_KIND's. `timeout` is the seconds that a program may take: by default
    those of ASCEND_SOC_TIMEOUT, or 30.
    """
    import warnings

    if not sources or not set(sources) <= set(SOURCES):
        raise ValueError(f"sources are some of {SOURCES}, not {sources!r}")
    try:
        kind = _stated_kind(kind)
    except RuntimeError as error:
        raise DetectionError(str(error)) from None
    search = _Search(tuple(sources), _Machine(timeout, pci_folder), kind)
    found = search.run()
    if found.source in _SETTINGS:
        search.doubt_setting(found)
    for doubt in search.doubts:
        warnings.warn(doubt, stacklevel=2)
    return found


def detect_hardware(
    *, timeout: float | None = None, pci_folder: str | os.PathLike[str] = _PCI_FOLDER
) -> Detection:
    """The SoC that is in this machine. No setting is read."""
    return _Search(_HARDWARE, _Machine(timeout, pci_folder)).run()


def require_hardware(
    *names: str,
    timeout: float | None = None,
    pci_folder: str | os.PathLike[str] = _PCI_FOLDER,
) -> Detection:
    """As `detect_hardware`, but the chip must be of the family of one of the names."""
    if not names:
        raise TypeError("require_hardware() needs at least one name")
    families = dict.fromkeys(it for name in names for it in _families_of(name))
    need = f"this needs {' or '.join(names)} (family {' or '.join(families)})"
    try:
        found = detect_hardware(timeout=timeout, pci_folder=pci_folder)
    except DetectionError as error:
        if isinstance(error.__cause__, UnsupportedNameError):
            raise WrongHardwareError(f"{need}, but {error.__cause__}") from None
        raise
    if found.spec.family not in families:
        raise WrongHardwareError(f"{need}, but the machine has {_described(found)}")
    return found


class _Search:
    """Asks the sources in order, until one gives a SoC."""

    def __init__(
        self, sources: tuple[str, ...], machine: _Machine, kind: str | None = None
    ) -> None:
        self.sources, self.machine, self.kind = sources, machine, kind
        self.doubts: list[str] = []  # what to warn of

    def run(self) -> Detection:
        found = None
        silences: dict[str, _NoAnswer] = {}
        is_mixed = False  # later hardware would see only one of several chips
        for source in self.sources:
            if source in _SETTINGS:
                if not (name := _setting(source)):
                    silences[source] = _NoAnswer("not set")
                elif not found:
                    return self.follow_setting(source, name)
                elif narrowed := self.narrowed(found, source, name):
                    return narrowed
            elif not is_mixed and not (found and source == "pci"):  # it knows no SoC
                try:
                    answer = self.machine.ask(source)
                except _NoAnswer as silence:
                    silences[source], is_mixed = silence, isinstance(silence, _Mixed)
                    continue
                if not found or _refines(answer, found):
                    found, is_mixed = answer, answer._is_mixed
                if found.spec.soc:
                    break
        if not found:
            raise _error_of(silences, can_choose=set(self.sources) != set(_HARDWARE))
        return found

    def follow_setting(self, variable: str, name: str) -> Detection:
        """Two meanings need a stated kind, or else a chip that has one of them."""
        if self.kind or not _advice(name):
            return self.of_setting(variable, name)
        if "npu-smi" in self.sources and self.shows_meaning_of(name):
            later = self.sources[self.sources.index("npu-smi") :]
            hardware = tuple(it for it in later if it in _HARDWARE)
            return _Search(hardware, self.machine).run()
        raise DetectionError(f"{variable}={name} {_advice(name)}")

    def shows_meaning_of(self, name: str) -> bool:
        try:
            return _may_mean(name, self.machine.ask("npu-smi"))
        except _NoAnswer:
            return False

    def of_setting(self, variable: str, name: str) -> Detection:
        kind = self.kind if self.kind and _advice(name) else "soc"
        try:
            return Detection(resolve(name, kind), variable, name)
        except ValueError as error:
            raise DetectionError(f"{variable}: {error}") from error

    def narrowed(self, shown: Detection, variable: str, name: str) -> Detection | None:
        """Once hardware has shown a family, a setting may only name a SoC of it."""
        if not self.kind and _may_mean(name, shown):
            return None
        try:
            chosen = self.of_setting(variable, name)
        except DetectionError as error:
            if not isinstance(error.__cause__, UnsupportedNameError):
                raise
        else:
            if _can_be_one_chip(chosen, shown):
                is_narrower = chosen.cann_name and not shown.cann_name
                return _merged([shown, chosen], chosen, False) if is_narrower else None
        cause = f"{shown.source} shows {_described(shown)}"
        self.doubts.append(f"{variable}={name} is passed over, since {cause}")
        return None

    def doubt_setting(self, chosen: Detection) -> None:
        setting = f"{chosen.source}={chosen.name}"
        if self.sources == SOURCES and (other := self.other_chip(chosen)):
            cause = f"{setting} names {_described(chosen)}, but npu-smi shows {other}"
            remedy = "detect_hardware() or `ascend-soc detect --hardware` gives that"
            self.doubts.append(f"{cause}; {remedy}")

    def other_chip(self, chosen: Detection) -> str | None:
        """What npu-smi shows at once, if that cannot be what a setting has chosen."""
        self.machine.deadline = time.monotonic() + _SECONDS_TO_CROSS_CHECK
        try:
            shown = self.machine.ask("npu-smi")
        except (_NoAnswer, DetectionError) as error:
            is_left_out = isinstance(error.__cause__, UnsupportedNameError)
            return f"another chip ({error.__cause__})" if is_left_out else None
        return None if _can_be_one_chip(chosen, shown) else _described(shown)


def _refines(answer: Detection, found: Detection) -> bool:
    is_more_exact = answer.spec.soc or (answer.unlisted and not found.unlisted)
    return bool(is_more_exact) and answer.spec.family is found.spec.family


def _error_of(silences: dict[str, _NoAnswer], can_choose: bool) -> DetectionError:
    report = "".join(f"\n  {source}: {why}" for source, why in silences.items())
    failures = [it for it in silences.values() if isinstance(it, _Failure)]
    if not failures:
        remedy = f"; to work without one, {_REMEDY}" if can_choose else ""
        return NoDeviceError(f"no Ascend NPU found{remedy}{report}")
    remedy = f"; {_REMEDY}" if can_choose else ""
    error = DetectionError(f"cannot tell which NPU this is{remedy}{report}")
    error.__cause__ = failures[0].__cause__
    return error


def _advice(name: str) -> str:
    """What to say of a setting with two meanings; empty for any other."""
    key, template = _key_and_template(name)
    return "" if template and key in _SLICE_KINDS else " ".join(_ADVICE.get(key, ()))


def _may_mean(name: str, shown: Detection) -> bool:
    """Whether a setting has two meanings, of which one is this chip's family."""
    families = _FAMILIES_OF_AMBIGUOUS[_key(name)] if _advice(name) else []
    return shown.spec.family.value in families
