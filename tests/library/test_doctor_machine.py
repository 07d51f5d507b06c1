"""The doctor's checks of the environment, of access to the driver, and of health."""

import itertools
import json
import shutil
import sys

import pytest

import installs
import machines
from ascend_soc import _machine
from machines import A2_INFO, A2_TABLE, OLD_COLUMNS, mapping
from support import WITHOUT_ROOT, run, write

PROBLEM, PASSED, NOT_CHECKED = "problem", "passed", "not checked"
DEVICE_FILES = ["davinci4", "davinci_manager", "hisi_hdc"]
NO_START = "dcmi module initialize failed. ret is -8005"
pytestmark = pytest.mark.usefixtures("bare_machine")


@pytest.fixture
def chip_and_torch_npu(bin_folder, here):
    machines.install(bin_folder, {"info -m": A2_TABLE})
    installs.torch_npu(here, "Ascend910B3")


@pytest.mark.parametrize(
    "variable", ["ASCEND_HOME_PATH", "ASCEND_OPP_PATH", "ASCEND_HOME"]
)
def test_a_variable_that_names_a_missing_folder(variable, check, here, monkeypatch):
    root = installs.cann(here / "system", "8.5.0", ["ascend910b"])
    monkeypatch.setenv(variable, "/gone")
    words = [f"{variable}=/gone", f"source {root}/set_env.sh"]
    assert check("environment", "A2", PROBLEM, *words)["cann"] is None


@pytest.mark.parametrize(
    "version, script", [("8.1.RC1", "ascend-toolkit"), ("9.0.0", "cann")]
)
def test_a_cann_that_is_not_active(version, script, chip_and_torch_npu, check, here):
    installs.cann(here / "Ascend", version, ["ascend910b"])
    advice = f"source {here}/Ascend/{script}/set_env.sh"
    check("environment", None, PROBLEM, "not active", advice)
    check("environment", "A2", NOT_CHECKED, advice)


def test_torch_npu_needs_the_variable_of_the_operators(
    chip_and_torch_npu, active_cann, check, monkeypatch
):
    check("environment", None, PROBLEM, "No CANN was found")
    active_cann("8.5.0", ["ascend910b"])
    check("environment", None, PASSED)
    monkeypatch.delenv("ASCEND_OPP_PATH")
    check("environment", None, PROBLEM, "ASCEND_OPP_PATH is not set")
    check("environment", "A2", PASSED, "ASCEND_OPP_PATH is not set")


def test_torch_npu_needs_the_variable_of_the_root(
    chip_and_torch_npu, active_cann, check, monkeypatch
):
    root = active_cann("8.5.0", ["ascend910b"])
    monkeypatch.setenv("ASCEND_HOME_PATH", str(root.parent))
    check(
        "environment", None, PROBLEM, "is no CANN's root", f"source {root}/set_env.sh"
    )
    check("kernels", None, PASSED)
    monkeypatch.delenv("ASCEND_HOME_PATH")
    check(
        "environment",
        None,
        PROBLEM,
        "ASCEND_HOME_PATH is not set, so torch_npu warns, and operators can fail",
    )
    check("environment", "A2", PASSED)


def test_an_empty_folder_is_no_cann(check, here, monkeypatch):
    (here / "empty").mkdir()
    monkeypatch.setenv("ASCEND_HOME_PATH", str(here / "empty"))
    assert check("environment", "A2", PROBLEM, "is no CANN's root")["cann"] is None
    check("kernels", "A2", NOT_CHECKED, "No CANN was found")
    root = installs.cann(here / "system", "8.5.0")
    check("environment", "A2", PROBLEM, f"source {root}/set_env.sh")
    check("kernels", "A2", NOT_CHECKED, "not active")


@pytest.mark.parametrize("versions", [("8.1.RC1", "9.0.0"), ("9.0.0", "8.1.RC1")])
def test_variables_of_two_canns(
    versions, chip_and_torch_npu, active_cann, check, here, monkeypatch
):
    root, other = active_cann(versions[0]), installs.cann(here / "b", versions[1])
    monkeypatch.setenv("ASCEND_OPP_PATH", str(other / "opp"))
    both = [f"ASCEND_HOME_PATH={root} ", f"ASCEND_OPP_PATH={other}/opp "]
    check("environment", None, PROBLEM, *both)
    check("environment", "A2", PASSED, *both)


