# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""The chips that the doctor checks for."""

from __future__ import annotations

from typing import NamedTuple

from .._detection import _Search
from .._detection_result import Detection, DetectionError, NoDeviceError
from .._devices import Device, _devices_and_listing
from .._find import find
from .._machine import _Machine
from .._names import resolve
from .._records import Family, Spec, UnknownNameError


class Chip(NamedTuple):
    spec: Spec
    cann_name: str | None  # None if only the family is known

    def __str__(self) -> str:
        return self.cann_name or f"family {self.spec.family}"

    @property
    def warning(self) -> str:
        """What a problem starts with, if the chip has the name of another family."""
        namesake = find(self.cann_name, "family")
        if not namesake or namesake.family is self.spec.family:
            return ""
        other = namesake.generation or namesake.family
        return (
            f"This {self} is no {other}, despite its name: "
            f"it is of the family {self.spec.family}. "
        )


class Chips(NamedTuple):
    known: list[Chip]  # each kind of chip, once
    source: str
    devices: tuple[Device, ...] = ()  # only npu-smi lists them
    remark: str = ""  # why less is known
    listing: str = ""  # the output of `npu-smi info -m`
    failure: str = ""  # of an npu-smi that is installed

    @property
    def are_here(self) -> bool:
        return bool(self.devices or self.known) and self.source != "--soc"

    @property
    def families(self) -> list[Family]:
        return list(dict.fromkeys(chip.spec.family for chip in self.known))

    @property
    def has_unknown(self) -> bool:
        return any(device.spec is None for device in self.devices)


def chips_of_name(name: str) -> Chips:
    """The name is of kind family, but one that can only be a SoC's is that SoC."""
    try:
        spec = resolve(name, "family")
    except UnknownNameError as error:
        return Chips([], "--soc", (), f"No chip to check for: --soc has an {error}.")
    as_soc = find(name, "soc")
    if as_soc and as_soc.family is spec.family:
        spec = as_soc  # some SoCs have their family's name
    return Chips([Chip(spec, Detection(spec, "", name).cann_name)], "--soc")


def chips_of_machine() -> Chips:
    try:
        listed, listing = _devices_and_listing(None)
    except DetectionError as error:
        return _without_npu_smi(error)
    known = [Chip(it.spec, it.cann_name) for it in listed if it.spec]
    chips = Chips(list(dict.fromkeys(known)), "npu-smi", listed, listing=listing)
    if chips.has_unknown:
        return chips._replace(remark="A newer ascend-soc may know the unknown chip.")
    is_one_chip = len({(it.name, it.cann_name) for it in listed}) == 1
    if is_one_chip and not known[0].cann_name:
        exact = _asking(["acl"])
        if exact and exact.cann_name and exact.spec.family is known[0].spec.family:
            chip = Chip(exact.spec, exact.cann_name)
            return chips._replace(known=[chip], source=exact.source)
    return chips


def _without_npu_smi(error: DetectionError) -> Chips:
    failure = "" if isinstance(error, NoDeviceError) else str(error)
    cause = failure or "npu-smi is not installed"
    if found := _asking(["acl", "pci"]):
        known = [Chip(found.spec, found.cann_name)]
        return Chips(known, found.source, remark=f"{cause}.", failure=failure)
    remedy = "" if failure else " To check for a chip that is not here, add --soc NAME."
    remark = f"No chip to check for: {cause}.{remedy}"
    return Chips([], "", remark=remark, failure=failure)


def _asking(sources: list[str]) -> Detection | None:
    try:
        return _Search(tuple(sources), _Machine(None)).run()
    except DetectionError:
        return None
