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
        "ascend_soc_detect",
        "ascend_soc_detect NPU acl",
    ],
)
def test_bad_usage_returns_2(shell, call, tmp_path):
    result = script(shell, f"{call} || echo $?", cwd=tmp_path)
    assert result.stdout == "2\n" and result.stderr.startswith("ascend_soc: ")
    assert not (tmp_path / "ran").exists()
