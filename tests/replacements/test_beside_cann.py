"""Our platform headers in one program with a library that has the vendor's names."""

import re
import signal

import pytest

from support import GENERATED, ROOT, build, run, tool, write

FLAGS = [f"-I{GENERATED}/cpp/compat", "-pthread", "-ldl"]
SOURCES = ROOT / "tests/cpp"


def symbols(binary):
    """The names of what it defines in, or with a type of, the vendor's namespaces."""
    listed = run(tool("nm"), "--defined-only", "--extern-only", "--demangle", binary)
    names = {line.split(" ", 2)[2] for line in listed.stdout.splitlines()}
    return {it for it in names if re.search(r"\b(fe|platform_ascendc)::", it)}


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_both_sides_work_and_no_object_crosses(compiler, level, tmp_path):
    library, program = tmp_path / "libother.so", tmp_path / "program"
    shared = [level, "-shared", "-fPIC"]
    build(SOURCES / "other_library.cpp", library, *shared, compiler=compiler)
    source = SOURCES / "beside_other_library.cpp"
    build(source, program, level, "-rdynamic", library, *FLAGS, compiler=compiler)
    assert run(program).stdout == "theirs 14, ours 3 40 8"
    assert symbols(library) and symbols(program) & symbols(library) == set()

    for way in ["platform", "count", "section", "copy", "assign", "take", "options", "set options"]:  # fmt: skip
        stopped = run(program, way, check=False)
        assert stopped.returncode == -signal.SIGABRT, way
        assert "not made by our platform headers" in stopped.stderr


def test_every_function_of_the_headers_has_a_name_of_its_own(tmp_path):
    source = write(tmp_path / "all.cpp", '#include "ascend_soc_platform.h"\n')
    keep = ["-c", "-fkeep-inline-functions", FLAGS[0]]
    names = symbols(build(source, tmp_path / "all.o", *keep, compiler="g++"))
    assert len(names) > 90
    assert [it for it in names if "ascend_soc" not in it] == []
