"""The examples that need only the checkout. test_install.py runs the vendored project."""

import sys

import pytest

from support import DATABASE, GENERATED, ROOT, run, tool


@pytest.mark.parametrize("cmake", ["cmake", "cmake3.14"])
def test_tiling_runs_for_every_soc_with_figures(cmake, tmp_path):
    package = f"-DAscendSoc_DIR={GENERATED}/cmake"
    run(tool(cmake), f"-S{ROOT}/examples/tiling", f"-B{tmp_path}", package)
    run(tool(cmake), "--build", tmp_path)
    lines = run(tmp_path / "check_tiling").stdout.splitlines()
    with_figures = [soc["soc"] for soc in DATABASE["socs"] if soc["ai_cores"]]
    with_figures.remove("KirinDev0000")  # the vendor gives it no SocVersion
    with_figures.remove("Ascend310P2")  # the vector cores of these two are unknown
    with_figures.remove("Ascend310P4")
    assert [line.partition(":")[0] for line in lines] == [*with_figures, "faked"]
    assert lines[-1] == "faked: 40 blocks, tiles of 640 bytes"
    assert "Ascend910B3: 40 blocks, tiles of 32704 bytes" in lines


def test_each_distinct_hardware_runs_once(tmp_path):
    package = f"-DAscendSoc_DIR={GENERATED}/cmake"
    run(tool("cmake"), f"-S{ROOT}/examples/each_hardware", f"-B{tmp_path}", package)
    run(tool("cmake"), "--build", tmp_path)
    fields = "family ai_cores cube_cores vector_cores ub_bytes l1_bytes".split()
    expected = {}
    for soc in DATABASE["socs"]:
        if soc["family"] in ("Ascend910B", "Ascend950") and soc["ai_cores"]:
            line = f"{soc['soc']}: {soc['vector_cores']} vector cores"
            expected.setdefault(tuple(soc[it] for it in fields), line)
    printed = run(tmp_path / "each_hardware").stdout
    assert sorted(printed.splitlines()) == sorted(expected.values())


def test_a_benchmark_without_its_compiler_is_skipped(tmp_path):
    command = [sys.executable, ROOT / "benchmarks/run.py", "go_resolve"]
    printed = run(*command, env={"PATH": tmp_path}).stdout
    assert printed.startswith("go_resolve is skipped, since go is not installed")
