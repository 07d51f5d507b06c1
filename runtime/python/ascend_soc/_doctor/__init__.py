# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Examines whether the installed software fits the chip. It imports none of it."""

from __future__ import annotations

from typing import NamedTuple

from . import cann_checks, package_checks, setting_checks
from .chips import Chips, chips_of_machine, chips_of_name
from .findings import Finding
from .installation import Cann, Package, find_cann, find_driver, find_package


class Examination(NamedTuple):
    chips: Chips
    cann: Cann | None
    driver: Package | None
    torch_npu: Package | None
    vllm_ascend: Package | None
    findings: dict[str, Finding]  # by check


def examine(soc: str | None) -> Examination:
    """For the chip of that name, or else for this machine's."""
    chips = chips_of_machine() if soc is None else chips_of_name(soc)
    cann = find_cann()
    torch_npu, vllm_ascend = find_package("torch_npu"), find_package("vllm_ascend")
    findings = {
        "kernels": cann_checks.kernels(cann, chips),
        "platform_file": cann_checks.platform_file(cann, chips),
        "torch_npu": package_checks.torch_npu(torch_npu, chips),
        "vllm_ascend": package_checks.vllm_ascend(vllm_ascend, chips),
        "setting": setting_checks.setting(chips),
        "visible_devices": setting_checks.visible_devices(chips),
    }
    return Examination(chips, cann, find_driver(), torch_npu, vllm_ascend, findings)
