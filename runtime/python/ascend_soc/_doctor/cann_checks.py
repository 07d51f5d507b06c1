# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether CANN has the operator kernels and the platform file of a chip."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Callable
from pathlib import Path

from .._find import cann_spelling, find
from .._installed import FORMER_FAMILY_NAMES, HAS_KERNELS
from .._records import Family
from .chips import Chip, Chips
from .findings import (
    NO_CHIP,
    NOT_CHECKED,
    PASSED,
    PROBLEM,
    Finding,
    for_machine,
    only_family,
    unreadable,
)
from .installation import ARCH_FOLDERS, Cann, exists, names_in

# Only a package of kernels installs this file. Other folders that are named after a
# family come with the toolkit, and prove nothing.
_KERNEL_FOLDERS = "built-in/op_impl/ai_core/tbe/kernel/config"
_PROOF = "binary_info_config.json"
_FIRST_WITH_OPS_PACKAGES = (8, 5)
_PLATFORM_FOLDERS = [
    f"{it}/data/platform_config" for it in (*ARCH_FOLDERS, "compiler", "runtime")
]


def kernels(cann: Cann | None, chips: Chips) -> Finding:
    return _for_each_chip(_kernels, cann, chips)


def platform_file(cann: Cann | None, chips: Chips) -> Finding:
    return _for_each_chip(_platform_file, cann, chips)


def _for_each_chip(
    check: Callable[[Cann, Chip], Finding], cann: Cann | None, chips: Chips
) -> Finding:
    if not cann:
        places = "by ASCEND_HOME_PATH or ASCEND_OPP_PATH, or in a default folder"
        return Finding(NOT_CHECKED, f"No CANN was found {places}.")
    if not chips.known:
        return NO_CHIP
    try:
        finding = for_machine([check(cann, chip) for chip in chips.known], chips)
    except OSError as error:
        return unreadable(error)
    if cann.is_active:
        return finding
    cause = "This CANN is not active: source its set_env.sh, and run this again."
    return Finding(NOT_CHECKED, f"{cause} {finding.message}")


def _kernels(cann: Cann, chip: Chip) -> Finding:
    family, opp = chip.spec.family, _opp(cann)
    units = [it.lower() for it in (family, *FORMER_FAMILY_NAMES.get(family, ()))]
    for unit in units:
        if proofs := _proofs(opp / _KERNEL_FOLDERS / unit):
            parts = ", ".join(it for it in proofs if it != _PROOF)
            message = f"CANN has kernels for {family}{f' ({parts})' if parts else ''}."
            if cann.is_active and not os.environ.get("ASCEND_OPP_PATH"):
                message += " To use them, source its set_env.sh for ASCEND_OPP_PATH."
            return Finding(PASSED, message)
    if family not in HAS_KERNELS:
        return Finding(NOT_CHECKED, f"Where {family} has its kernels is not on record.")
    if not HAS_KERNELS[family]:
        return Finding(NOT_CHECKED, f"CANN needs no package of kernels for {family}.")
    others = _families_with_kernels(opp / _KERNEL_FOLDERS)
    present = f"only for {', '.join(others)}" if others else "and none for any other"
    return Finding(
        PROBLEM,
        f"{opp} has no kernels for {family}, {present}. "
        f"{_remedy(family, cann.version)} "
        "This does not matter if you only build, or only run compiled .om models.",
    )


def _opp(cann: Cann) -> Path:
    """Where the runtime looks. It prefers a link that newer kernels make."""
    home, named = os.environ.get("ASCEND_HOME_PATH"), os.environ.get("ASCEND_OPP_PATH")
    if not cann.is_active:
        home, named = str(cann.root), None
    if home and exists(Path(home, "opp_latest")):
        return Path(home, "opp_latest")
    return Path(named or cann.root / "opp")


def _proofs(folder: Path) -> list[str]:
    """The parts that have kernels; before CANN had parts, the file itself."""
    return [
        name
        for name in names_in(folder)
        if name == _PROOF
        or (name.startswith("ops_") and exists(folder / name / _PROOF))
    ]


def _families_with_kernels(folder: Path) -> list[str]:
    families = []
    with contextlib.suppress(OSError):  # the problem is sure without them
        for unit in names_in(folder):
            if _proofs(folder / unit):
                spec = find(unit, "family")
                families.append(str(spec.family) if spec else unit)
    return families


def _remedy(family: Family, version: str | None) -> str:
    spec = family.spec
    new, old = spec.ops_package, spec.kernels_package
    numbers = tuple(map(int, re.findall("[0-9]{1,9}", version or "")[:2]))
    is_old = numbers < _FIRST_WITH_OPS_PACKAGES
    if numbers == _FIRST_WITH_OPS_PACKAGES:
        is_old = "alpha" in (version or "").lower()
    if not new:
        install = "Install the kernels of this family"
    elif not version:
        install = f"Install {new}" + (f" (before CANN 8.5.0: {old})" if old else "")
    elif is_old and not old:
        install = f"Install a later CANN with {new}"
    else:
        install = f"Install {old if is_old else new} {version}"
    image = f", or use a CANN image with -{spec.image_tag}- in its tag"
    return f"{install}{image if spec.image_tag else ''}."


def _platform_file(cann: Cann, chip: Chip) -> Finding:
    if not chip.cann_name:
        return only_family(chip.spec.family)
    folders = [cann.root / folder for folder in _PLATFORM_FOLDERS]
    files = [Path(name) for folder in folders for name in names_in(folder)]
    names = [file.stem for file in files if file.suffix == ".ini"]
    if not names:
        return Finding(NOT_CHECKED, "No platform files were found in this CANN.")
    if chip.cann_name.lower() in map(str.lower, names):
        return Finding(PASSED, f"CANN has {chip}.ini.")
    if other := next((name for name in names if _may_stand_for(name, chip)), None):
        cause = f"CANN has no {chip}.ini, but {other}.ini"
        return Finding(NOT_CHECKED, f"{cause}, which may or may not serve for it.")
    example = f", such as {chip.spec.since_cann}" if chip.spec.since_cann else ""
    return Finding(
        PROBLEM,
        f"CANN has no platform file for {chip}, so it can neither run on this SoC nor "
        f"build for it. Install a CANN that has one{example}. "
        "This does not matter if you only build for other SoCs.",
    )


def _may_stand_for(name: str, chip: Chip) -> bool:
    """Whether a file has a former name of the chip, or is its family's template."""
    spec = find(name, "soc")
    if not spec or spec.family is not chip.spec.family:
        return False
    if spec.soc:
        return spec.soc is chip.spec.soc and name.lower() == _spelling(name)
    ending = name.rpartition("_")[2].lower()
    return not _spelling(name) or ending in (
        "common",
        str(chip).rpartition("_")[2].lower(),
    )


def _spelling(name: str) -> str:
    return (cann_spelling(name, "soc") or "").lower()
