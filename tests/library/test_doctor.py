"""`doctor`, on folders that stand for installations."""

import itertools
import json
import sys

import pytest
from packaging.version import Version

import installs
import machines
from ascend_soc import DetectionError, detect_from
from ascend_soc._versions import package_is_at_least
from machines import MACHINES
from support import WITHOUT_ROOT, run, write

PROBLEM, PASSED, NOT_CHECKED = "problem", "passed", "not checked"
VISIBLE = "ASCEND_RT_VISIBLE_DEVICES"
pytestmark = pytest.mark.usefixtures("bare_machine")


@pytest.mark.parametrize(
    "version, package",
    [
        ("8.1.RC1", "Atlas-A3-cann-kernels 8.1.RC1"),
        ("8.5.0.alpha002", "Atlas-A3-cann-kernels"),
        ("8.5.0", "Ascend-cann-A3-ops 8.5.0"),
        ("9.0.0-beta.2", "Ascend-cann-A3-ops"),
    ],
)
@pytest.mark.parametrize("units", [[], ["ascend910b"]])
def test_kernels(version, package, units, active_cann, check):
    root = active_cann(version, units)
    present = "only for Ascend910B" if units else "none for any other"
    report = check(
        "kernels", "A3", PROBLEM, package, "-a3-", present, "only build operators"
    )
    assert report["cann"] == {"root": str(root), "version": version}
    check("kernels", "910b", PASSED if units else PROBLEM, "for Ascend910B")


def test_no_package_mends_a_variable_that_names_a_missing_folder(
    active_cann, check, monkeypatch
):
    active_cann("8.5.0", ["ascend910b"])
    monkeypatch.setenv("ASCEND_OPP_PATH", "/gone")
    report = check("kernels", "A2", PROBLEM, "ASCEND_OPP_PATH", "/gone", "set_env.sh")
    assert "Install" not in report["message"]


def test_the_parts_and_former_names_of_kernels(active_cann, check):
    active_cann("8.5.0", ["ascend910_95"], socs=["Ascend910_9599"])
    check("kernels", "Ascend950", PASSED, "ops_math, ops_nn")
    check("platform_file", "Ascend950PR_9599", NOT_CHECKED, "Ascend910_9599.ini")


def test_folders_with_no_proof_are_no_kernels(active_cann, check):
    root = active_cann("8.5.0")
    (root / "opp" / installs.KERNELS / "ascend910b/ops_nn").mkdir(parents=True)
    check("kernels", "910B3", PROBLEM, "none for any other")


def test_only_a_package_that_exists_is_advised(active_cann, check):
    active_cann("8.5.0")
    advice = "Install CANN 9.0.0 or later with Ascend-cann-950-ops,"
    check("kernels", "A5", PROBLEM, advice)


def test_a_first_generation_910b_is_told_first_that_it_is_no_a2(
    active_cann, check, bin_folder, here
):
    machines.install(bin_folder, MACHINES["first generation"].answers)
    active_cann("8.5.0", ["ascend910b"])
    installs.vllm_ascend(here, "__device_type__ = 'A2'")
    for name in ("kernels", "vllm_ascend"):
        message = check(name, None, PROBLEM)["message"]
        assert message.startswith("This Ascend910B is no A2, despite its name")


def test_a_chip_that_is_newer_than_we_are(active_cann, check, bin_folder, cli):
    machines.install(bin_folder, {"info -m": machines.before_a3("Ascend970XR")})
    root = active_cann("9.5.0", socs=["Ascend910B3", "Ascend970XR_1234"])
    words = ["is older than the chip", f"`ascend-soc import {root}`"]
    check("platform_file", None, NOT_CHECKED, *words, has_chip=False)
    assert "no chip to check for" not in cli("doctor").out


def test_an_unknown_chip_beside_a_known_one_lowers_the_status(
    active_cann, check, bin_folder
):
    machines.install(bin_folder, machines.several("", "", "910B3", "xxx").answers)
    active_cann("8.5.0", ["ascend910b"])
    check("kernels", None, NOT_CHECKED, "has kernels", "One kind of chip is unknown")


