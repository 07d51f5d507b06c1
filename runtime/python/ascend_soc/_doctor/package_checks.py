# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether torch_npu and vllm-ascend fit a chip, from their files alone."""

from __future__ import annotations

import re

from .._find import find
from .._installed import (
    FORMER_FAMILY_NAMES,
    FORMER_SOC_NAMES,
    VLLM_ASCEND_TAGS,
    VLLM_ASCEND_TOLD_APART,
    VLLM_ASCEND_TYPES,
)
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
from .installation import Package, text_of

# The library beside it has names that it does not accept, so only this header counts.
_SOC_HEADER = "include/torch_npu/csrc/core/npu/NpuVariables.h"
_NOT_INSTALLED = Finding(NOT_CHECKED, "It is not installed in this Python.")


def torch_npu(package: Package | None, chips: Chips) -> Finding:
    if not package:
        return _NOT_INSTALLED
    if not chips.known:
        return NO_CHIP
    try:
        header = text_of(package.folder / _SOC_HEADER)
    except OSError as error:
        return unreadable(error)
    code = re.sub(r"//[^\n]*|/\*.*?(?:\*/|\Z)", "", header, flags=re.DOTALL)
    enum = re.search(r"\benum\s+class\s+SocVersion\b[^{;]*\{([^}#]*)\}", code)
    members = re.findall(r"(?:^|,)\s*(\w+)", enum[1]) if enum else []
    if not members:
        return Finding(NOT_CHECKED, f"No list of SoCs was found in its {_SOC_HEADER}.")
    return for_machine([_known_to(members, chip) for chip in chips.known], chips)


def _known_to(members: list[str], chip: Chip) -> Finding:
    family = chip.spec.family
    if not chip.cann_name:
        return only_family(family)
    name = chip.cann_name.replace("-", "_")
    # Where a whole family has one code, its member takes every name that starts so.
    has_one_code = family.spec.torch_npu_code is not None
    if name in members or (
        has_one_code and family in members and name.startswith(family)
    ):
        return Finding(PASSED, f"It knows {chip}.")
    former = FORMER_SOC_NAMES.get(name, []) + FORMER_FAMILY_NAMES.get(family, [])
    for member in members:
        spec = find(member, "soc")
        may_be_group = name.startswith(member) and not (spec and spec.soc)
        if member in former or may_be_group:
            return Finding(NOT_CHECKED, f"It lists {member}, which may cover {chip}.")
    return Finding(
        PROBLEM,
        f"It does not know {chip}, and will stop with an unsupported SoC version. "
        "Install a later torch_npu for your PyTorch and CANN. "
        "This does not matter if you do not run PyTorch on this chip.",
    )


def vllm_ascend(package: Package | None, chips: Chips) -> Finding:
    if not package:
        return _NOT_INSTALLED
    if not chips.known:
        return NO_CHIP
    try:
        text = text_of(package.folder / "_build_info.py")
    except OSError as error:
        return unreadable(error)
    values = dict(
        re.findall(r"""(?m)^[ \t]*(\w+)[ \t]*=[ \t]*["']([\w-]+)["']""", text)
    )
    if "__device_type__" in values:
        finding = _of_device_type(values["__device_type__"], chips.families)
    elif "__soc_version__" in values:
        finding = _of_soc_version(values["__soc_version__"], chips.families)
    else:
        return Finding(NOT_CHECKED, "It does not record what it was built for.")
    if finding.status == PROBLEM and chips.has_unknown:
        return Finding(NOT_CHECKED, "It may have been built for the unknown chip.")
    return finding


def _of_device_type(device_type: str, families: list[Family]) -> Finding:
    built = [name for name, it in VLLM_ASCEND_TYPES.items() if it == device_type]
    if not built:
        return Finding(NOT_CHECKED, f"Its device type {device_type} is not on record.")
    return _of_build(f"{device_type} ({built[0]})", Family(built[0]), families)


def _of_soc_version(soc: str, families: list[Family]) -> Finding:
    """An old release's image for one family names a SoC of another."""
    spec = find(soc, "soc")
    if spec and (
        spec.family in VLLM_ASCEND_TOLD_APART
        or all(family in VLLM_ASCEND_TOLD_APART for family in families)
    ):
        return _of_build(soc, spec.family, families)
    return Finding(NOT_CHECKED, f"It records {soc}, which does not tell its family.")


def _of_build(what: str, built: Family, families: list[Family]) -> Finding:
    if built in families:
        others = ", ".join(family for family in families if family is not built)
        limit = f" It does not serve the {others} chips." if others else ""
        return Finding(PASSED, f"It was built for {what}.{limit}")
    tags = [
        VLLM_ASCEND_TAGS[family] for family in families if family in VLLM_ASCEND_TAGS
    ]
    remedy = "No build for this family is on record."
    if tags:
        image = f"Use its image with the tag {' or '.join(tags)}"
        remedy = f"{image}, or build it with SOC_VERSION set to this SoC."
    return Finding(
        PROBLEM,
        f"It was built for {what}, not for {' or '.join(families)}. {remedy} "
        "This does not matter if you do not run vLLM.",
    )
