# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether the driver can be reached, and whether its chips are well."""

from __future__ import annotations

import os
import re
from pathlib import Path

from .._cann_and_driver import InstalledDriver
from .._devices import Device
from .._files import exists, names_in
from .._npu_smi import _columns_in, _row_in
from .._package_facts import ALARM_IS_USUAL
from .._tables import _BOARD_QUERIES
from .chips import Chips
from .findings import NOT_CHECKED, PASSED, PROBLEM, Finding, unreadable

DEVICE_FOLDER = Path("/dev")
_CHIP_FILE = "davinci[0-9]+"
_FILE_OF_ALL_MACHINES = "davinci_manager"
_FILES_OF_SOME_MACHINES = ["devmm_svm", "hisi_hdc"]
# How the driver's libraries start. npu-smi also needs some of the host system's.
_DRIVER_LIBRARIES = (
    "libc_sec.",
    "libdrvdsmi",
    "libascend_hal.",
    "libdcmi.",
    "libmmpa.",
    "libdsmi_network.",
    "libcmscbb.",
)
_LIBRARIES_OF_EITHER = "libmbed"
# What npu-smi prints.
_NO_LIBRARY = r"error while loading shared libraries: ([\w.+-]+)"
_DOES_NOT_START = "initialized? failed"
_IS_HELD, _NO_PERMISSION = "ret is -8020", "ret is -8002"
_SICK = ("alarm", "critical")
_NOT_ASKED = Finding(NOT_CHECKED, "With --soc, no hardware is asked.")


def access(driver: InstalledDriver | None, chips: Chips) -> Finding:
    if chips.source == "--soc":
        return _NOT_ASKED
    if chips.devices:
        return Finding(PASSED, "npu-smi reaches the driver.")
    if chips.source == "acl":
        return Finding(NOT_CHECKED, "npu-smi does not answer, but CANN's runtime does.")
    if not chips.failure and not chips.known:
        return Finding(NOT_CHECKED, "Nothing shows an NPU in this machine.")
    try:
        cause = _cause(chips.failure, driver)
    except OSError as error:
        return unreadable(error)
    if not cause:
        return Finding(NOT_CHECKED, f"{chips.failure or 'npu-smi is not installed'}.")
    return Finding(PROBLEM, f"{cause} This does not matter if you only build.")


def _cause(failure: str, driver: InstalledDriver | None) -> str | None:
    """With no failure, the PCI bus shows an NPU, but npu-smi is not installed."""
    libraries = f"{driver.home}/lib64" if driver else "the driver's folder lib64"
    if library := re.search(_NO_LIBRARY, failure):
        return _of_library(library[1], libraries, driver)
    if _IS_HELD in failure:
        return (
            "Another container has the device (-8020). Stop that container, or give "
            "this one another device."
        )
    if failure and not re.search(_DOES_NOT_START, failure):
        return None
    missing, closed = _missing_and_closed_files()
    if closed or _NO_PERMISSION in failure:
        return (
            f"This user has no permission for {closed or 'the device files (-8002)'}. "
            f"Join the group that `ls -l {DEVICE_FOLDER}/davinci*` shows, or run as "
            "their owner."
        )
    if missing:
        return (
            f"These device files are missing: {missing}. A container needs --device "
            "for each. On a host, check that a card is there and the driver is loaded."
        )
    if failure:
        return (
            "The driver does not start. Another container may have the device. If not, "
            f"a container must mount {libraries}, and needs --device for each file of "
            "the driver's in the host's /dev. On a host, see `dmesg`, and check that a "
            "card is there."
        )
    return None


def _of_library(library: str, folder: str, driver: InstalledDriver | None) -> str:
    mount = (
        f"A container must mount {folder}. Put its folders `common` and `driver` on "
        "LD_LIBRARY_PATH."
    )
    if _is_drivers(library, driver):
        return f"npu-smi cannot load the driver's library {library}. {mount}"
    if library.startswith(_LIBRARIES_OF_EITHER):
        cause = f"npu-smi cannot load {library}, which may be the driver's."
        return f"{cause} {mount} If that lacks it, it is the host system's."
    remedy = "Install that library, or in a container, mount it from the host."
    return f"npu-smi cannot load {library}. {remedy}"