def test_opp_latest_hides_opp(active_cann, check):
    root = active_cann("8.1.RC1", ["ascend910b"])
    installs.kernels(root / "opp_latest", "ascend310p", [""])
    check("kernels", "310P3", PASSED)
    check("kernels", "910B3", PROBLEM, "opp_latest", "only for Ascend310P")


@pytest.mark.parametrize("soc", ["Ascend310", "Kirin9030"])
def test_a_family_that_needs_no_kernels_or_may_not(soc, active_cann, check):
    active_cann("8.5.0")
    check("kernels", soc, NOT_CHECKED)


@pytest.mark.parametrize("prefix", ["system", "Ascend"])
@pytest.mark.parametrize("version", ["8.1.RC1", "9.1.0"])
def test_an_install_that_is_not_active(prefix, version, here, check):
    installs.cann(here / prefix, version, ["ascend910b"])
    report = check("kernels", "910B3", NOT_CHECKED, "not active", "set_env.sh")
    assert report["cann"]["version"] == version


@pytest.mark.parametrize("folder", [".", "opp", f"opp/{installs.KERNELS}/ascend910b"])
def test_a_folder_that_cannot_be_read_is_not_missing(folder, active_cann):
    closed = (active_cann("8.5.0", ["ascend910b"]) / folder).resolve()
    closed.chmod(0)
    command = [sys.executable, "-m", "ascend_soc", "doctor", "--soc", "910B3", "--json"]
    printed = run(*WITHOUT_ROOT, *command, check=False).stdout
    closed.chmod(0o700)
    kernels = json.loads(printed)["checks"][0]
    assert kernels["status"] == NOT_CHECKED and "Cannot read" in kernels["message"]


@pytest.mark.parametrize(
    "soc, status",
    [("910B3", PASSED), ("910B4", PROBLEM), ("910B9", PROBLEM), ("A2", NOT_CHECKED)],
)
def test_platform_files(soc, status, active_cann, check):
    active_cann("8.1.RC1", ["ascend910b"])
    check("platform_file", soc, status)


@pytest.mark.parametrize(
    "members, soc, status",
    [
        (["Ascend910B1 = 220", "Ascend910B4_1"], "910B4-1", PASSED),
        (["Ascend910B1 = 220", "Ascend910B4"], "910B4-1", PROBLEM),
        (["Ascend910B", "Ascend910B1"], "910B3", PROBLEM),
        (["Ascend910_9362"], "910_9363", PROBLEM),
        (["Ascend910_9362 /* , Ascend910_9363 */"], "910_9363", PROBLEM),
        (["Ascend910B1, // }", "Ascend910B3"], "910B3", PASSED),
        (["Ascend910_9399"], "910_9399", PASSED),
        (["Ascend910_9362"], "A3", NOT_CHECKED),
        (["Ascend910_9362"], "950PR_9579", PROBLEM),
        (["Ascend950 = 260"], "950PR_95ff", PASSED),
        (["Ascend910_95 = 260", "Ascend950 = Ascend910_95"], "950DT_9581", PASSED),
    ],
)
def test_torch_npu(members, soc, status, here, check):
    installs.torch_npu(here, *members)
    assert check("torch_npu", soc, status)["torch_npu"] == {"version": "2.7.1"}


def test_a_torch_npu_with_no_header(here, check):
    installs.package(here, "torch_npu", "2.7.1")
    check("torch_npu", "910B3", NOT_CHECKED, "No list of SoCs")


@pytest.mark.parametrize(
    "build_info, soc, status, words",
    [
        ("__device_type__ = 'A2'", "910B3", PASSED, "A2"),
        ("__device_type__ = 'A2'", "A3", PROBLEM, "-a3"),
        ("__device_type__ = '_310P'", "310P3", PASSED, "310P"),
        ("__device_type__ = '_910B'", "910B3", PASSED, "Ascend910B"),
        ("__device_type__ = '_910_93'", "910B3", PROBLEM, "set to ascend910b3"),
        ("__device_type__ = '_910_95'", "A5", PASSED, "Ascend950"),
        ("__device_type__ = 'A6'", "Ascend960PR", PASSED, "Ascend960DT and"),
        ("__device_type__ = 'A6'", "A3", PROBLEM, "-a3"),
        ("__device_type__ = 'A2'", "310B1", PROBLEM, "No build for this family"),
        ("__device_type__ = 'A9'", "A3", NOT_CHECKED, "A9"),
        ("__soc_version__ = 'ASCEND910B1'", "A3", NOT_CHECKED, "does not tell"),
        ("__soc_version__ = 'ASCEND910B1'", "310P3", PROBLEM, "-310p"),
        ("__soc_version__ = 'ASCEND310P3'", "A2", PROBLEM, "ASCEND310P3"),
        ("", "A2", NOT_CHECKED, "does not record"),
    ],
)
def test_vllm_ascend(build_info, soc, status, words, here, check):
    installs.vllm_ascend(here, build_info, "0.18.0")
    check("vllm_ascend", soc, status, words)


