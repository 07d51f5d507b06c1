# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether vllm-ascend was built for a chip and accepts it, from its files alone."""

from __future__ import annotations

import re

from .._files import text_of
from .._find import find
from .._names import _families_of
from .._package_facts import (
    VLLM_ASCEND_CODE_PATTERNS,
    VLLM_ASCEND_CODES_SINCE,
    VLLM_ASCEND_FAMILY_NAMES_SINCE,
    VLLM_ASCEND_FILES,
    VLLM_ASCEND_SOC_NAMES_SINCE,
    VLLM_ASCEND_TAG_GAPS,
    VLLM_ASCEND_TAGS,
    VLLM_ASCEND_TAGS_SINCE,
    VLLM_ASCEND_TOLD_APART,
    VLLM_ASCEND_TYPES,
)
from .._records import Family, UnknownNameError
from .._vendor_code import compared_codes
from .._versions import package_is_at_least
from .chips import Chip, Chips
from .findings import NOT_CHECKED, PASSED, PROBLEM, Finding, no_chip, unreadable, worst
from .packages import NOT_INSTALLED, Package

_SETTING = r"""(?m)^[ \t]*(\w+)[ \t]*=[ \t]*["']([\w-]+)["']"""
_OLDER_FILE_WITH_CODES = "utils.py"
_LIMIT = "This does not matter if you do not run vLLM."


def vllm_ascend(package: Package | None, chips: Chips) -> Finding:
    if not package:
        return NOT_INSTALLED
    if not chips.known:
        return no_chip(chips)
    try:
        finding = _of_build_info(package, chips)
    except OSError as error:
        return unreadable(error)
    if finding.status == PROBLEM and chips.has_unknown:
        return Finding(NOT_CHECKED, "It may have been built for the unknown chip.")
    return finding


def _of_build_info(package: Package, chips: Chips) -> Finding:
    values = dict(re.findall(_SETTING, text_of(package.folder / "_build_info.py")))
    if device_type := values.get("__device_type__"):
        try:
            built = _families_of(device_type)  # each is a name of its families
        except UnknownNameError:
            return Finding(NOT_CHECKED, f"Its type {device_type} is not on record.")
        what = f"{device_type} ({' and '.join(built)})"
        codes = _accepted_codes(package)
        doubts = [_of_code(it, codes) for it in chips.known if it.spec.family in built]
        return worst([_of_build(what, built, package, chips), *filter(None, doubts)])
    if soc := values.get("__soc_version__"):
        # An old release's image for one family names a SoC of another.
        spec = find(soc, "soc")
        if spec and (
            spec.family in VLLM_ASCEND_TOLD_APART
            or all(family in VLLM_ASCEND_TOLD_APART for family in chips.families)
        ):
            return _of_build(soc, [spec.family], package, chips)
        return Finding(
            NOT_CHECKED, f"It records {soc}, which does not tell its family."
        )
    return Finding(NOT_CHECKED, "It does not record what it was built for.")


def _of_build(
    what: str, built: list[Family], package: Package, chips: Chips
) -> Finding:
    if any(family in built for family in chips.families):
        others = ", ".join(family for family in chips.families if family not in built)
        limit = f" It does not serve the {others} chips." if others else ""
        return Finding(PASSED, f"It was built for {what}.{limit}")
    warnings = "".join(chip.warning for chip in chips.known)
    cause = f"It was built for {what}, not for {' or '.join(chips.families)}."
    return Finding(PROBLEM, f"{warnings}{cause} {_remedy(package, chips)} {_LIMIT}")


def _accepted_codes(package: Package) -> set[int]:
    """Empty if its files do not tell."""
    older = text_of(package.folder / _OLDER_FILE_WITH_CODES).splitlines()
    about_socs = (line for line in older if "soc" in line)  # it has other numbers too
    text = "\n".join([package.text(VLLM_ASCEND_FILES), *about_socs])
    try:
        ranges = compared_codes(text, map("".join, VLLM_ASCEND_CODE_PATTERNS))
    except ValueError:
        return set()
    # Single codes alone suggest that the ranges are written in a way that we miss.
    return set().union(*ranges) if any(len(it) > 1 for it in ranges) else set()


def _of_code(chip: Chip, accepted: set[int]) -> Finding | None:
    """A build for the right family can still refuse one of its SoCs."""
    code, since = chip.spec.torch_npu_code, VLLM_ASCEND_CODES_SINCE.get(str(chip))
    if code is None or code in accepted:
        return None
    what = f"{chip}, whose torch_npu code is {code}"
    later = f"Release {since} does." if since else "A later release may."
    if accepted:
        return Finding(PROBLEM, f"It does not accept {what}. {later} {_LIMIT}")
    if since:
        cause = f"Its files do not tell whether it accepts {what}."
        return Finding(NOT_CHECKED, f"{cause} {later}")
    return None


def _remedy(package: Package, chips: Chips) -> str:
    """It names only a tag, or a SOC_VERSION, that this release is known to have."""
    served = [chip for chip in chips.known if chip.spec.family in VLLM_ASCEND_TYPES]
    if not served:
        return "No build for this family is on record."
    chip, ways = served[0], []
    if tags := dict.fromkeys(filter(None, (_tag(package, it) for it in served))):
        ways.append(f"use its image with the tag {' or '.join(tags)}")
    since = VLLM_ASCEND_SOC_NAMES_SINCE.get(str(chip))
    since = since or VLLM_ASCEND_FAMILY_NAMES_SINCE.get(chip.spec.family)
    if since and not _is_from(package, since):
        ways.append(f"use a newer release, {since} or later, and build that for {chip}")
    elif not chip.cann_name:
        ways.append("build it for your SoC, as its setup.py spells that")
    elif since:
        ways.append(f"build it with SOC_VERSION set to {chip.cann_name.lower()}")
    else:
        ways.append(f"try a newer release, since none on record builds for {chip}")
    advice = ", or ".join(ways)
    return f"{advice[0].upper()}{advice[1:]}."


def _tag(package: Package, chip: Chip) -> str | None:
    family = chip.spec.family
    if chip.cann_name and chip.spec.torch_npu_code is None:
        return None  # nothing shows that an image runs on it
    firsts = [
        VLLM_ASCEND_TAGS_SINCE.get(family),
        VLLM_ASCEND_CODES_SINCE.get(str(chip)),
    ]
    if not all(_is_from(package, first) for first in firsts if first):
        return None
    gaps = tuple(f"{it}." for it in VLLM_ASCEND_TAG_GAPS.get(family, "").split())
    if gaps and (not package.version or package.version.startswith(gaps)):
        return None
    return VLLM_ASCEND_TAGS.get(family)


def _is_from(package: Package, release: str) -> bool:
    """Whether it is known to be that release or a later one."""
    return package_is_at_least(package.version or "", release)
