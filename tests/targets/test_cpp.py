"""The generated C++ header."""

import re
import signal

import pytest

from support import GENERATED, ROOT, SANITIZE, STRICT, build, run, tool

INCLUDE = GENERATED / "cpp/include"
SOURCES = ROOT / "tests/cpp"
every_standard = pytest.mark.parametrize("standard", [11, 14, 17, 20])
every_compiler = pytest.mark.parametrize("compiler", ["c++", "clang++"])


@every_standard
@every_compiler
def test_the_header_works_in_a_program_of_two_files(compiler, standard, tmp_path):
    flags = [SOURCES / "other_file.cpp", f"-I{INCLUDE}", f"-std=c++{standard}"]
    flags += ["-fno-exceptions", *(SANITIZE if compiler == "c++" else ["-O2"])]
    program = build(SOURCES / "soc_test.cpp", tmp_path / "a", *flags, compiler=compiler)
    assert run(program).returncode == 0
    assert run(program, "unknown", check=False).returncode == -signal.SIGABRT


@every_standard
@every_compiler
def test_the_replacement_header_compiles_alone(compiler, standard):
    source = '#include "tiling/platform/platform_ascendc.h"\n#include "platform/platform_info.h"\n'
    flags = [f"-std=c++{standard}", f"-I{GENERATED}/cpp/compat", "-fsyntax-only"]
    assert not run(tool(compiler), *STRICT, *flags, "-xc++", "-", input=source).stderr


def test_it_allocates_nothing_and_has_no_static_initialiser(tmp_path):
    source = SOURCES / "other_file.cpp"
    symbols = run(
        "nm", "-C", build(source, tmp_path / "o", "-c", f"-I{INCLUDE}")
    ).stdout
    assert "::resolve<" in symbols
    assert not re.search("_GLOBAL__sub_I|__cxa_guard|operator new|alloc", symbols)


def test_it_includes_only_c_headers_and_defines_only_its_own_macros():
    header = (INCLUDE / "ascend_soc/soc.hpp").read_text()
    assert all(it.endswith(".h") for it in re.findall(r"#include <(.*)>", header))
    assert all(
        it.startswith("ASCEND_SOC_") for it in re.findall(r"#define (.*)", header)
    )
