"""The generated CMake module, apart from the records that test_languages.py checks."""

import pytest

import machines
from ascend_soc_gen import __version__
from support import DATABASE, GENERATED, ROOT, run, snapshot, tool, write

pytestmark = pytest.mark.parametrize("cmake", ["cmake", "cmake3.14"])

WAYS_IN = {
    "include": f'include("{GENERATED}/cmake/AscendSoc.cmake")',
    "find_package": "find_package(AscendSoc 0.1 CONFIG REQUIRED)\nfind_package(AscendSoc)",
    "FetchContent": f"""include(FetchContent)
        FetchContent_Declare(ascend_soc SOURCE_DIR "{ROOT}")
        FetchContent_MakeAvailable(ascend_soc)""",
}


def script(cmake, tmp_path, text):
    path = write(tmp_path / "test.cmake", f"{WAYS_IN['include']}\n{text}\n")
    return run(tool(cmake), "-P", path, check=False)


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_project_gets_the_functions_and_targets(cmake, way, tmp_path):
    project = f"""cmake_minimum_required(VERSION 3.14)
        project(app CXX)
        {WAYS_IN[way]}
        ascend_soc_resolve(NPU ascend910b3)
        add_executable(app app.cpp)
        target_compile_definitions(app PRIVATE UB=${{NPU_UB_BYTES}})
        target_link_libraries(app PRIVATE AscendSoc::soc)
    """
    write(tmp_path / "CMakeLists.txt", project)
    source = """#include <ascend_soc/soc.hpp>
        int main() { return ascend_soc::resolve("910B3")->ub_bytes != UB; }
    """
    write(tmp_path / "app.cpp", source)
    prefix = {"CMAKE_PREFIX_PATH": GENERATED / "cmake"}
    configured = run(tool(cmake), "-S.", "-Bbuild", env=prefix, cwd=tmp_path)
    assert configured.stderr == ""
    run(tool(cmake), "--build", "build", cwd=tmp_path)
    assert run(tmp_path / "build/app").returncode == 0


def installed(cmake, source, folder, *options):
    """The prefix into which a project without code has been installed."""
    prefix = folder / "prefix"
    options = [f"-DCMAKE_INSTALL_PREFIX={prefix}", *options]
    run(tool(cmake), f"-S{source}", f"-B{folder}/package", *options)
    run(tool(cmake), "--build", folder / "package", "--target", "install")
    return prefix


def test_the_example_builds_against_a_package_that_has_moved(cmake, tmp_path):
    moved = installed(cmake, ROOT, tmp_path).rename(tmp_path / "new place")
    assert [it.name for it in moved.glob("include/*")] == ["ascend_soc"]
    assert str(ROOT).encode() not in b"".join(snapshot(moved).values())
    for name in ("project/ops", "tiling"):
        source, folder = ROOT / "examples" / name, tmp_path / name
        run(tool(cmake), f"-S{source}", f"-B{folder}", f"-DCMAKE_PREFIX_PATH={moved}")
    run(tool(cmake), "--build", tmp_path / "tiling", "--target", "tiling.cpp.o")
    run(tool(cmake), "--build", tmp_path / "project/ops")
    script = ROOT / "examples/project/ops/tiling.py"
    assert run("python", script, tmp_path / "project/ops").stdout.splitlines() == [
        "libtiling_Ascend910B.so: Ascend910B1 takes 20 rows a core",
        "libtiling_Ascend910_93.so: Ascend910_9391 takes 20 rows a core",
    ]


def test_as_part_of_a_project_it_installs_only_if_asked(cmake, tmp_path):
    project = f"""cmake_minimum_required(VERSION 3.14)
        project(app NONE)
        add_subdirectory("{ROOT}" ascend_soc)
        install(FILES CMakeLists.txt DESTINATION .)
    """
    write(tmp_path / "CMakeLists.txt", project)
    assert len(snapshot(installed(cmake, tmp_path, tmp_path))) == 1
    prefix = installed(cmake, tmp_path, tmp_path, "-DASCEND_SOC_INSTALL=ON")
    assert (prefix / "include/ascend_soc/soc.hpp").exists()


