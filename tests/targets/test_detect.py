"""Detection gives the same answer, and fails in the same way, in Python, CMake and shell."""

import os
import shutil
from typing import NamedTuple

import pytest

import machines
from interpreters import EVERY_VERSION, in_each_language
from machines import MACHINES
from support import GENERATED, interpreter, run, write

PYTHON = """
import os, sys, ascend_soc
try:
    found = ascend_soc.detect(os.environ["ASK"].split())
except ascend_soc.DetectionError as error:
    print("no-device" if isinstance(error, ascend_soc.NoDeviceError) else "failed")
    sys.exit(str(error))
flags = [str(it).lower() for it in (found.virtual, found.unlisted)]
print(found.spec.soc or "", found.spec.family, found.source, found.cann_name or "", *flags, found.error or "", sep="|")
"""
CMAKE = f"""
include("{GENERATED}/cmake/AscendSoc.cmake")
ascend_soc_resolve(N 310P1)
string(REPLACE " " ";" sources "$ENV{{ASK}}")
ascend_soc_detect(N QUIET SOURCES ${{sources}})
set(answer "${{N_SOC}}|${{N_FAMILY}}|${{N_SOURCE}}|${{N_CANN_NAME}}|${{N_VIRTUAL}}|${{N_UNLISTED}}|${{N_ERROR}}")
if(NOT N_FOUND)
  string(REGEX REPLACE "unknown|ambiguous" failed N_STATUS ${{N_STATUS}})
  set(answer "${{N_STATUS}}${{N_SOC}}${{N_UB_BYTES}}${{N_SOURCE}}${{N_CANN_NAME}}")
  message("${{N_ERROR}}")
endif()
execute_process(COMMAND echo "${{answer}}")
"""
SHELL = f"""
set -eu
. "{GENERATED}/shell/ascend_soc.sh"
ascend_soc_resolve N 310P1
status=0
ascend_soc_detect N $ASK || status=$?
case $status in
  0) echo "$N_SOC|$N_FAMILY|$N_SOURCE|$N_CANN_NAME|$N_VIRTUAL|$N_UNLISTED|$N_ERROR" ;;
  1) echo "failed$N_SOC$N_UB_BYTES$N_SOURCE$N_CANN_NAME" ;;
  3) echo "no-device$N_SOC$N_UB_BYTES$N_SOURCE$N_CANN_NAME" ;;
esac
"""
SCRIPTS = {"python": PYTHON, "cmake": CMAKE, "dash": SHELL}
SCRIPTS |= {"python3.8": PYTHON, "cmake3.14": CMAKE, "bash": SHELL}
USUAL = "SOC_VERSION ASCEND_SOC_VERSION npu-smi"
HARDWARE_FIRST = "npu-smi SOC_VERSION"
AMBIGUOUS = (
    "SOC_VERSION=910b has two meanings: for SoC Ascend910B of family Ascend910, set ASCEND_SOC_KIND=soc; "
    "for family Ascend910B (A2), set ASCEND_SOC_KIND=family or write a name such as A2"
)


class Found(NamedTuple):
    answer: str
    remarks: str


@pytest.fixture(params=EVERY_VERSION)
def detect(request, here, bin_folder):
    program = request.param
    command = interpreter(program)

    def call(sources=USUAL, before=(), **variables):
        script = write(here / "script", SCRIPTS[program])
        result = run(
            *before, *command, script, env=variables | {"ASK": sources}, check=False
        )
        assert not (here / "ran").exists()
        return Found(result.stdout.strip(), " ".join(result.stderr.split()))

    return call


@in_each_language("name", MACHINES, machines.kind_of, machines.waits)
def test_machine(name, detect, bin_folder):
    machine = MACHINES[name]
    machines.install(bin_folder, machine.answers)
    found = detect(ASCEND_SOC_TIMEOUT=machine.seconds)
    if machine.error:
        assert found.answer == "failed"
        assert machine.error in found.remarks and "set SOC_VERSION" in found.remarks
    else:
        *answer, why = found.answer.split("|")
        names = [
            machine.soc,
            machine.family,
            "npu-smi",
            machine.soc or machine.unlisted,
        ]
        flags = [str(bool(it)).lower() for it in (machine.virtual, machine.unlisted)]
        assert (answer, found.remarks) == (names + flags, "")
        assert machine.why in why and bool(machine.why) == bool(why)
    assert machines.calls(bin_folder) == list(machine.answers)


