# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether CANN's variables are set, and name the folders of one CANN."""

from __future__ import annotations

import os
import shlex
from pathlib import Path
from typing import NamedTuple

from .._cann_and_driver import (
    HOME_VARIABLE,
    OPP_VARIABLE,
    InstalledCann,
    cann_below,
    default_cann,
    has_version,
    may_be_cann,
    may_be_folder,
)
from .._detection_result import DetectionError
from .findings import NOT_CHECKED, PASSED, PROBLEM, Finding

# Where ASCEND_HOME_PATH is set, torch_npu asks for these in it.
_NEEDED_BY_TORCH_NPU = ("runtime", "compiler")
_NO_ROOT = HOME_VARIABLE + "={} names a folder that is no CANN's root"
_STOPS = "torch_npu will not work"
_WARNS = "torch_npu warns, and operators can fail"


class _Fault(NamedTuple):
    cause: str
    effect: str  # on torch_npu
    remedy: str | None = None  # unless it is to source set_env.sh


def missing_folder(error: DetectionError) -> Finding:
    return Finding(PROBLEM, f"{error}. Correct it, or unset it. {_advice(None)}")


def environment(cann: InstalledCann | None, must_run: bool) -> Finding:
    """`must_run` says that the machine has a chip, and this Python has torch_npu."""
    home, opp = os.environ.get(HOME_VARIABLE), os.environ.get(OPP_VARIABLE)
    if opp and not may_be_folder(Path(opp)):
        cause = f"{OPP_VARIABLE}={opp} names no folder that exists"
        return Finding(PROBLEM, f"{cause}. {_advice(cann)}")
    if home and not may_be_cann(Path(home)) and not cann_below([Path(home)]):
        cause = f"{_NO_ROOT.format(home)}, and has no CANN in it"
        return Finding(PROBLEM, f"{cause}. {_advice(cann)}")
    if not (fault := _fault_of(cann, home, opp, must_run)):
        return Finding(PASSED, "CANN is active.")
    advice = fault.remedy or _advice(cann)
    if must_run:
        return Finding(
            PROBLEM,
            f"{fault.cause}, so {fault.effect}. {advice} "
            "This does not matter if you do not run PyTorch on this chip.",
        )
    if not cann:
        return Finding(NOT_CHECKED, f"{fault.cause}.")
    if cann.is_active:
        return Finding(PASSED, f"CANN is active. But {fault.cause}. {advice}")
    return Finding(NOT_CHECKED, f"{fault.cause}. {advice}")


def _fault_of(
    cann: InstalledCann | None, home: str | None, opp: str | None, must_run: bool
) -> _Fault | None:
    if not cann:
        return _Fault("No CANN was found", _STOPS)
    if not home:
        state = "" if cann.is_active else "CANN is not active, and "
        return _Fault(f"{state}{HOME_VARIABLE} is not set", _WARNS)
    if not may_be_cann(Path(home)):
        return _Fault(_NO_ROOT.format(home), _STOPS)
    missing = [it for it in _NEEDED_BY_TORCH_NPU if not may_be_folder(Path(home, it))]
    if missing and must_run:
        cause = (
            f"{HOME_VARIABLE}={home} has no folder {' and no folder '.join(missing)}"
        )
        remedy = "Install CANN's whole toolkit, and source its set_env.sh."
        return _Fault(cause, _STOPS, remedy)
    if not opp:
        return _Fault(f"{OPP_VARIABLE} is not set", _STOPS)
    if _lies_in_another_cann(Path(opp), Path(home)):
        cause = f"{HOME_VARIABLE}={home} and {OPP_VARIABLE}={opp} are of two CANNs"
        return _Fault(cause, "operators can fail")
    return None


def _lies_in_another_cann(opp: Path, home: Path) -> bool:
    """Before CANN 8.5, the root is a folder of links into that of the release."""
    real = Path(os.path.realpath(opp))
    own = [Path(os.path.realpath(home / it)) for it in ("", "opp", "opp_latest")]
    if any(it == real or it in real.parents for it in own):
        return False
    return any(map(has_version, (opp.parent, real.parent)))


def _advice(cann: InstalledCann | None) -> str:
    """Before CANN 8.5, the script is beside its folder."""
    cann = cann or default_cann()
    if not cann:
        return "Install CANN, or if you have it, source its set_env.sh."
    for folder in (cann.home, cann.home.parent):
        if os.path.isfile(script := folder / "set_env.sh"):
            return f"Run `source {shlex.quote(str(script))}`."
    return f"Source the set_env.sh of the CANN in {cann.home}."
