# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Examines whether the installed software fits the chip. It imports none of it."""

from __future__ import annotations

from typing import NamedTuple

from .._cann_and_driver import (
    InstalledCann,
    InstalledDriver,
    installed_cann,
    installed_driver,
)
from .._detection_result import DetectionError
from . import (
    cann_checks,
    environment_check,
    machine_checks,
    setting_checks,
    torch_npu_check,
    vllm_ascend_check,
)
from .chips import Chips, chips_of_machine, chips_of_name
from .findings import Finding
from .packages import Package, find_package


class Examination(NamedTuple):
    chips: Chips
    cann: InstalledCann | None
    driver: InstalledDriver | None
    torch_npu: Package | None
    vllm_ascend: Package | None
    findings: dict[str, Finding]  # by check


def examine(soc: str | None) -> Examination:
    """For the chip of that name, or else for this machine's."""
    chips = chips_of_machine() if soc is None else chips_of_name(soc)
    torch_npu, vllm_ascend = find_package("torch_npu"), find_package("vllm_ascend")
    driver = installed_driver()
    try:
        cann = installed_cann()
    except DetectionError as error:
        cann, environment = None, environment_check.missing_folder(error)
    else:
        must_run = bool(torch_npu) and chips.are_here
        environment = environment_check.environment(cann, must_run)
    findings = {
        "kernels": cann_checks.kernels(cann, chips),
        "platform_file": cann_checks.platform_file(cann, chips),
        "torch_npu": torch_npu_check.torch_npu(torch_npu, chips),
        "vllm_ascend": vllm_ascend_check.vllm_ascend(vllm_ascend, chips),
        "setting": setting_checks.setting(chips),
        "visible_devices": setting_checks.visible_devices(chips),
        "environment": environment,
        "access": machine_checks.access(driver, chips),
        "health": machine_checks.health(chips),
    }
    return Examination(chips, cann, driver, torch_npu, vllm_ascend, findings)
