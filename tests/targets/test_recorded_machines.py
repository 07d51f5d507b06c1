"""Whole machines, in every language.

Ours are in tests/data/machines. Those of the reference folder are what the vendor's own
npu-smi printed over a simulated driver.
"""

import json
import os
import re
from pathlib import Path

import pytest
import yaml

import installs
import machines
from ascend_soc import DetectionError, Family, Soc, detect_from, devices, devices_from
from ascend_soc_gen.cli import main
from enum_files import FOUR_MEMBERS, config
from support import DATA, GENERATED, interpreter, run, write

FOLDER = Path(os.environ.get("ASCEND_SOC_REFERENCE", "unset"), "machines")
PATHS = sorted([*DATA.glob("machines/*.txt"), *FOLDER.glob("*.json")])
# An A3 gets one board query, since no server is known to have two A3 parts.
FIRST_CARDS_SOC = {"mixed-a3": "Ascend910_9392"}
# Their records state the simulated SoC, which nothing that npu-smi printed shows.
FAMILY_ALONE = ("ch-310p", "vnpu-gen1")
MEMBERS = {it["families"][0]: it["name"] for it in FOUR_MEMBERS}
MIB = 2**20
UNITS = [family.spec.compute_unit for family in Family if family.spec.ops_package]
# Our own cases state the doctor's problems under `problems`. These files cannot.
PROBLEMS = {"unhealthy-a2": ["health"]}
# Each prints the SoC and the family, and then the enum file's member and name.
PYTHON = """import importlib, os, sys
sys.path.insert(0, os.environ["FILES"])
for name in ("full.d", "out.d"):
    module = vars(importlib.import_module(name))
    try:
        if "resolve" in module:
            spec = module["detect"](["npu-smi"]).spec
            print(spec.soc or "", spec.family, sep="|")
        else:
            member, name = module["DeviceType"].detect()
            print(member.name if member else "", name or "", sep="|")
    except RuntimeError:
        print("|")
"""
CMAKE = f"""include("{GENERATED}/cmake/AscendSoc.cmake")
ascend_soc_detect(N QUIET)
message(STATUS "${{N_SOC}}|${{N_FAMILY}}")
include("$ENV{{FILES}}/out/d.cmake")
device_type_detect(N)
message(STATUS "${{N_DEVICE_TYPE}}|${{N_NAME}}")
"""
SHELL = f""". "{GENERATED}/shell/ascend_soc.sh"
ascend_soc_detect N
echo "$N_SOC|$N_FAMILY"
. "$FILES/out/d.sh"
device_type_detect N
echo "$N_DEVICE_TYPE|$N_NAME"
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    write(folder / "ascend-soc.yaml", config(FOUR_MEMBERS))
    assert main(["generate", "--config", str(folder / "ascend-soc.yaml")]) == 0
    return folder


@pytest.fixture(params=PATHS, ids=lambda it: it.name)
def machine(request, bin_folder, here):
    text = request.param.read_text()
    if request.param.suffix == ".txt":
        recorded = yaml.safe_load(text.partition("$ npu-smi")[0])
        answers = machines.answers_in(text)
    else:
        recorded = json.loads(text)
        answers = {
            arguments: ("\n".join(call["output"]), call["status"])
            for arguments, call in recorded["calls"].items()
        }
    machines.install(bin_folder, answers)
    texts = [output for output, _ in answers.values()]
    return recorded | {"name": request.param.stem, "texts": texts}


def test_full_files_and_enum_files(machine, files):
    soc = FIRST_CARDS_SOC.get(machine["name"], machine["soc"] or "")
    family = machine["family"] or ""
    expected = [f"{soc}|{family}", f"{MEMBERS.get(family, '')}|{soc}"]
    for program, script in [("python", PYTHON), ("cmake", CMAKE), ("dash", SHELL)]:
        command = [*interpreter(program), write(Path("script"), script)]
        printed = run(*command, env={"FILES": files}, check=False).stdout
        answers = re.sub("(?m)^-- ", "", printed).splitlines()
        assert (answers + ["|"])[:2] == expected, program


def summary(device):
    return {
        "logic_id": device["logic_id"],
        "soc": device["soc"],
        "memory_mib": device["memory_bytes"] and device["memory_bytes"] // MIB,
        "used_mib": device["memory_used_bytes"] and device["memory_used_bytes"] // MIB,
        "health": device["health"],
        "bus_id": device["bus_id"],
    }


def test_the_library_and_its_commands(machine, cli):
    expected = [
        it | {"bus_id": it["bus_id"] and it["bus_id"].lower()}
        for it in machine["devices"]
    ]
    if machine["name"] in FAMILY_ALONE:
        expected = [it | {"soc": None} for it in expected]
    if not expected:
        with pytest.raises(DetectionError):
            devices()
        assert cli("devices").status == cli("detect").status == 1
        return
    assert [summary(it.as_dict()) for it in devices_from(*machine["texts"])] == expected
    if machine["name"] == "mixed-a3":  # its cards have the same name and memory
        expected = [it | {"soc": FIRST_CARDS_SOC["mixed-a3"]} for it in expected]
    assert list(map(summary, json.loads(cli("devices", "--json").out))) == expected
    if machine["family"]:
        spec = detect_from(*machine["texts"]).spec
        assert (spec.soc, spec.family) == (machine["soc"], machine["family"])
        soc = FIRST_CARDS_SOC.get(machine["name"], machine["soc"] or "")
        assert cli("detect", "--ask", "npu-smi", "--field", "soc").out == f"{soc}\n"


def test_the_issue_form_asks_each_card(machine, bin_folder):
    output = machines.form_output()
    asked = set(machines.calls(bin_folder))
    if machine["devices"]:
        for device in (before := devices()):
            query = f"info -t board -i {device.npu_id}"
            assert {query, f"{query} -c {device.chip_id}"} <= asked
        machines.install(bin_folder, machines.answers_in(output))
        assert devices() == before
    else:
        assert {"info", "info -m"} <= asked


def test_the_doctor(machine, cli, here, monkeypatch):
    name = machine["name"]
    # With software that fits, the machine alone decides.
    socs = [soc.value for soc in Soc]
    listed = {it["soc"] for it in machine["devices"]}
    root = installs.cann(here, "9.1.0", UNITS, listed)
    monkeypatch.setenv("ASCEND_HOME_PATH", str(root))
    monkeypatch.setenv("ASCEND_OPP_PATH", str(root / "opp"))
    installs.torch_npu(here, "Ascend950", *(it.replace("-", "_") for it in socs))
    monkeypatch.syspath_prepend(here)
    checks = {
        it["check"]: it for it in json.loads(cli("doctor", "--json").out)["checks"]
    }
    problems = [key for key, it in checks.items() if it["status"] == "problem"]
    if not machine["devices"]:
        assert problems == ([] if name == "container-a3-die1-union" else ["access"])
        return
    report = detect_from(cli("doctor").out) if machine["family"] else None
    assert not report or report.virtual == ("vnpu" in name)
    assert problems == machine.get("problems", PROBLEMS.get(name, []))
    # Nothing shows that the last chip of these is missing.
    is_hidden = name in ("busy-later-duo", "lost-later-duo")
    has_unread = name.startswith(("busy", "lost", "noname")) and not is_hidden
    assert ("could not be read" in checks["health"]["message"]) == has_unread
