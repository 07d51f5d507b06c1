"""Enum files detect what full files do, on the same table of machines."""

import pytest

import machines
from ascend_soc_gen.cli import main
from enum_files import FILES, FOUR_MEMBERS, config
from interpreters import EVERY_VERSION, in_each_language
from machines import MACHINES
from support import interpreter, run, write

MEMBERS = [
    FOUR_MEMBERS[0] | {"aliases": ["910b"]},
    *FOUR_MEMBERS[1:],
    {"name": "TOP", "value": 4, "socs": ["Ascend910_9392"]},
]
BY_FAMILY = {it["families"][0]: it["name"] for it in FOUR_MEMBERS}
PYTHON = """import os, sys
sys.path.insert(0, os.environ["OUT"])
from d import DeviceType
detect = DeviceType.detect
try:
    member, name = detect(*[os.environ["ASK"].split()] if os.environ["ASK"] else [])
except (RuntimeError, ValueError) as error:
    sys.exit(f"{type(error).__name__}: {error}")
print("--", member.name if member else "", name or "", sep="|")
"""
CMAKE = """include("$ENV{OUT}/d.cmake")
string(REPLACE " " ";" sources "$ENV{ASK}")
device_type_detect(N SOURCES ${sources})
message(STATUS "|${N_DEVICE_TYPE}|${N_NAME}")
"""
SHELL = """set -eu
readonly NAME=x key=x output=x
if [ -n "${BASH_VERSION-}" ]; then declare -i X; shopt -s nocasematch; fi
. "$OUT/d.sh"
device_type_detect N $ASK || [ $? = 1 ]
echo "--|$N_DEVICE_TYPE|$N_NAME"
"""
SCRIPTS = {"python": PYTHON, "cmake": CMAKE, "dash": SHELL}
SCRIPTS |= {"python3.8": PYTHON, "cmake3.14": CMAKE, "bash": SHELL}
HARDWARE_FIRST = "npu-smi SOC_VERSION ASCEND_SOC_VERSION"


def generated(folder, members, **more):
    outputs = [
        {"target": it, "path": f"out/{FILES[it]}", "only": "DeviceType"}
        for it in ("python", "cmake", "shell")
    ]
    write(folder / "ascend-soc.yaml", config(members, outputs=outputs, **more))
    assert main(["generate", "--config", str(folder / "ascend-soc.yaml")]) == 0
    return folder / "out"


@pytest.fixture(scope="module")
def usual_files(tmp_path_factory):
    return generated(tmp_path_factory.mktemp("enum"), MEMBERS)


@pytest.fixture(params=EVERY_VERSION)
def detect(request, usual_files, here, bin_folder):
    """Gives the member and the name, or else the error."""

    def call(machine=None, sources="", files=usual_files, **variables):
        if machine:
            machines.install(bin_folder, MACHINES[machine].answers)
            variables = {"ASCEND_SOC_TIMEOUT": MACHINES[machine].seconds} | variables
        script = write(here / "script", SCRIPTS[request.param])
        environment = variables | {"OUT": files, "ASK": sources}
        result = run(*interpreter(request.param), script, env=environment, check=False)
        assert not (here / "ran").exists()
        if result.returncode:
            return " ".join(result.stderr.split())
        return tuple(result.stdout.rstrip("\n").split("|")[1:])

    return call


@in_each_language("name", MACHINES, machines.kind_of, machines.waits)
def test_machine(name, detect, bin_folder):
    machine, found = MACHINES[name], detect(name)
    if name == "unknown chip":
        assert found == ("", "")
    elif machine.error:
        assert machine.error in found and "set SOC_VERSION" in found
    else:
        is_top = machine.soc == "Ascend910_9392"
        member = "TOP" if is_top else BY_FAMILY.get(machine.family, "")
        assert found == (member, machine.soc or machine.unlisted)
    assert machines.calls(bin_folder) == list(machine.answers)


@in_each_language("seconds", machines.BAD_TIME_LIMITS, str.isdigit)
def test_a_bad_time_limit(seconds, detect):
    error = detect("A2", HARDWARE_FIRST, ASCEND_SOC_TIMEOUT=seconds, SOC_VERSION="a2")
    assert (
        f"ASCEND_SOC_TIMEOUT is not whole seconds from 1 to 999999: {seconds}" in error
    )
    assert "ValueError" not in error


def test_the_settings_come_first(detect):
    assert detect("310B", SOC_VERSION=" 910B ", ASCEND_SOC_VERSION="a5") == (
        "A2",
        "910B",
    )
    assert detect(SOC_VERSION=" ", ASCEND_SOC_VERSION="910a") == ("", "910a")
    assert detect(SOC_VERSION="x;$(touch ran)") == ("", "x;$(touch ran)")