def test_lists(cmake, tmp_path):
    calls = ["", "FAMILY a3", "FAMILY Kirin9020", "FAMILIES"]
    text = "\n".join(
        f'ascend_soc_list(names {it})\nmessage("${{names}}")' for it in calls
    )
    socs = DATABASE["socs"]
    assert script(cmake, tmp_path, text).stderr.splitlines() == [
        ";".join(it["soc"] for it in socs),
        ";".join(it["soc"] for it in socs if it["generation"] == "A3"),
        "Kirin9020",
        ";".join(it["family"] for it in DATABASE["families"]),
    ]


@pytest.mark.parametrize(
    "call, words",
    [
        ("ascend_soc_resolve(NPU H100)", "unknown SoC name 'H100'"),
        (
            "ascend_soc_resolve(NPU Ascend910B)",
            "family Ascend910B (A2) with kind family",
        ),
        ("ascend_soc_resolve(NPU 910B3 KIND npu QUIET)", "usage"),
        ("ascend_soc_resolve(NPU 910B3 910B4)", "usage"),
        ("ascend_soc_resolve(NPU 910B KIND soc KIND family)", "usage"),
        ("ascend_soc_resolve(NPU A6)", "several families, Ascend960DT and Ascend960PR"),
        ("ascend_soc_list(names FAMILY H100)", "unknown SoC name 'H100'"),
        ("ascend_soc_list(names FAMILY)", "unknown SoC name ''"),
        ("ascend_soc_detect(NPU SOURCES acl)", "usage"),
    ],
)
def test_failures_are_fatal(cmake, call, words, tmp_path):
    result = script(cmake, tmp_path, call)
    assert result.returncode != 0
    assert words in " ".join(result.stderr.split())


def test_the_callers_variables_neither_disturb_it_nor_change(cmake, tmp_path):
    names = "key record status error source name text kind found unknown soc arg_KIND"
    text = f"""
        foreach(variable {names} value_0 arg_UNPARSED_ARGUMENTS)
          set(${{variable}} mine)
        endforeach()
        set(SOC_VERSION 910B4vir05)
        ascend_soc_detect(NPU)
        message("${{NPU_SOC}} ${{NPU_SOURCE}} ${{NPU_VIRTUAL}}")
        ascend_soc_resolve(NPU 910B3)
        message("${{NPU_SOC}} [${{NPU_SOURCE}}]")
        ascend_soc_resolve(NPU H100 QUIET)
        message("${{NPU_FOUND}} [${{NPU_SOC}}${{NPU_UB_BYTES}}] ${{key}} ${{record}}")
    """
    assert script(cmake, tmp_path, text).stderr.splitlines() == [
        "Ascend910B4 SOC_VERSION true",
        "Ascend910B3 []",
        "FALSE [] mine mine",
    ]


def test_a_later_version_is_not_found(cmake, tmp_path):
    project = "cmake_minimum_required(VERSION 3.14)\nproject(app NONE)\n"
    write(tmp_path / "CMakeLists.txt", project + "find_package(AscendSoc 99 REQUIRED)")
    prefix = {"CMAKE_PREFIX_PATH": GENERATED / "cmake"}
    result = run(tool(cmake), "-S.", "-Bbuild", env=prefix, cwd=tmp_path, check=False)
    assert f"version: {__version__}" in result.stderr


def test_resolve_says_whether_a_name_is_a_slices(cmake, tmp_path):
    calls = [
        f'ascend_soc_resolve(N {it})\nmessage("${{N_VIRTUAL}}")'
        for it in ("910B4vir05_1c_8g", "910B4")
    ]
    assert script(cmake, tmp_path, "\n".join(calls)).stderr.split() == ["true", "false"]


def test_a_setting_that_a_later_run_lacks_is_warned_of(cmake, tmp_path, bin_folder):
    machines.install(bin_folder, machines.MACHINES["A2"].answers)
    project = f"cmake_minimum_required(VERSION 3.14)\nproject(app NONE)\n{WAYS_IN['include']}\n"
    write(tmp_path / "CMakeLists.txt", project + "ascend_soc_detect(NPU)")

    def warnings(**env):
        return " ".join(
            run(tool(cmake), "-S.", "-Bb", env=env, cwd=tmp_path).stderr.split()
        )

    assert warnings(SOC_VERSION="310p1") == warnings(SOC_VERSION="310p3") == ""
    assert (
        "for Ascend310P3 by SOC_VERSION, but now npu-smi gives Ascend910B4-1"
        in warnings()
    )
    assert warnings() == ""
