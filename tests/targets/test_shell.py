"""The generated shell file, apart from the records that test_languages.py checks."""

import pytest

from support import DATABASE, GENERATED, run, tool

SCRIPT = GENERATED / "shell/ascend_soc.sh"
every_shell = pytest.mark.parametrize("shell", ["dash", "bash"])


def script(shell, text, **options):
    return run(tool(shell), "-euc", f'. "{SCRIPT}"\n{text}', check=False, **options)


def test_it_is_clean_under_shellcheck():
    assert run(tool("shellcheck"), SCRIPT).stdout == ""


@every_shell
def test_lists(shell):
    socs = DATABASE["socs"]
    assert script(shell, "ascend_soc_list").stdout.split() == [it["soc"] for it in socs]
    a3 = [it["soc"] for it in socs if it["generation"] == "A3"]
    assert script(shell, "ascend_soc_list a3").stdout.split() == a3
    assert script(shell, "ascend_soc_list H100").returncode == 1


@every_shell
def test_a_name_of_several_families_is_called_so(shell):
    error = script(shell, "ascend_soc_resolve N A6").stderr
    assert error.endswith("several families, Ascend960DT and Ascend960PR\n")


@every_shell
def test_it_needs_no_other_program_and_no_usual_ifs(shell):
    text = 'PATH=; IFS=9; ascend_soc_resolve NPU " ASCEND910b4-1"; echo "$NPU_SOC"'
    assert script(shell, text).stdout == "Ascend910B4-1\n"


@every_shell
@pytest.mark.parametrize(
    "call",
    [
        "ascend_soc_resolve",
        "ascend_soc_resolve NPU",
        "ascend_soc_resolve NPU 910B3 npu",
        "ascend_soc_resolve 'A=$(touch ran) B' 910B3",
        "ascend_soc_list A2 A3",
        "ascend_soc_detect",
        "ascend_soc_detect NPU acl",
    ],
)
def test_bad_usage_returns_2(shell, call, tmp_path):
    result = script(shell, f"{call} || echo $?", cwd=tmp_path)
    assert result.stdout == "2\n" and result.stderr.startswith("ascend_soc: ")
    assert not (tmp_path / "ran").exists()


@every_shell
def test_resolve_says_whether_a_name_is_a_slices(shell):
    text = 'for it in 910B4vir05_1c_8g 910B4; do ascend_soc_resolve N $it; echo "$N_VIRTUAL"; done'
    assert script(shell, text).stdout.split() == ["true", "false"]


def test_nocasematch_changes_no_answer_and_stays_set():
    text = """shopt -s nocasematch
        ascend_soc_resolve N 910b3; echo "$N_GENERATION"
        ascend_soc_resolve N 910b SOC || echo $?
        SOC_VERSION=ASCEND310p3 ascend_soc_detect N; echo "$N_SOC"
        shopt -q nocasematch"""
    result = script("bash", text)
    assert (result.returncode, result.stdout.split()) == (0, ["A2", "2", "Ascend310P3"])
