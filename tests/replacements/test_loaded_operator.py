"""Our platform headers in a test program, and in an operator that it loads."""

import pytest

from support import GENERATED, ROOT, run, tool, write

PROJECT = f"""cmake_minimum_required(VERSION 3.14)
project(app CXX)
find_package(AscendSoc CONFIG REQUIRED)
link_libraries(AscendSoc::platform_ascendc)
set(source "{ROOT}/tests/cpp/loaded_operator.cpp")
add_executable(app "${{source}}")
target_compile_definitions(app PRIVATE LOADS)
add_library(same MODULE "${{source}}")
add_library(other MODULE "${{source}}")
target_compile_definitions(other PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
set_property(TARGET app same other PROPERTY CXX_VISIBILITY_PRESET ${{VISIBILITY}})
set_property(TARGET same PROPERTY VISIBILITY_INLINES_HIDDEN ON)
"""


@pytest.mark.parametrize("compiler, visibility", [("g++", "default"), ("g++", "hidden"), ("clang++", "hidden")])  # fmt: skip
def test_they_share_the_instance_and_each_string_abi_has_a_manager(
    compiler, visibility, here
):
    write(here / "CMakeLists.txt", PROJECT)
    options = [f"-DCMAKE_CXX_COMPILER={tool(compiler)}", f"-DVISIBILITY={visibility}"]
    run(tool("cmake"), "-S.", "-B.", f"-DAscendSoc_DIR={GENERATED}/cmake", *options)
    run(tool("cmake"), "--build", ".")
    for library, answers in [("same", "8 5 lab"), ("other", "8 5 none")]:
        printed = run("./app", f"./lib{library}.so", env={"SOC_VERSION": "Ascend910B3"})
        assert printed.stdout.splitlines() == ["8 3 lab", answers]
        assert run("./app", f"./lib{library}.so", "real").stdout == "20"
    assert run("./app", "./libsame.so", "faked").stdout == "3"
    stopped = run("./app", "./libother.so", "faked", check=False)
    assert stopped.returncode and "the other ABI of std::string" in stopped.stderr
