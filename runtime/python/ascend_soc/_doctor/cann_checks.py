# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether CANN has the operator kernels and the platform file of a chip."""

from __future__ import annotations

import contextlib
import os
import shlex
from collections.abc import Callable
from pathlib import Path

from .._cann_and_driver import ARCH_FOLDERS, HOME_VARIABLE, OPP_VARIABLE, InstalledCann
from .._files import exists, names_in
from .._find import cann_spelling, find
from .._key import _key
from .._package_facts import FORMER_FAMILY_NAMES, HAS_KERNELS, OPS_PACKAGES_SINCE
from .._records import Family, Soc
from .._versions import is_at_least
from .chips import Chip, Chips
from .findings import (
    NOT_CHECKED,
    PASSED,
    PROBLEM,
    Finding,
    for_machine,
    no_chip,
    only_family,
    unreadable,
    worst,
)

# Only a package of kernels installs this file. Other folders that are named after a
# family come with the toolkit, and prove nothing.
_KERNEL_FOLDERS = "built-in/op_impl/ai_core/tbe/kernel/config"
_PROOF = "binary_info_config.json"
_PLATFORM_FOLDERS = [
    f"{it}/data/platform_config" for it in (*ARCH_FOLDERS, "compiler", "runtime")
]


def kernels(cann: InstalledCann | None, chips: Chips) -> Finding:
    return _for_each_chip(_kernels, cann, chips)


def platform_file(cann: InstalledCann | None, chips: Chips) -> Finding:
    finding = _for_each_chip(_platform_file, cann, chips)
    with contextlib.suppress(OSError):
        if cann and (newer := _newer_than_us(cann, chips)):
            return worst([newer, finding]) if chips.known else newer
    return finding


def _for_each_chip(
    check: Callable[[InstalledCann, Chip], Finding],
    cann: InstalledCann | None,
    chips: Chips,
) -> Finding:
    if not cann:
        return Finding(NOT_CHECKED, "No CANN was found.")
    if not chips.known:
        return no_chip(chips)
    try:
        finding = for_machine([check(cann, chip) for chip in chips.known], chips)
    except OSError as error:
        return unreadable(error)
    if cann.is_active:
        return finding
    cause = "This CANN is not active: source its set_env.sh, and run this again."
    return Finding(NOT_CHECKED, f"{cause} {finding.message}")


def _kernels(cann: InstalledCann, chip: Chip) -> Finding:
    family, opp = chip.spec.family, _opp(cann)
    units = [it.lower() for it in (family, *FORMER_FAMILY_NAMES.get(family, ()))]
    for unit in units:
        if proofs := _proofs(opp / _KERNEL_FOLDERS / unit):
            parts = ", ".join(it for it in proofs if it != _PROOF)
            message = f"CANN has kernels for {family}{f' ({parts})' if parts else ''}."
            return Finding(PASSED, message)
    if family not in HAS_KERNELS:
        return Finding(NOT_CHECKED, f"Where {family} has its kernels is not on record.")
    if not HAS_KERNELS[family]:
        return Finding(NOT_CHECKED, f"CANN needs no package of kernels for {family}.")
    if os.environ.get(OPP_VARIABLE) and not exists(opp):
        return Finding(
            PROBLEM,
            f"CANN finds no kernels, since {OPP_VARIABLE} names the missing folder "
            f"{opp}. Source CANN's set_env.sh again. "
            "This does not matter if you only run compiled .om models.",
        )
    others = _families_with_kernels(opp / _KERNEL_FOLDERS)
    present = f"only for {', '.join(others)}" if others else "and none for any other"
    return Finding(
        PROBLEM,
        f"{chip.warning}{opp} has no kernels for {family}, {present}. "
        f"{_remedy(chip, cann)} This does not matter if you only build operators, "
        "or only run compiled .om models.",
    )


def _opp(cann: InstalledCann) -> Path:
    """Where the runtime looks. It prefers a link that newer kernels make."""
    home, named = os.environ.get(HOME_VARIABLE), os.environ.get(OPP_VARIABLE)
    if (home or not named) and exists(cann.home / "opp_latest"):
        return cann.home / "opp_latest"
    return Path(named or cann.home / "opp")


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


def _remedy(chip: Chip, cann: InstalledCann) -> str:
    """It never points to a release that came before the SoC."""
    family, since = chip.spec.family, _late_release(chip)
    package = _package(family, cann)
    if since and not _has_soc(cann, chip, since):
        package = f"CANN {since} or later with {family.spec.ops_package or package}"
    if not (tag := family.spec.image_tag):
        return f"Install {package}."
    releases = f", of {since} or later" if since else ""
    return f"Install {package}, or use a CANN image with -{tag}- in its tag{releases}."


def _late_release(chip: Chip) -> str | None:
    """The first release with the SoC, unless the oldest one on record has it."""
    since = chip.spec.since_cann
    firsts = filter(None, {soc.spec.since_cann for soc in Soc})
    return since if since and not all(is_at_least(it, since) for it in firsts) else None


def _has_soc(cann: InstalledCann, chip: Chip, since: str) -> bool:
    if chip.cann_name in _socs_with_files(cann):
        return True
    with contextlib.suppress(ValueError):
        return cann.at_least(since)
    return False


def _package(family: Family, cann: InstalledCann) -> str:
    """Only one that is known to exist."""
    new, old = family.spec.ops_package, family.spec.kernels_package
    if not new:
        return "the kernels of this family"
    since = OPS_PACKAGES_SINCE[family]
    release = since.partition("-")[0]
    try:
        if package := new if cann.at_least(since) else old:
            return f"{package} {cann.version}"
    except ValueError:
        if old:
            return f"{new} (before CANN {release}: {old})"
    return f"CANN {release} or later with {new}"


def _platform_file(cann: InstalledCann, chip: Chip) -> Finding:
    if not chip.cann_name:
        return only_family(chip.spec.family)
    if not (names := _socs_with_files(cann)):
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


def _socs_with_files(cann: InstalledCann) -> list[str]:
    folders = [cann.home / folder for folder in _PLATFORM_FOLDERS]
    files = [Path(name) for folder in folders for name in names_in(folder)]
    return [file.stem for file in files if file.suffix == ".ini"]


def _newer_than_us(cann: InstalledCann, chips: Chips) -> Finding | None:
    """npu-smi's name of a chip may lack the end of its SoC's."""
    starts = tuple(
        _key(it.name) for it in chips.devices if not it.spec and _key(it.name)
    )
    for name in _socs_with_files(cann) if starts else ():
        if _key(name).startswith(starts) and not find(name, "soc"):
            return Finding(
                NOT_CHECKED,
                f"CANN has {name}.ini, so this ascend-soc is older than the chip. "
                "Upgrade it. If that does not help, install the whole ascend-soc, and "
                "send us a report with the output of "
                f"`ascend-soc import {shlex.quote(str(cann.home))}`.",
            )
    return None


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
