# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether torch_npu knows a chip, from its files alone."""

from __future__ import annotations

from .._find import find
from .._package_facts import (
    FORMER_FAMILY_NAMES,
    FORMER_SOC_NAMES,
    TORCH_NPU_ENUM,
    TORCH_NPU_FILES,
)
from .._vendor_code import enumerators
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
)
from .packages import NOT_INSTALLED, Package


def torch_npu(package: Package | None, chips: Chips) -> Finding:
    if not package:
        return NOT_INSTALLED
    if not chips.known:
        return no_chip(chips)
    # Its library has names that it does not accept, so only the header counts.
    try:
        members = list(enumerators(package.text(TORCH_NPU_FILES), TORCH_NPU_ENUM))
    except OSError as error:
        return unreadable(error)
    except ValueError:
        members = []
    if not members:
        return Finding(NOT_CHECKED, "No list of SoCs could be read in its headers.")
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
