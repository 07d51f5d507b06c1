# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""`doctor`: its report, for a screen or as JSON."""

from __future__ import annotations

import platform
import textwrap
from argparse import Namespace
from collections import Counter

from .. import __version__
from .._cann_and_driver import InstalledDriver
from .._doctor import Examination, examine
from .._doctor.chips import Chips
from .._doctor.findings import PROBLEM
from .._doctor.packages import Package
from .outcome import Refusal
from .printing import print_json

_WIDTH = 100


def doctor(arguments: Namespace) -> None:
    examination = examine(arguments.soc)
    if arguments.json:
        print_json(_as_json(examination))
    else:
        _print_report(examination)
    statuses = [finding.status for finding in examination.findings.values()]
    if PROBLEM in statuses or not examination.chips.known:
        raise Refusal


def _as_json(examination: Examination) -> dict[str, object]:
    cann, driver, torch_npu = (
        examination.cann,
        examination.driver,
        examination.torch_npu,
    )
    return {
        "devices": [device.as_dict() for device in examination.chips.devices],
        "cann": cann and {"root": str(cann.home), "version": cann.version},
        "driver": driver and {"version": driver.version},
        "torch_npu": torch_npu and {"version": torch_npu.version},
        "checks": [
            {"check": check, "status": status, "message": message}
            for check, (status, message) in examination.findings.items()
        ],
    }


def _print_report(examination: Examination) -> None:
    print(f"ascend-soc {__version__} doctor, in Python {platform.python_version()}")
    for line in _chip_lines(examination.chips):
        print(line)
    if examination.chips.remark:
        _print_wrapped("", examination.chips.remark)
    cann = examination.cann
    if cann:
        state = "" if cann.is_active else ", not active"
        print(f"CANN {cann.version or 'of unknown version'} in {cann.home}{state}")
    versions = [] if cann else ["CANN not found"]
    versions += [
        _version("driver", examination.driver),
        _version("torch_npu", examination.torch_npu),
        _version("vllm-ascend", examination.vllm_ascend),
    ]
    print("; ".join(versions), end="\n\n")

    for check, (status, message) in examination.findings.items():
        mark = status.upper() if status == PROBLEM else status
        _print_wrapped(f"{mark:13}", f"{check}: {message}")
    counts = Counter(finding.status for finding in examination.findings.values())
    print("\n" + ", ".join(f"{status}: {count}" for status, count in counts.items()))
    print("These checks cannot tell whether a model or an operator supports the chip.")
    if PROBLEM not in counts and examination.chips.known:
        print(
            "Not looked at: NNAL, triton, and whether the versions fit each other. "
            "Run `pip check` too."
        )


def _chip_lines(chips: Chips) -> list[str]:
    """`detect --from` reads the lines that say "found by", and no others."""
    if chips.source == "--soc" and chips.known:
        return [f"Checking for {chip}, as --soc says." for chip in chips.known]
    lines = []
    kinds = Counter(
        (it.spec, it.cann_name, it.name, it.slice, it.memory_bytes)
        for it in chips.devices
    )
    for (spec, cann_name, name, share, memory), count in kinds.items():
        chip = cann_name or (f"family {spec.family}" if spec else "an unknown chip")
        details = [spec and spec.generation, f"listed as {name}"]
        if share and share.template and share.template not in name:
            details.append(f"slice {share.template}")
        details.append(f"{memory // 2**20} MiB" if memory else None)
        described = ", ".join(it for it in details if isinstance(it, str))
        lines.append(f"Found by npu-smi: {count} x {chip} ({described})")
    if chips.source != "npu-smi":
        lines += [f"Found by {chips.source}: {chip}." for chip in chips.known]
    return lines


def _version(name: str, package: Package | InstalledDriver | None) -> str:
    if not package:
        return f"{name} not found"
    return f"{name} {package.version or 'of unknown version'}"


def _print_wrapped(start: str, text: str) -> None:
    """Names and paths stay whole, so that they can be copied."""
    indent = " " * (len(start) or 2)
    wrapper = textwrap.TextWrapper(_WIDTH, start, indent)
    wrapper.break_long_words = wrapper.break_on_hyphens = False
    print(wrapper.fill(text))