@pytest.mark.parametrize("part", ["runtime", "compiler"])
def test_torch_npu_needs_two_folders(part, chip_and_torch_npu, active_cann, check):
    shutil.rmtree(active_cann("8.5.0") / part)
    check("environment", None, PROBLEM, f"has no folder {part}, so torch_npu will not")
    assert check("environment", "A2", PASSED)["message"] == "CANN is active."


@pytest.mark.parametrize("version", ["8.1.RC1", "8.5.0.alpha002", "8.5.0", "9.1.0"])
@pytest.mark.slow
def test_no_way_to_name_one_cann_is_an_alarm(
    version, chip_and_torch_npu, active_cann, check, here, monkeypatch
):
    root = active_cann(version)
    (here / "link").symlink_to(root)
    (here / "own/opp").mkdir(parents=True)
    roots = [root, f"{root}/", (root / "opp").resolve().parent, here / "link"]
    for home, opp in itertools.product(roots, [*roots, here / "own"]):
        monkeypatch.setenv("ASCEND_HOME_PATH", str(home))
        monkeypatch.setenv("ASCEND_OPP_PATH", f"{opp}/opp")
        assert check("environment", None, PASSED)["message"] == "CANN is active."


def test_a_missing_folder_of_operators_is_always_a_problem(
    active_cann, check, monkeypatch
):
    active_cann("8.5.0", ["ascend910b"])
    monkeypatch.setenv("ASCEND_OPP_PATH", "/gone")
    check("environment", "A2", PROBLEM, "ASCEND_OPP_PATH=/gone names no folder")


def test_with_no_torch_npu_an_inactive_cann_is_no_problem(check, bin_folder, here):
    machines.install(bin_folder, {"info -m": A2_TABLE})
    installs.cann(here / "Ascend", "8.5.0")
    check("environment", None, NOT_CHECKED, "not active")


@pytest.mark.parametrize(
    "answer, files, status, words",
    [
        (machines.BUSY, DEVICE_FILES, PROBLEM, "Another container has the device"),
        (NO_START, [], PROBLEM, "dev/davinci<N>, "),
        (NO_START, DEVICE_FILES[::2], PROBLEM, "dev/davinci_manager. A container needs --device"),
        (NO_START, DEVICE_FILES[:-1], PROBLEM, "The driver does not start."),
        ("npu-smi: error while loading shared libraries: libdsmi_network.so: no", [], PROBLEM, "the driver's library libdsmi_network.so"),
        ("npu-smi: error while loading shared libraries: libmbedtls.so.21: no", [], PROBLEM, "may be the driver's"),
        (NO_START, DEVICE_FILES, PROBLEM, "The driver does not start. Another container may have the device"),
        (NO_START.replace("8005", "8002"), DEVICE_FILES, PROBLEM, "no permission"),
        ("npu-smi: error while loading shared libraries: libc_sec.so: cannot open", [], PROBLEM, "library libc_sec.so"),
        ("npu-smi: error while loading shared libraries: liburma.so.0: cannot open", [], PROBLEM, "cannot load liburma.so.0. Install that library"),
        ("npu get board type failed. ret is -9005", [], NOT_CHECKED, "-9005"),
    ],
)  # fmt: skip
def test_why_npu_smi_fails(answer, files, status, words, check, cli, bin_folder, here):
    machines.install(bin_folder, {"info -m": (answer, 187)})
    for name in files:
        write(here / "dev" / name, "")
    check("access", None, status, words, has_chip=False)
    assert "--soc" not in cli("doctor").out
    check("access", "A2", NOT_CHECKED)


def test_missing_files_are_no_problem_by_themselves(check, cli, bin_folder):
    check("access", None, NOT_CHECKED, "Nothing shows an NPU", has_chip=False)
    assert "add --soc NAME" in " ".join(cli("doctor").out.split())
    machines.install(bin_folder, {"info -m": A2_TABLE})
    check("access", None, PASSED)


