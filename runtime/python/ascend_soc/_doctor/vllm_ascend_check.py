# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether vllm-ascend was built for a chip and accepts it, from its files alone."""

from __future__ import annotations

import re

from .._files import text_of
from .._find import find
from .._installed import (
    VLLM_ASCEND_CODES_SINCE,
    VLLM_ASCEND_TAGS,
    VLLM_ASCEND_TAGS_SINCE,
    VLLM_ASCEND_TOLD_APART,
    VLLM_ASCEND_TYPES,
)
from .._names import UnknownNameError, _families_of
from .._records import Family
from .chips import Chip, Chips
from .findings import NOT_CHECKED, PASSED, PROBLEM, Finding, no_chip, unreadable, worst
from .packages import NOT_INSTALLED, Package

_SETTING = r"""(?m)^[ \t]*(\w+)[ \t]*=[ \t]*["']([\w-]+)["']"""
# Where it compares torch_npu's code with numbers, and how.
_FILES_WITH_CODES = ("device/hardware.py", "utils.py")
_RANGE = r"\b([0-9]{3,4})\s*<=\s*\w*soc\w*\s*<=\s*([0-9]{3,4})\b"
_ONE_CODE = r"\b\w*soc\w*\s*==\s*([0-9]{3,4})\b"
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
    text = "\n".join(text_of(package.folder / name) for name in _FILES_WITH_CODES)
    code = re.sub("#.*", "", text)
    ranges = re.findall(_RANGE, code)
    codes = {it for first, last in ranges for it in range(int(first), int(last) + 1)}
    return codes | set(map(int, re.findall(_ONE_CODE, code))) if codes else set()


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
    """It names only a tag that this release is known to have."""
    served = [chip for chip in chips.known if chip.spec.family in VLLM_ASCEND_TYPES]
    if not served:
        return "No build for this family is on record."
    name = (served[0].cann_name or "").lower() or "your SoC in lower case"
    build = f"build it with SOC_VERSION set to {name}"
    tags = [
        VLLM_ASCEND_TAGS[family]
        for family in chips.families
        if family in VLLM_ASCEND_TAGS
        and _series(package.version) >= _series(VLLM_ASCEND_TAGS_SINCE.get(family))
    ]
    if not tags:
        return f"No image of this release for it is on record, so {build}."
    return f"Use its image with the tag {' or '.join(tags)}, or {build}."


def _series(version: str | None) -> list[int]:
    return [int(it) for it in re.findall("[0-9]{1,9}", version or "")[:2]]
