"""Writing outputs, and finding drift."""

import os
import resource
import shutil
import signal
import subprocess

import pytest

from support import ALL_OUTPUTS, ASCEND_SOC, GENERATED, replace, run, snapshot, write

HEADER = "generated/cpp/include/ascend_soc/soc.hpp"


def contents(folder):
    files = snapshot(folder).items()
    return {it.relative_to(folder): data for it, data in files if it.suffix != ".pyc"}


@pytest.fixture
def generated(clone):
    shutil.copytree(GENERATED, clone / "generated")
    return clone


@pytest.fixture
def project(here):
    return write(
        here / "ascend-soc.yaml", "families: [Ascend310P]\n" + ALL_OUTPUTS
    ).parent


def test_it_rebuilds_byte_for_byte_under_another_seed_locale_and_folder(clone):
    environment = {"PYTHONHASHSEED": 7, "LC_ALL": "C", "PYTHONUTF8": 0}
    config = clone / "ascend-soc.yaml"
    run(*ASCEND_SOC, "generate", "--config", config, env=environment, cwd="/")
    assert contents(clone / "generated") == contents(GENERATED)


def test_only_changed_files_are_touched(cli, generated):
    before = {path: path.stat().st_mtime_ns for path in snapshot(generated)}
    replace(generated / HEADER, "196608", "1")
    (generated / HEADER).chmod(0o640)
    assert cli("generate").out.splitlines()[:-1] == [f"wrote {HEADER}"]
    touched = [path for path in before if path.stat().st_mtime_ns != before[path]]
    assert touched == [generated / HEADER]
    assert touched[0].stat().st_mode & 0o777 == 0o640


def test_check_reports_each_kind_of_drift_and_writes_nothing(cli, generated):
    shutil.copy(generated / HEADER, (generated / HEADER).with_name("old.hpp"))
    line = replace(generated / HEADER, "Ascend910B3 = 9", "Ascend910B3 = 99")
    (generated / "generated/json/ascend_soc.json").unlink()
    shell = generated / "generated/shell/ascend_soc.sh"
    shell.write_bytes(shell.read_bytes().replace(b"\n", b"\r\n"))
    before = snapshot(generated)

    status, out, _ = cli("generate", "--check")
    assert status == 1 and snapshot(generated) == before
    assert out.splitlines() == [
        f"edited: {HEADER}",
        f"    @@ line {line} @@",
        "    -  Ascend910B3 = 99,",
        "    +  Ascend910B3 = 9,",
        "edited: generated/shell/ascend_soc.sh",
        "    only the line ends differ",
        "missing: generated/json/ascend_soc.json",
        "left-over: generated/cpp/include/ascend_soc/old.hpp",
        "To mend this, run `make generate`.",
    ]
    assert cli("generate").status == 0
    assert contents(generated / "generated") == contents(GENERATED)


def test_a_changed_spec_is_drift(cli, generated):
    replace(generated / "specs/families/ascend910b.yaml", "1850", "1851")
    status, out, _ = cli("generate", "--check")
    assert status == 1 and "+            cube_mhz=1851," in out


def test_only_this_configs_files_are_left_over(cli, project):
    write(project / "other.yaml", "outputs: [{target: json, path: out/other.json}]")
    assert (
        cli("generate", "--config", "other.yaml").status == cli("generate").status == 0
    )
    banner = (project / "out/soc.hpp").read_text().splitlines()[0]
    write(project / "out/notes.md", f"Our header starts with {banner}\n")
    shutil.copy(GENERATED / "cmake/AscendSoc.cmake", project / "out/copied.cmake")
    replace(project / "ascend-soc.yaml", "soc.json", "renamed.json")
    assert cli("generate").out.splitlines()[:-1] == [
        "wrote out/renamed.json",
        "removed out/soc.json",
    ]


def test_a_users_own_file_is_not_overwritten(cli, project):
    mine = write(project / "out/soc.hpp", "// mine\n")
    assert "move or delete it first" in cli("generate", "--check").out
    status, _, err = cli("generate")
    assert status == 2 and "out/soc.hpp: has no ascend-soc banner" in err
    assert snapshot(project / "out") == {mine: b"// mine\n"}


@pytest.mark.parametrize(
    "on_overflow", ["SIG_IGN", "SIG_DFL"], ids=["failed", "killed"]
)
def test_a_write_that_stops_halfway(on_overflow, cli, project):
    cli("generate")
    before = snapshot(project / "out")
    replace(project / "ascend-soc.yaml", "Ascend310P", "Ascend310B")

    def cap():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    code = f"import signal; signal.signal(signal.SIGXFSZ, signal.{on_overflow});"
    code += "import ascend_soc_gen.__main__"
    result = run("python", "-B", "-c", code, "generate", check=False, preexec_fn=cap)
    if on_overflow == "SIG_IGN":
        assert result.stderr == "out/soc_table.py: cannot write: File too large\n"
    assert result.returncode == (2 if on_overflow == "SIG_IGN" else -signal.SIGXFSZ)
    assert before.items() <= snapshot(project / "out").items()
    assert cli("generate").status == cli("generate", "--check").status == 0
    assert snapshot(project / "out").keys() == before.keys()


def test_a_read_only_folder(project):
    (project / "out").mkdir(0o555)
    # Root writes anywhere, unless it gives that right up.
    as_user = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    result = run(*as_user, *ASCEND_SOC, "generate", check=False)
    assert result.stderr == "out/soc_table.py: cannot write: Permission denied\n"
    assert result.returncode == 2 and snapshot(project / "out") == {}


def test_runs_at_once(cli, project):
    runs = [subprocess.Popen([*ASCEND_SOC, "generate"]) for _ in range(4)]
    assert [it.wait() for it in runs] == [0] * 4
    assert cli("generate", "--check").status == 0
    assert len(snapshot(project / "out")) == 5