def _is_drivers(library: str, driver: InstalledDriver | None) -> bool:
    is_in_folder = driver and any(driver.home.glob(f"lib64/**/{library}"))
    return bool(is_in_folder) or library.startswith(_DRIVER_LIBRARIES)


def _missing_and_closed_files() -> tuple[str, str]:
    """No device is opened. Only a file that every machine has counts as missing."""
    chips = [it for it in names_in(DEVICE_FOLDER) if re.fullmatch(_CHIP_FILE, it)]
    names = [*(chips or ["davinci<N>"]), _FILE_OF_ALL_MACHINES]
    paths = [DEVICE_FOLDER / it for it in names]
    missing = [path for path in paths if not exists(path)]
    closed = [
        path
        for path in [*paths, *(DEVICE_FOLDER / it for it in _FILES_OF_SOME_MACHINES)]
        if exists(path) and not os.access(path, os.R_OK | os.W_OK)
    ]
    return ", ".join(map(str, missing)), ", ".join(map(str, closed))


def health(chips: Chips) -> Finding:
    if chips.source == "--soc":
        return _NOT_ASKED
    by_health: dict[str, list[Device]] = {}
    for device in chips.devices:
        if device.health:
            by_health.setdefault(device.health, []).append(device)
    sentences = [
        f"npu-smi shows {word} for {', '.join(map(_place, devices))}."
        for word, devices in by_health.items()
        if word.lower() != "ok"
    ]
    if _has_unread_chip(chips):
        sentences.append(
            "At least one card or chip could not be read. It may be lost, or another "
            "container may only be holding it."
        )
    if any(map(_has_usual_alarm, chips.devices)):
        sentences.append("Working boards of this family often show that.")
    if sick := [device for device in chips.devices if _is_sick(device)]:
        sentences.append(f"To see the cause, run `{_health_query(sick[0])}`.")
        if len(sick) < len(chips.devices):
            sentences.append("This does not matter if you use only the other chips.")
        return Finding(PROBLEM, " ".join(sentences))
    if not by_health:
        return Finding(NOT_CHECKED, " ".join(["npu-smi shows no health.", *sentences]))
    return Finding(PASSED, " ".join(sentences) or "npu-smi shows OK for every chip.")


def _is_sick(device: Device) -> bool:
    return (device.health or "").lower() in _SICK and not _has_usual_alarm(device)


def _has_usual_alarm(device: Device) -> bool:
    is_usual = device.spec and ALARM_IS_USUAL.get(device.spec.family)
    return bool(is_usual) and (device.health or "").lower() == "alarm"


def _health_query(device: Device) -> str:
    query = f"npu-smi info -t health -i {device.npu_id}"
    is_card = device.spec and _BOARD_QUERIES.get(device.spec.family) == "card"
    return query if is_card else f"{query} -c {device.chip_id or 0}"


def _place(device: Device) -> str:
    return f"NPU {device.npu_id}" + (
        f" chip {device.chip_id}" if device.chip_id else ""
    )


def _has_unread_chip(chips: Chips) -> bool:
    """It leaves a gap in the logic ids, a row with no name, or one of card -1."""
    ids = {it.logic_id for it in chips.devices if it.logic_id is not None}
    if len(ids) == len(chips.devices) and ids != set(range(len(ids))):
        return True
    columns: list[str] = []
    for words in map(str.split, chips.listing.splitlines()):
        columns = _columns_in(" ".join(words)) or columns
        if columns and len(words) == len(columns) and _row_in([*words, ""], columns):
            return True
        if columns and (row := _row_in(words, columns)) and row.ids["NPU ID"] == -1:
            return True
    return False