@pytest.mark.parametrize(
    "version, soc, advice",
    [
        ("0.23.0", "950PR_9579", "Use its image with the tag <version>-a5, or build it with SOC_VERSION set to ascend950pr_9579."),
        ("0.23.0rc1", "950PR_9579", "Build it with SOC_VERSION set to ascend950pr_9579."),
        ("0.25.1rc1", "A5", "Build it for your SoC, as its setup.py spells that."),
        ("0.16.0rc1", "950PR_9579", "Use a newer release, 0.17.0rc1 or later, and build that for Ascend950PR_9579."),
        ("0.13.0", "310P3", "Build it with SOC_VERSION set to ascend310p3."),
        ("0.23.0", "310P2", "Use its image with the tag <version>-310p, or try a newer release, since none on record builds for Ascend310P2."),
        ("0.23.0", "910_9361", "Try a newer release, since none on record builds for Ascend910_9361."),
        ("0.23.0", "910_9363", "Use a newer release, 0.28.0rc1 or later, and build that for Ascend910_9363."),
        ("0.23.0.post1", "950PR_9579", "Use its image with the tag <version>-a5, or build it with SOC_VERSION set to ascend950pr_9579."),
        ("0.28.0rc1", "910_9363", "Use its image with the tag <version>-a3, or build it with SOC_VERSION set to ascend910_9363."),
    ],
)  # fmt: skip
def test_only_what_is_known_to_work_is_advised(version, soc, advice, here, check):
    installs.vllm_ascend(here, "__device_type__ = 'A2'", version)
    check("vllm_ascend", soc, PROBLEM, f". {advice} This does not")


@pytest.mark.parametrize(
    "file, last, status, words",
    [
        ("utils.py", 255, PROBLEM, "does not accept Ascend910_9363"),
        ("device/hardware.py", 256, PASSED, "built for A3"),
        ("elsewhere.py", 256, NOT_CHECKED, "files do not tell"),
    ],
)
def test_a_build_that_refuses_a_code_of_its_family(
    file, last, status, words, here, check
):
    installs.vllm_ascend(here, "__device_type__ = 'A3'")
    code = f"# soc_version == 256\nif 250 <= soc_version <= {last}: pass"
    write(here / "vllm_ascend" / file, code)
    check("vllm_ascend", "910_9363", status, words)
    check("vllm_ascend", "910_9362", PASSED)


def test_the_version_of_an_editable_install(here, cli, monkeypatch):
    installs.vllm_ascend(here, "", "0.23.0")
    (here / "checkout").mkdir()
    (here / "vllm_ascend").rename(here / "checkout/vllm_ascend")
    monkeypatch.syspath_prepend(here / "checkout")
    assert "vllm-ascend 0.23.0" in cli("doctor", "--soc", "A2").out


@pytest.mark.parametrize(
    "value, advice",
    [("ascend910b1", "ascend910_9382"), ("Ascend910B1", "Ascend910_9382"), ("ASCEND910B1", "ASCEND910_9382"),
     ("910B1", "Ascend910_9382"), ("A2", "Ascend910_9382")],
)  # fmt: skip
def test_the_advice_for_a_setting_has_its_letter_case(
    value, advice, check, monkeypatch
):
    monkeypatch.setenv("SOC_VERSION", value)
    check("setting", "910_9382", PROBLEM, f"set it to {advice}.")


@pytest.mark.parametrize(
    "kind, status", [("family", PASSED), ("soc", PROBLEM), ("x", PROBLEM)]
)
def test_a_setting_is_read_by_its_stated_kind(kind, status, check, monkeypatch):
    monkeypatch.setenv("SOC_VERSION", "910b")
    monkeypatch.setenv("ASCEND_SOC_KIND", kind)
    check("setting", "910B3", status)


