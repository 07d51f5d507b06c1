"""Detection gives the same answer in Python, CMake and shell."""

from typing import NamedTuple

import pytest

import machines
from machines import MACHINES
from support import GENERATED, run, tool, write

PYTHON = """
import sys, ascend_soc
try:
    found = ascend_soc.detect(ascend_soc.SOURCES[:3])
except ascend_soc.DetectionError as error:
    print("no-device" if isinstance(error, ascend_soc.NoDeviceError) else "failed")
    sys.exit(str(error))
virtual = str(found.virtual).lower()
print(found.spec.soc or "", found.spec.family, found.source, virtual, sep="|")
"""
CMAKE = f"""
include({GENERATED}/cmake/AscendSoc.cmake)
ascend_soc_resolve(NPU 310P1)
ascend_soc_detect(NPU QUIET)
set(answer "${{NPU_SOC}}|${{NPU_FAMILY}}|${{NPU_SOURCE}}|${{NPU_VIRTUAL}}")
if(NOT NPU_FOUND)
  string(REGEX REPLACE "unknown|ambiguous" failed NPU_STATUS ${{NPU_STATUS}})
  set(answer "${{NPU_STATUS}}${{NPU_SOC}}${{NPU_UB_BYTES}}${{NPU_SOURCE}}")
  message("${{NPU_ERROR}}")
endif()
execute_process(COMMAND echo "${{answer}}")
"""
SHELL = f"""
set -eu
. {GENERATED}/shell/ascend_soc.sh
ascend_soc_resolve NPU 310P1
status=0
ascend_soc_detect NPU || status=$?
case $status in
  0) echo "$NPU_SOC|$NPU_FAMILY|$NPU_SOURCE|$NPU_VIRTUAL" ;;
  1) echo "failed$NPU_SOC$NPU_UB_BYTES$NPU_SOURCE" ;;
  3) echo "no-device$NPU_SOC$NPU_UB_BYTES$NPU_SOURCE" ;;
esac
"""
SCRIPTS = {"python": PYTHON, "cmake": CMAKE, "dash": SHELL}
SCRIPTS |= {"python3.8": PYTHON, "cmake3.14": CMAKE, "bash": SHELL}


class Found(NamedTuple):
    answer: str
    remarks: str


@pytest.fixture(params=SCRIPTS)
def detect(request, here, bin_folder):
    program = request.param
    command = [tool(program), *["-P"] * ("cmake" in program)]

    def call(**variables):
        script = write(here / "script", SCRIPTS[program])
        result = run(*command, script, env=variables, check=False)
        assert not (here / "ran").exists()
        return Found(result.stdout.strip(), " ".join(result.stderr.split()))

    return call


@pytest.mark.parametrize("name", MACHINES)
def test_machine(name, detect, bin_folder):
    machine = MACHINES[name]
    machines.install(bin_folder, machine.answers)
    found = detect(ASCEND_SOC_TIMEOUT=1 if name == "hang" else "")
    if machine.error:
        assert found.answer == "failed"
        assert machine.error in found.remarks and "set SOC_VERSION" in found.remarks
    else:
        virtual = str(machine.virtual).lower()
        assert found == (f"{machine.soc}|{machine.family}|npu-smi|{virtual}", "")
    assert machines.calls(bin_folder) == list(machine.answers)


@pytest.mark.parametrize("seconds", ["0", "05", "1.5", "1000000"])
def test_a_bad_time_limit(seconds, detect, bin_folder):
    machines.install(bin_folder, MACHINES["A2"].answers)
    found = detect(ASCEND_SOC_TIMEOUT=seconds)
    assert f"is not whole seconds from 1 to 999999: {seconds}" in found.remarks
    assert machines.calls(bin_folder) == []


def test_no_npu_is_not_a_failed_driver(detect):
    found = detect(SOC_VERSION=" ")
    assert found.answer == "no-device" and "no Ascend NPU found" in found.remarks


def test_overrides_win_in_order_and_skip_the_hardware(detect, bin_folder):
    machines.install(bin_folder, MACHINES["A2"].answers)
    assert detect(SOC_VERSION="ascend310p3vir02", ASCEND_SOC_VERSION="a5") == (
        "Ascend310P3|Ascend310P|SOC_VERSION|true",
        "",
    )
    found = detect(SOC_VERSION="", ASCEND_SOC_VERSION="a5")
    assert found == ("|Ascend950|ASCEND_SOC_VERSION|false", "")
    assert machines.calls(bin_folder) == []


def test_an_ambiguous_override_warns_with_the_other_reading(detect):
    found = detect(SOC_VERSION="ascend910b")
    assert found.answer == "Ascend910B|Ascend910|SOC_VERSION|false"
    assert (
        "if you mean family Ascend910B (A2), write a name such as A2" in found.remarks
    )


def test_an_unknown_override_is_no_reason_to_look_further(detect, bin_folder):
    machines.install(bin_folder, MACHINES["A2"].answers)
    found = detect(SOC_VERSION="910B3;$(touch ran)", ASCEND_SOC_VERSION="910B3")
    assert found.answer == "failed"
    assert "SOC_VERSION: unknown SoC name '910B3;$(touch ran)'" in found.remarks
    assert machines.calls(bin_folder) == []
