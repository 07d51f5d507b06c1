"""The replacement for CANN's PlatformAscendC."""

import csv
import signal

import pytest

from support import DATA, GENERATED, ROOT, SANITIZE, build, run, tool, write

FLAGS = [f"-I{GENERATED}/cpp/compat", "-pthread", "-ldl"]
SOURCES = ROOT / "tests/cpp"
WRAP_ROUND = "18446744073709549568"
ROWS = {
    soc: ",".join(answers).replace(WRAP_ROUND, "0")
    for soc, *answers in [
        *csv.reader((DATA / "platform_answers.csv").read_text().splitlines())
    ][1:]
}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    program = tmp_path_factory.mktemp("platform") / "answers"
    build(SOURCES / "platform_answers.cpp", program, *FLAGS, *SANITIZE)
    return lambda *soc, **env: run(program, *soc, env=env, check=False).stdout[1:]


def test_all_of_the_vendors_answers(answers):
    assert sum(row.count(",") + 1 for row in ROWS.values()) == 2484
    assert {soc: answers(soc) for soc in ROWS} == ROWS


def test_how_the_soc_is_chosen(answers, tmp_path):
    assert answers("Ascend910") == ROWS["Ascend910A"]
    assert answers("Atlas 300T") == answers() == ""

    source = """#include <stdio.h>
        #include <stdlib.h>
        extern "C" int rtGetSocVersion(char* name, unsigned size) {
          snprintf(name, size, "Ascend310P3");
          return getenv("FAIL") != nullptr;
        }
    """
    library = tmp_path / "libruntime.so"
    build(write(tmp_path / "runtime.cpp", source), library, "-shared", "-fPIC")
    runtime = {"LD_LIBRARY_PATH": tmp_path}
    assert answers(**runtime) == ROWS["Ascend310P3"]
    assert answers(**runtime, SOC_VERSION="ascend910b3") == ROWS["Ascend910B3"]
    assert answers(**runtime, SOC_VERSION="H100") == answers(**runtime, FAIL=1) == ""


@pytest.mark.parametrize(
    "flags", [SANITIZE, ["-fsanitize=thread"]], ids=["asan", "tsan"]
)
def test_infos_and_racing_first_calls(flags, tmp_path):
    program = build(SOURCES / "platform_test.cpp", tmp_path / "test", *FLAGS, *flags)
    assert run(program).stderr == ""
    failed = run(program, "assert", check=False)
    assert (failed.returncode, failed.stderr) == (-signal.SIGABRT, "behaviour")


@pytest.mark.parametrize(
    "flags, expansion",
    [
        (["-D__NPU_DEVICE__"], "[]"),
        (["-D__ASCC_DEVICE__", "-DASCC_ASCENDC_ASSERT"], "[ASCENDC_ASSERT(a, b)]"),
    ],
)
def test_the_assertion_in_device_code(flags, expansion):
    source = '#include "tiling/platform/platform_ascendc.h"\n[ASCENDC_ASSERT(a, b)]'
    result = run(tool("c++"), FLAGS[0], *flags, "-E", "-P", "-xc++", "-", input=source)
    assert result.stdout.strip().endswith(expansion)