def test_a_slice_that_only_the_board_query_shows(cli, bin_folder):
    machines.install(bin_folder, machines.a3("9392vir12_3c_32g"))
    assert " vir12_3c_32g " in cli("devices").out
    for command in ("doctor", "doctor --json", "devices --json"):
        assert detect_from(cli(*command.split()).out).slice.ai_cores == 12


def test_a_setting_of_several_families_fits_each(check, monkeypatch):
    monkeypatch.setenv("SOC_VERSION", "ascend960")
    check("setting", "Ascend960PR", PASSED)
    check("setting", "A2", PROBLEM, "Ascend960DT or Ascend960PR")


@pytest.mark.parametrize("variable", ["SOC_VERSION", "ASCEND_SOC_VERSION"])
@pytest.mark.parametrize(
    "value, status",
    [("910b1", PASSED), ("910b", PASSED), ("310p3", PROBLEM), ("AscendAscend", PROBLEM)],
)  # fmt: skip
def test_a_setting(variable, value, status, check, monkeypatch):
    monkeypatch.setenv(variable, value)
    check("setting", "910B3", status, variable)


@pytest.mark.parametrize(
    "value, status, words",
    [
        ("0,1", PASSED, "2 of 2"),
        ("1", PASSED, "1 of 2"),
        ("4,5", PROBLEM, "selects no chip"),
        ("", PROBLEM, "selects no chip"),
        ("1,0", PROBLEM, "refused"),
        ("0,0", PROBLEM, "refused"),
        ("0, 1", PROBLEM, "only up to ' 1'"),
        ("1,2", PROBLEM, "only up to '2'"),
        ("0-7", PROBLEM, "only up to '-7', so it selects 1"),
        ("0 1", PROBLEM, "so it selects 1"),
        ("0,,1", PROBLEM, "so it selects 1"),
        (" 0", PROBLEM, "selects no chip"),
        ("1,0 ", PROBLEM, "refused"),
        ("1 ", PASSED, "1 of 2"),
        ("0,1 ", PASSED, "2 of 2"),
        ("0,1,0", PASSED, "2 of 2"),
        ("0,1,2", PASSED, "2 of 2"),
    ],
)
def test_visible_devices(value, status, words, check, bin_folder, monkeypatch):
    rows = ["4,0,0,Ascend 310P3", "5,0,1,Ascend 310P3"]
    listed = machines.mapping(machines.OLD_COLUMNS, *rows)
    machines.install(bin_folder, {"info -m": listed})
    monkeypatch.setenv(VISIBLE, value)
    check("visible_devices", None, status, words)
    check("visible_devices", "310P3", NOT_CHECKED)


@pytest.mark.parametrize(
    "value, status", [("2", PASSED), ("1,2", PASSED), ("0", PROBLEM)]
)
def test_visible_devices_after_a_lost_card(
    value, status, check, bin_folder, monkeypatch
):
    machines.install(bin_folder, machines.LOST_FIRST)
    monkeypatch.setenv(VISIBLE, value)
    check("visible_devices", None, status)


def test_a_machine_with_two_families(active_cann, check, bin_folder, here):
    machines.install(bin_folder, MACHINES["two families"].answers)
    active_cann("8.5.0", ["ascend910b"])
    installs.vllm_ascend(here, "__device_type__ = 'A2'")
    check("kernels", None, PROBLEM, "no kernels for Ascend310P", "only the other chips")
    check("vllm_ascend", None, PASSED, "does not serve the Ascend310P")


@pytest.mark.parametrize("machine", [None, "failure with exit 0", "unknown chip"])
def test_no_chip_to_check_for(machine, active_cann, cli, bin_folder, monkeypatch):
    if machine:
        machines.install(bin_folder, MACHINES[machine].answers)
    active_cann("8.5.0", ["ascend910b"])
    monkeypatch.setenv("SOC_VERSION", "Ascend910B3")
    outcome = cli("doctor", "--json")
    statuses = {it["status"] for it in json.loads(outcome.out)["checks"][:6]}
    assert (outcome.status, statuses) == (1, {NOT_CHECKED})


