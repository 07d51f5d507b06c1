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
    program = tmp_path / "asks"
    source = '#include "tiling/platform/platform_ascendc.h"\nint main() { return !platform_ascendc::PlatformAscendCManager::GetInstance(); }'
    build(write(tmp_path / "asks.cpp", source), program, *FLAGS)
    for setting, loaded, warns in [
        ("910b1", library, True),
        ("310p3", library, False),
        ("910b1", "", False),
    ]:
        said = run(
            program, env=runtime | {"SOC_VERSION": setting, "LD_PRELOAD": loaded}
        ).stderr
        assert (
            "SOC_VERSION is 910b1, but the runtime names Ascend310P3" in said,
            bool(said),
        ) == (warns, warns)
    assert answers(SOC_VERSION="910b") == ""
    assert answers(SOC_VERSION="910b", ASCEND_SOC_KIND="soc") == ROWS["Ascend910B"]
    assert answers(**runtime, SOC_VERSION="H100") == answers(**runtime, FAIL=1) == ""


@pytest.mark.parametrize(
    "flags", [SANITIZE, ["-fsanitize=thread"]], ids=["asan", "tsan"]
)
def test_infos_and_racing_first_calls(flags, tmp_path):
    program = build(SOURCES / "platform_test.cpp", tmp_path / "test", *FLAGS, *flags)
    said = [
        line.partition(" is not in the database")[0]
        for line in run(program).stderr.splitlines()
    ]
    assert said == [
        "ascend-soc: [AICoreSpec] sparsity of Ascend910B4-1",
        "ascend-soc: [version] AIC_version of Kirin9020",
    ]
    failed = run(program, "assert", check=False)
    assert (failed.returncode, failed.stderr) == (-signal.SIGABRT, "behaviour")


@pytest.mark.parametrize(
    "flags", [SANITIZE, ["-fsanitize=thread"]], ids=["asan", "tsan"]
)
def test_a_platform_can_be_faked(flags, tmp_path):
    program = build(SOURCES / "faked_platform.cpp", tmp_path / "test", *FLAGS, *flags)
    assert run(program).stderr == ""


def test_all_of_the_vendors_core_numbers(tmp_path):
    table = (DATA / "core_type_answers.csv").read_text().splitlines()
    source = """#include "platform/platform_infos_def.h"
        int main(int count, char** words) {
          for (int soc = 10; soc < count; ++soc) {
            fe::PlatFormInfos infos(words[soc]);
            std::printf("%s", words[soc]);
            for (int type = 1; type < 10; ++type) infos.SetCoreNumByCoreType(words[type]), std::printf(",%u", infos.GetCoreNum());
            std::puts("");
          }
        }
    """
    program = build(
        write(tmp_path / "a.cpp", source), tmp_path / "a", *FLAGS, *SANITIZE
    )
    socs = [row.partition(",")[0] for row in table[1:]]
    assert (
        run(program, *table[0].split(",")[1:], *socs).stdout.splitlines() == table[1:]
    )


def test_a_member_that_we_cannot_fill_does_not_compile():
    source = '#include "platform/platform_info.h"\nint f(fe::PlatformInfo& it) { return it.soc_info.chip_type; }'
    result = run(
        tool("c++"), FLAGS[0], "-fsyntax-only", "-xc++", "-", input=source, check=False
    )
    assert result.returncode and "chip_type" in result.stderr


@pytest.mark.parametrize(
    "cmake, brings_std_names",
    [
        ("cmake", "platform_info.h"),
        ("cmake", "platform_infos_def.h"),
        ("cmake3.14", "platform_info_def.h"),
    ],
)
def test_the_cmake_target_makes_ours_win_over_the_vendors_copies(
    cmake, brings_std_names, tmp_path
):
    guards = {
        "tiling/platform/platform_ascendc.h": "PLATFORM_ASCENDC_H",
        "platform/platform_info.h": "PLATFORM_INFO_H",
        "platform/platform_infos_def.h": "PLATFORM_INFOS_DEF_H",
        "platform/platform_info_def.h": "PLATFORM_INFO_DEF_H",
        "platform/soc_spec.h": "__SOC_SPEC_H__",
    }
    for name, guard in guards.items():
        write(
            tmp_path / "vendor" / name,
            f"#ifndef {guard}\n#error this is the vendors copy\n#endif\n",
        )
    write(tmp_path / "vendor/exe_graph/runtime/tiling_context.h", "")
    relative = "".join(f'#include "../{name}"\n' for name in guards)
    write(
        tmp_path / "vendor/tiling/tiling_api.h",
        relative + "namespace fe { class PlatFormInfos; }\n",
    )
    source = (
        f'#include "platform/{brings_std_names}"\n'
        + """#include "tiling/tiling_api.h"
        #include "platform/platform_ascendc.h"
        int main() { return !platform_ascendc::PlatformAscendCManager::GetInstance(string("910b3").c_str()); }"""
    )
    write(tmp_path / "app.cpp", source)
    write(tmp_path / "plain.c", "int in_c;\n")
    project = """cmake_minimum_required(VERSION 3.14)
        project(app C CXX)
        find_package(AscendSoc CONFIG REQUIRED)
        add_executable(app app.cpp plain.c)
        target_include_directories(app PRIVATE vendor)
        target_link_libraries(app PRIVATE AscendSoc::platform_ascendc)"""
    write(tmp_path / "CMakeLists.txt", project)
    run(
        tool(cmake),
        "-S.",
        "-Bbuild",
        f"-DAscendSoc_DIR={GENERATED}/cmake",
        cwd=tmp_path,
    )
    run(tool(cmake), "--build", "build", cwd=tmp_path)
    assert run(tmp_path / "build/app").returncode == 0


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


@pytest.mark.parametrize(
    "fake", ['infos.SetPlatformRes("version", {{"a", "b"}});', "infos = {};"]
)
def test_a_faked_platform_with_no_arch_says_so_once(fake, tmp_path):
    source = """#include "tiling/platform/platform_ascendc.h"
        int main() {
          fe::PlatFormInfos infos("Ascend910B3");
          FAKE
          const platform_ascendc::PlatformAscendC platform(&infos);
          for (int time = 0; time < 2; ++time) std::printf("%u ", platform.GetLibApiWorkSpaceSize());
        }
    """.replace("FAKE", fake)
    result = run(build(write(tmp_path / "a.cpp", source), tmp_path / "a", *FLAGS))
    assert result.stdout == "4294967295 4294967295 "
    assert result.stderr.count("has no [version] NpuArch") == 1