# The machine, SOC_VERSION, the sources; then how the answer starts, words of the
# remarks, and how often `info -m` is run.
SCENARIOS = [
    ("A2", "ascend310p3vir02", USUAL, "Ascend310P3|Ascend310P|SOC_VERSION|Ascend310P3|true", "", 0),
    ("A2", "a3", USUAL, "|Ascend910_93|SOC_VERSION||false", "", 0),
    ("A2", "910vir08", USUAL, "|Ascend910|SOC_VERSION||true", "", 0),
    ("A2", "昇腾 910b5 ", USUAL, "|Ascend910B|SOC_VERSION|Ascend910B5|false|true", "", 0),
    ("A2", "ascend950pr 95ff", USUAL, "|Ascend950|SOC_VERSION|Ascend950PR_95ff|false|true", "", 0),
    ("A2", "910B3;$(touch ran)", USUAL, "failed", "SOC_VERSION: unknown SoC name '910B3;$(touch ran)'", 0),
    ("A2", " ", USUAL, "Ascend910B4-1|Ascend910B|npu-smi", "", 1),
    (None, " ", USUAL, "no-device", "no Ascend NPU found", 0),
    # A setting with two meanings.
    ("A2", "910b", USUAL, "Ascend910B4-1|Ascend910B|npu-smi", "", 1),
    ("first generation", "910b", USUAL, "Ascend910B|Ascend910|npu-smi", "", 1),
    ("A3 in two words", "ascend910", USUAL, "Ascend910_9392|Ascend910_93|npu-smi", "", 1),
    ("two SoCs of a family", "910b", HARDWARE_FIRST, "|Ascend910B|npu-smi", "", 1),
    ("310B", "910b", USUAL, "failed", AMBIGUOUS, 1),
    ("busy", "910b", HARDWARE_FIRST, "failed", AMBIGUOUS, 1),
    (None, "910b", USUAL, "failed", AMBIGUOUS, 0),
    ("A2", "910b", "SOC_VERSION", "failed", AMBIGUOUS, 0),
    ("two families", "910b", USUAL, "failed", AMBIGUOUS, 1),
    (None, "910bvir02", USUAL, "failed", "has two meanings", 0),
    (None, "ascend910", USUAL, "failed", "for family Ascend910_93 (A3), write a name such as A3", 0),
    # Hardware first.
    ("A2", "H100", HARDWARE_FIRST, "Ascend910B4-1|Ascend910B|npu-smi", "", 1),
    ("busy", "310p3", HARDWARE_FIRST, "Ascend310P3|Ascend310P|SOC_VERSION|Ascend310P3|false|false|", "", 1),
    ("busy", "", HARDWARE_FIRST, "failed", "ret is -8020", 1),
    ("A3 that refuses -c", "910_9382", HARDWARE_FIRST, "Ascend910_9382|Ascend910_93|SOC_VERSION", "", 1),
    ("A3 that refuses -c", "", HARDWARE_FIRST, "|Ascend910_93|npu-smi||false|false", "", 1),
    ("A3 that refuses -c", "H100", HARDWARE_FIRST, "failed", "unknown SoC name", 1),
    ("two SoCs of a family", "910b4", HARDWARE_FIRST, "Ascend910B4|Ascend910B|SOC_VERSION", "", 1),
    ("two families", "310p3", HARDWARE_FIRST, "Ascend310P3|Ascend310P|SOC_VERSION", "", 1),
    # After hardware has shown a family, a setting may only narrow it.
    ("a slice of a 310P", "ascend910b1", HARDWARE_FIRST, "|Ascend310P|npu-smi||true", "SOC_VERSION=ascend910b1 is passed over, since npu-smi shows family Ascend310P", 1),
    ("a slice of a 310P", "910b", HARDWARE_FIRST, "|Ascend310P|npu-smi||true", "is passed over", 1),
    ("a slice of a 310P", "310p3", HARDWARE_FIRST, "Ascend310P3|Ascend310P|SOC_VERSION|Ascend310P3|true", "", 1),
    ("a slice of a 310P", "310p", HARDWARE_FIRST, "|Ascend310P|npu-smi||true", "", 1),
    ("A2 not on record", "910b1", HARDWARE_FIRST, "|Ascend910B|npu-smi|Ascend910B9", "npu-smi shows Ascend910B9", 1),
    ("A2 not on record", "910b9", HARDWARE_FIRST, "|Ascend910B|npu-smi|Ascend910B9", "", 1),
    ("unknown chip", "910b1", HARDWARE_FIRST, "Ascend910B1|Ascend910B|SOC_VERSION", "", 1),
    ("A2", "950pr-95ff", USUAL, "|Ascend950|SOC_VERSION|Ascend950PR_95ff", "", 0),
    ("A2", "ascend910_959a", USUAL, "|Ascend950|SOC_VERSION|Ascend910_959a", "", 0),
]  # fmt: skip


def kind_of_scenario(machine, setting, sources, answer, words, asked):
    return sources, answer == "failed", words, asked


@in_each_language(
    "machine, setting, sources, answer, words, asked", SCENARIOS, kind_of_scenario
)
def test_scenario(machine, setting, sources, answer, words, asked, detect, bin_folder):
    if machine:
        machines.install(bin_folder, MACHINES[machine].answers)
    found = detect(sources, SOC_VERSION=setting)
    assert f"{found.answer}|".startswith(f"{answer}|")
    assert words in found.remarks and bool(words) == bool(found.remarks)
    assert not machine or machines.calls(bin_folder).count("info -m") == asked