def test_files_that_are_closed_to_this_user(bin_folder, here):
    machines.install(bin_folder, {"info -m": (NO_START, 187)})
    for name in DEVICE_FILES:
        write(here / "dev" / name, "")
    (here / "dev/davinci4").chmod(0o400)
    code = """import pathlib, ascend_soc._commands as commands
from ascend_soc._doctor import machine_checks
machine_checks.DEVICE_FOLDER = pathlib.Path("dev")
commands.main(["doctor", "--json"], "")"""
    checks = json.loads(run(*WITHOUT_ROOT, sys.executable, "-c", code).stdout)["checks"]
    assert checks[7]["message"].startswith(
        "This user has no permission for dev/davinci4."
    )


def test_without_npu_smi_acl_and_then_the_pci_bus_give_the_chip(
    check, active_cann, here, monkeypatch
):
    active_cann("8.5.0", ["ascend310p"])
    write(here / "pci/0000:81:00.0/vendor", "0x19e5\n")
    write(here / "pci/0000:81:00.0/device", "0xd802\n")
    real_pci = _machine._Machine.pci
    monkeypatch.setattr(
        _machine._Machine, "pci", lambda _: real_pci(_machine._Machine(None, "pci"))
    )
    check("kernels", None, PROBLEM, "no kernels for Ascend910B")
    check("access", None, PROBLEM, "device files are missing")

    monkeypatch.setattr(_machine, "_ACL_PROGRAM", "print('soc: Ascend310P3')")
    check("platform_file", None, PASSED, "Ascend310P3.ini")
    check("access", None, NOT_CHECKED, "CANN's runtime does")


@pytest.mark.parametrize(
    "word, status, words",
    [
        ("OK", PASSED, "OK for every chip"),
        ("Warning", PASSED, "Warning for NPU 0"),
        ("UNKNOWN", PASSED, "UNKNOWN for NPU 0"),
        ("Alarm", PROBLEM, "`npu-smi info -t health -i 0 -c 0`"),
        ("Critical", PROBLEM, "Critical for NPU 0"),
    ],
)
def test_health(word, status, words, check, bin_folder):
    answers = {"info -m": A2_TABLE, "info": A2_INFO.replace("OK", word)}
    machines.install(bin_folder, answers)
    assert "could not be read" not in check("health", None, status, words)["message"]
    check("health", "A2", NOT_CHECKED)


@pytest.mark.parametrize("word, status", [("Alarm", PASSED), ("Critical", PROBLEM)])
def test_working_310b_boards_show_alarm(word, status, check, bin_folder):
    table = A2_INFO.replace("910B3", "310B4").replace("OK", word)
    machines.install(
        bin_folder, {"info -m": machines.before_a3("Ascend 310B4"), "info": table}
    )
    assert "other chips" not in check("health", None, status, word)["message"]


def test_the_advice_addresses_the_sick_chip_or_its_card(check, bin_folder):
    table = machines.A3_INFO.replace("OK", "Alarm", 1)
    machines.install(bin_folder, machines.a3("9392") | {"info": table})
    check(
        "health",
        None,
        PROBLEM,
        "`npu-smi info -t health -i 4 -c 1`",
        "only the other chips",
    )
    table = A2_INFO.replace("0     910B3", "2 Ascend950PR").replace("OK", "Alarm")
    machines.install(bin_folder, machines.a5("Ascend950PR", "9579") | {"info": table})
    check("health", None, PROBLEM, "`npu-smi info -t health -i 2`")


@pytest.mark.parametrize(
    "rows",
    [
        ["0,0,0,Ascend 910B3", "-1,0,-,Mcu"],
        ["0,0,0,Ascend 910B3", "1,0,1,"],
        ["0,0,0,Ascend 910B3", "2,0,2,Ascend 910B3"],
    ],
)
def test_a_chip_that_could_not_be_read_is_mentioned(rows, check, bin_folder):
    machines.install(
        bin_folder, {"info -m": mapping(OLD_COLUMNS, *rows), "info": A2_INFO}
    )
    check("health", None, PASSED, "could not be read")