@pytest.mark.parametrize(
    "machine, setting, expected",
    [
        ("A2", "ascend910_9391", ("A2", "Ascend910B4-1")),
        ("A2", "ascend910b1", ("A2", "Ascend910B4-1")),
        ("310P as I2", "ascend310p3", ("_310P", "ascend310p3")),
        ("310P as I2", "ascend910b1", ("_310P", "")),
        ("310B", "ascend910b1", ("", "Ascend310B4")),
        ("unknown chip", "ascend910b1", ("", "")),
        ("two families", "ascend910b1", ("A2", "ascend910b1")),
        ("only an MCU", "ascend910b1", ("A2", "ascend910b1")),
        ("busy", "ascend910b1", ("A2", "ascend910b1")),
        (None, "ascend910b1", ("A2", "ascend910b1")),
    ],
)
def test_the_hardware_first(machine, setting, expected, detect):
    assert detect(machine, HARDWARE_FIRST, SOC_VERSION=setting) == expected


@pytest.fixture(scope="module")
def files_with_no_alias(tmp_path_factory):
    members = [*FOUR_MEMBERS, {"name": "OLD", "value": 4, "families": ["Ascend910"]}]
    return generated(tmp_path_factory.mktemp("enum"), members)


@in_each_language(
    "machine, setting, sources, expected, asked",
    [
        ("A2", "910b", "", ("A2", "Ascend910B4-1"), 1),
        ("A2 as A2G3", "Ascend910B", "", ("A2", "Ascend910B3"), 1),
        ("two SoCs of a family", "910b", "", ("A2", ""), 1),
        ("first generation", "910b", "", ("OLD", "Ascend910B"), 1),
        ("A3 in two words", "ascend910", "", ("A3", "Ascend910_9392"), 1),
        ("A3 in two words", "910b", "", None, 1),
        ("A2", "910bvir02", "", ("A2", "Ascend910B4-1"), 1),
        ("two families", "910b", "", None, 1),
        ("A3 in two words", "910vir08", "", ("OLD", "910vir08"), 0),
        ("310B", "910b", "", None, 1),
        ("busy", "910b", "", None, 1),
        ("busy", "910b", HARDWARE_FIRST, None, 1),
        ("A2", "910b", "SOC_VERSION", None, 0),
    ],
    lambda machine, setting, sources, expected, asked: (sources, not expected, asked),
)
def test_a_setting_with_two_meanings_gives_way_to_the_chip(
    machine, setting, sources, expected, asked, detect, files_with_no_alias, bin_folder
):
    found = detect(machine, sources, files_with_no_alias, SOC_VERSION=setting)
    assert machines.calls(bin_folder).count("info -m") == asked
    assert found == expected if expected else "set ASCEND_SOC_KIND=family" in found


@pytest.mark.parametrize("kind, member", [("soc", "OLD"), ("family", "A2")])
def test_a_stated_kind_decides(kind, member, detect, files_with_no_alias):
    variables = {"SOC_VERSION": "910b", "ASCEND_SOC_KIND": kind}
    assert detect("A2", "", files_with_no_alias, **variables) == (member, "910b")
    assert detect(**variables) == (
        member.replace("OLD", ""),
        "910b",
    )  # over an alias too


def test_any_other_kind_is_an_error(detect):
    assert "is soc or family, not chip" in detect(
        SOC_VERSION="a2", ASCEND_SOC_KIND="chip"
    )


def test_two_meanings_that_give_one_member_need_no_evidence(detect, files_of_a_subset):
    assert detect(files=files_of_a_subset, SOC_VERSION="910") == ("OTHER", "910")
    assert "has two meanings" in detect(files=files_of_a_subset, SOC_VERSION="910b")


def test_sources_that_give_nothing_or_are_refused(detect):
    assert "not installed" in detect()
    assert "cannot tell which NPU" in detect("A2", "SOC_VERSION")
    for source in ("acl", "pci"):
        assert source in detect("A2", f"npu-smi {source}")


@pytest.fixture(scope="module")
def files_of_a_subset(tmp_path_factory):
    members = [
        FOUR_MEMBERS[0],
        {"name": "DUO", "same_value_as": "A2", "families": ["Ascend310P"]},
        {"name": "OTHER", "value": 1, "default": True},
    ]
    families = ["Ascend910B", "Ascend310P"]
    return generated(tmp_path_factory.mktemp("enum"), members, families=families)


def test_a_default_member_a_shared_value_and_a_subset(detect, files_of_a_subset):
    files = files_of_a_subset
    assert detect("two families", files=files) == ("A2", "")
    assert detect("unknown chip", files=files) == ("OTHER", "")
    assert detect("950PR", files=files) == ("OTHER", "Ascend950PR_9579")


def test_a_tool_that_fails_is_a_failure_in_shell(usual_files, bin_folder, here):
    machines.install(bin_folder, MACHINES["A2"].answers)
    script = write(here / "script", SHELL)
    for program, status in [("awk", 0), ("sed", 1)]:
        write(bin_folder / program, "#!/bin/sh\nexit 127").chmod(0o755)
        result = run("dash", script, env={"OUT": usual_files, "ASK": ""}, check=False)
        assert result.returncode == status
    assert "dd or sed failed" in result.stderr
