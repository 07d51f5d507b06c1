# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether CANN's variables are set, and name folders that exist."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

from .._cann_and_driver import (
    HOME_VARIABLE,
    OPP_VARIABLE,
    InstalledCann,
    default_cann,
    may_be_cann,
    may_be_folder,
)
from .._detection_result import DetectionError
from .findings import NOT_CHECKED, PASSED, PROBLEM, Finding


def missing_folder(error: DetectionError) -> Finding:
    return Finding(PROBLEM, f"{error}. Correct it, or unset it. {_advice(None)}")


def environment(cann: InstalledCann | None, must_run: bool) -> Finding:
    """`must_run` says that the machine has a chip, and this Python has torch_npu."""
    opp = os.environ.get(OPP_VARIABLE)
    if opp and not may_be_folder(Path(opp)):
        cause = f"{OPP_VARIABLE}={opp} names no folder that exists"
        return Finding(PROBLEM, f"{cause}. {_advice(cann)}")
    if not (fault := _fault_of(cann)):
        return Finding(PASSED, "CANN is active.")
    if must_run:
        return Finding(
            PROBLEM,
            f"{fault}, so torch_npu will not work. {_advice(cann)} "
            "This does not matter if you do not run PyTorch on this chip.",
        )
    if not cann:
        return Finding(NOT_CHECKED, f"{fault}.")
    if cann.is_active:
        return Finding(PASSED, f"CANN is active. But {fault}. {_advice(cann)}")
    return Finding(NOT_CHECKED, f"{fault}. {_advice(cann)}")


def _fault_of(cann: InstalledCann | None) -> str | None:
    if not cann:
        return "No CANN was found"
    home = os.environ.get(HOME_VARIABLE)
    if home and not may_be_cann(Path(home)):
        return f"{HOME_VARIABLE}={home} names a folder that is no CANN's root"
    if not cann.is_active:
        return "CANN is not active"
    unset = [it for it in (HOME_VARIABLE, OPP_VARIABLE) if not os.environ.get(it)]
    return f"{unset[0]} is not set" if unset else None


def _advice(cann: InstalledCann | None) -> str:
    """Before CANN 8.5, the script is beside its folder."""
    if not (cann and may_be_cann(cann.home)):
        cann = default_cann()
    if not cann:
        return "Install CANN, or if you have it, source its set_env.sh."
    for folder in (cann.home, cann.home.parent):
        if os.path.isfile(script := folder / "set_env.sh"):
            return f"Run `source {shlex.quote(str(script))}`."
    return f"Source the set_env.sh of the CANN in {cann.home}."