@pytest.mark.parametrize(
    "machine, setting, kind, sources, answer",
    [
        (None, "910b", "family", USUAL, "|Ascend910B|SOC_VERSION"),
        ("A2", "910b", " soc ", USUAL, "Ascend910B|Ascend910|SOC_VERSION"),
        (None, "ascend310", "family", USUAL, "Ascend310|Ascend310|SOC_VERSION"),
        ("a slice of the first generation", "910b", "soc", HARDWARE_FIRST, "Ascend910B|Ascend910|SOC_VERSION"),
        ("two SoCs of a family", "910b", "family", HARDWARE_FIRST, "|Ascend910B|npu-smi"),
    ],
)  # fmt: skip
def test_a_stated_kind_decides(
    machine, setting, kind, sources, answer, detect, bin_folder
):
    if machine:
        machines.install(bin_folder, MACHINES[machine].answers)
    found = detect(sources, SOC_VERSION=setting, ASCEND_SOC_KIND=kind)
    assert found.answer.startswith(f"{answer}|") and not found.remarks


def test_any_other_kind_is_an_error(detect):
    found = detect(SOC_VERSION="910b3", ASCEND_SOC_KIND="chip")
    assert "ASCEND_SOC_KIND is soc or family, not chip" in found.remarks
    assert "Ascend" not in found.answer


def test_cmakes_status_and_its_own_variable(here):
    script = f"""include("{GENERATED}/cmake/AscendSoc.cmake")
ascend_soc_detect(A QUIET)
set(ENV{{ASCEND_SOC_KIND}} soc)
set(ASCEND_SOC_KIND family)
ascend_soc_detect(B)
message("${{A_STATUS}} ${{B_FAMILY}}")"""
    command = [*interpreter("cmake"), write(here / "script", script)]
    assert run(*command, env={"SOC_VERSION": "910b"}).stderr == "ambiguous Ascend910B\n"


def test_the_settings_count_in_order(detect):
    assert "|SOC_VERSION|" in detect(SOC_VERSION="a3", ASCEND_SOC_VERSION="a5").answer
    assert detect(ASCEND_SOC_VERSION="a5").answer.startswith(
        "|Ascend950|ASCEND_SOC_VERSION|"
    )


@in_each_language("seconds", machines.BAD_TIME_LIMITS, str.isdigit)
def test_a_bad_time_limit(seconds, detect, bin_folder):
    machines.install(bin_folder, MACHINES["A2"].answers)
    found = detect(ASCEND_SOC_TIMEOUT=seconds)
    assert f"is not whole seconds from 1 to 999999: {seconds}" in found.remarks
    assert machines.calls(bin_folder) == []


def test_npu_smi_leaves_a_child_that_holds_its_output_open(detect, bin_folder, here):
    # The child outlives the answer, or it could not see that the answer is there.
    child = "(for _ in $(seq 200); do [ -e answered ] && exit; sleep 0.1; done; touch waited) &"
    table = machines.before_a3("Ascend 910B3")
    write(bin_folder / "npu-smi", f"#!/bin/sh\n{child}\necho '{table}'").chmod(0o755)
    assert detect().answer.startswith("Ascend910B3|")
    write(here / "answered", "")
    assert not (here / "waited").exists()


def test_npu_smi_is_not_executable(detect, bin_folder, tmp_path):
    write(bin_folder / "npu-smi", "#!/bin/sh")
    found = detect()
    assert found.answer == "failed" and "Permission denied" in found.remarks
    machines.install(tmp_path / "later", MACHINES["A2"].answers)
    assert detect(PATH=f"{os.environ['PATH']}:{tmp_path}/later").answer.startswith(
        "Ascend910B4-1|"
    )


def test_a_slice_in_the_list_stays_one_after_the_board_query(detect, bin_folder):
    answers = machines.a5("Ascend950PR", "9579")
    answers["info -m"] = answers["info -m"].replace("950PR", "950PRvir07_2c_30g")
    machines.install(bin_folder, answers)
    assert (
        detect().answer
        == "Ascend950PR_9579|Ascend950|npu-smi|Ascend950PR_9579|true|false|"
    )


@pytest.mark.parametrize("folder", ["/usr/local/bin", "/usr/local/sbin"])
def test_npu_smi_is_found_where_the_driver_puts_it(folder, detect, tmp_path):
    """A private mount puts the stand-in there, for this one process."""
    private = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or run(*private, "true", check=False).returncode:
        pytest.skip("this machine does not let a test have its own mounts")
    machines.install(tmp_path / "driver", MACHINES["A2"].answers)
    mount = [
        "sh",
        "-c",
        f'mount --bind "$0" {folder} && exec "$@"',
        tmp_path / "driver",
    ]
    found = detect(before=private + mount, PATH="/usr/bin:/bin")
    assert found.answer.startswith("Ascend910B4-1|")