def test_the_driver(check, here):
    assert check("kernels", "A2", NOT_CHECKED, "No CANN")["driver"] is None
    write(here / "install.info", f"Driver_Install_Path_Param={here}/a\n")
    write(here / "a/driver/version.info", "package_version=1\nVersion=25.3.rc1\r\n")
    assert check("kernels", "A2", NOT_CHECKED)["driver"] == {"version": "25.3.rc1"}


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(it, marks=[pytest.mark.slow] * machines.waits(it))
        for it in MACHINES
        if MACHINES[it].family
    ],
)
def test_detect_reads_the_chips_of_a_report(name, cli, bin_folder, monkeypatch):
    machine = MACHINES[name]
    machines.install(bin_folder, machine.answers)
    monkeypatch.setenv("ASCEND_SOC_TIMEOUT", machine.seconds or "30")
    monkeypatch.setenv("SOC_VERSION", "Ascend310B1")
    for options in ([], ["--json"]):
        found = detect_from(cli("doctor", *options).out)
        assert (found.spec.soc or "", found.spec.family) == machine[1:3]
        assert found.virtual == machine.virtual


def test_a_report_full_of_problems(active_cann, cli, here, bin_folder, monkeypatch):
    machines.install(bin_folder, machines.a3("9363") | {"info": machines.A3_INFO})
    active_cann("8.1.RC1", ["ascend910b"])
    installs.torch_npu(here, "Ascend910B1")
    installs.vllm_ascend(here, "__device_type__ = 'A2'")
    monkeypatch.setenv("SOC_VERSION", "ascend910b1")
    monkeypatch.setenv(VISIBLE, "4,5")
    outcome = cli("doctor")
    assert outcome.status == 1 and outcome.out.count("PROBLEM") == 6
    assert len(outcome.out.splitlines()) <= 40 and "cannot tell whether" in outcome.out
    assert detect_from(outcome.out).spec.soc == "Ascend910_9363"
    assert "pip check" not in outcome.out

    machines.install(bin_folder, {})
    for options in ([], ["--json"]):
        with pytest.raises(DetectionError):
            detect_from(cli("doctor", "--soc", "910B4", *options).out)
    assert machines.calls(bin_folder) == []


def test_with_no_problem_it_says_what_it_did_not_look_at(cli):
    outcome = cli("doctor", "--soc", "A2")
    assert outcome.status == 0 and "`pip check`" in outcome.out.splitlines()[-1]


@pytest.mark.parametrize("name", ["bogus", "A6"])
def test_it_says_why_a_name_gives_no_chip(name, cli):
    status, out, _ = cli("doctor", "--soc", name)
    assert status == 1 and "No chip to check for" in out and repr(name) in out
    assert "pip check" not in out


def test_the_order_of_a_python_packages_versions():
    in_order = """0.9.2 0.23.0.dev1 0.23.0a1 0.23.0rc1.dev2 0.23.0rc1 0.23.0rc1.post1
        0.23.0rc10 0.23 0.23.0.post1.dev0 0.23.0.post1+g1a2b 0.23.1rc1""".split()
    for own, wanted in itertools.product(in_order, repeat=2):
        assert package_is_at_least(own, wanted) == (Version(own) >= Version(wanted))
    assert not package_is_at_least("dev", "0.1")


@pytest.mark.parametrize(
    "version, soc, advice",
    [
        ("8.5.0", "910_9363", "Install CANN 9.1.0 or later with Ascend-cann-A3-ops, or use a CANN image with -a3- in its tag, of 9.1.0 or later."),
        ("9.1.0", "910_9363", "Install Ascend-cann-A3-ops 9.1.0, or use a CANN image with -a3- in its tag, of 9.1.0 or later."),
        ("9.0.0", "950DT_9581x", "Install CANN 9.2.0-beta.2 or later with Ascend-cann-950-ops,"),
        ("8.0.0", "910_9392", "Install Atlas-A3-cann-kernels 8.0.0, or use a CANN image with -a3- in its tag."),
    ],
)  # fmt: skip
def test_no_advice_is_older_than_the_soc(version, soc, advice, active_cann, check):
    active_cann(version)
    check("kernels", soc, "problem", advice)
