"""Writing outputs, and finding drift."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from support import (
    ALL_OUTPUTS,
    ASCEND_SOC,
    GENERATED,
    TARGETS,
    WITHOUT_ROOT,
    replace,
    run,
    snapshot,
    write,
)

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
    # In that locale, `site` could not read the path of a clone with Chinese in it.
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    command = [sys.executable, "-S", "-m", "ascend_soc_gen", "generate"]
    run(*command, "--config", config, env=environment, cwd="/")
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
    old = write(
        generated / "templates/cpp/include/ascend_soc/old.hpp.j2", "// {{ banner }}"
    )
    assert cli("generate").status == 0
    old.unlink()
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
        "out of date: generated/shell/ascend_soc.sh",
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
    assert status == 1 and '+            "cube_mhz": 1851,' in out
    assert "out of date: generated/json" in out and "edited" not in out


def test_only_this_configs_files_are_left_over(cli, project):
    write(project / "other.yaml", "outputs: [{target: json, path: out/other.json}]")
    assert (
        cli("generate", "--config", "other.yaml").status == cli("generate").status == 0
    )
    banner = " ".join((project / "out/soc.hpp").read_text().splitlines()[:2])
    write(project / "out/notes.md", f"Our header starts with {banner}\n")
    shutil.copy(GENERATED / "cmake/AscendSoc.cmake", project / "out/copied.cmake")
    replace(project / "ascend-soc.yaml", "soc.json", "renamed.json")
    assert cli("generate").out.splitlines()[:-1] == [
        "wrote out/renamed.json",
        "removed out/soc.json",
    ]


def test_a_copy_is_the_users(cli, project):
    replace(project / "ascend-soc.yaml", "out/soc.json", "other/soc.json")
    cli("generate")
    for name, copy in [
        ("out/soc_table.py", "out/my_fork.py"),
        ("other/soc.json", "other/old.json"),
        ("out/soc.go", "other/soc.go"),
    ]:
        shutil.copy(project / name, project / copy)
    before = snapshot(project)
    assert cli("generate").status == cli("generate", "--check").status == 0
    assert snapshot(project) == before


@pytest.mark.parametrize(
    "old, new",
    [("class Soc", "# mine\nclass Soc"), ("\n", "\r\n"), (". Checksum ", ". ")],
)
def test_a_left_over_that_is_not_as_it_was_written_stays(old, new, cli, project):
    cli("generate")
    replace(project / "out/soc_table.py", old, new)
    replace(project / "ascend-soc.yaml", "soc_table.py", "new.py")
    kept = (project / "out/soc_table.py").read_bytes()
    for arguments in (["generate"], ["generate", "--check"]):
        status, _, err = cli(*arguments)
        assert status == 0 and err.startswith(
            "out/soc_table.py: note: this is no output"
        )
    assert (project / "out/soc_table.py").read_bytes() == kept


def test_a_wrong_checksum_alone_is_drift(cli, project):
    cli("generate")
    path = project / "out/soc.hpp"
    write(path, re.sub(r"Checksum \w+", "Checksum 12345678", path.read_text()))
    assert "only the checksum differs" in cli("generate", "--check").out


def test_a_banner_of_the_first_release_is_overwritten_but_never_left_over(cli, project):
    old = "// Generated by ascend-soc from ../ascend-soc.yaml. Do not edit; run `ascend-soc generate`.\n"
    output, other = (write(project / "out" / it, old) for it in ("soc.hpp", "old.hpp"))
    status, _, err = cli("generate")
    assert status == 0 and err.startswith("out/old.hpp: note:")
    assert "namespace ascend_soc" in output.read_text() and other.read_text() == old


def test_a_banner_protects_wherever_the_template_prints_it(cli, here):
    write(here / "a.j2", "1\n2\n3\nname = '{{ banner }}'\n{{ socs | length }}")
    write(here / "ascend-soc.yaml", "outputs: [{template: a.j2, path: a}]")
    mine = write(here / "a", "mine")
    assert cli("generate").status == 2 and mine.read_text() == "mine"
    mine.unlink()
    assert cli("generate").status == 0
    write(mine, mine.read_text() + " edited")
    assert cli("generate").status == 0 and "edited" not in mine.read_text()


def test_two_configs_cannot_share_an_output(cli, project):
    write(project / "my other.yaml", "outputs: [{target: go, path: out/soc.go}]")
    assert cli("generate", "--config", "my other.yaml").status == 0
    before = snapshot(project)
    status, _, err = cli("generate")
    assert status == 2 and "both my other.yaml and ascend-soc.yaml" in err
    assert snapshot(project) == before
    write(project / "my other.yaml", "outputs: []")
    assert cli("generate").status == 0


def test_a_rival_config_that_cannot_be_read_keeps_its_file(cli, project):
    write(project / "other.yaml", "outputs: [{target: go, path: out/soc.go}]")
    cli("generate", "--config", "other.yaml")
    write(project / "other.yaml", "outputs: [")
    before = snapshot(project)
    assert "both other.yaml and" in cli("generate").err and snapshot(project) == before


def test_a_header_stands_above_the_banner_and_keeps_the_file_ours(cli, project):
    header = "header: |\n  SPDX-License-Identifier: MIT\n\n  1\n  2\n  ends in \\\n"
    config = project / "ascend-soc.yaml"
    write(
        config,
        header
        + config.read_text().replace("soc.hpp}", "soc.hpp, header: clang-format off}"),
    )
    assert cli("generate").status == 0
    out = project / "out"
    assert (
        (out / "soc.hpp").read_text().startswith("// clang-format off\n// Generated by")
    )
    for name, sign in [
        ("soc_table.py", "#"),
        ("soc.go", "//"),
        ("AscendSoc.cmake", "#"),
        ("ascend_soc.sh", "#"),
    ]:
        assert (
            (out / name)
            .read_text()
            .startswith(f"{sign} SPDX-License-Identifier: MIT\n{sign}\n{sign} 1\n")
        )
    assert json.loads((out / "soc.json").read_bytes())["header"][-1] == "ends in \\"
    replace(config, "out/soc.go", "out/new.go")
    replace(config, "MIT", "Apache-2.0")
    assert "removed out/soc.go" in cli("generate").out


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_changes_neither_status_nor_effect(unbuffered, project):
    def status(*arguments):
        reading, writing = os.pipe()
        os.close(reading)
        env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
        with os.fdopen(writing) as pipe:
            return subprocess.run(
                [*ASCEND_SOC, *arguments], stdout=pipe, stderr=pipe, env=env
            ).returncode

    assert [
        status("generate", "--check"),
        status("generate"),
        status("generate", "--check"),
    ] == [1, 0, 0]


def test_it_works_without_libyaml(project):
    code = "import yaml; del yaml.CSafeLoader; import ascend_soc_gen.__main__"
    run("python", "-c", code, "generate")
    assert run(*ASCEND_SOC, "generate", "--check").stdout.endswith("up to date\n")


def test_a_users_own_file_is_not_overwritten(cli, project):
    mine = write(project / "out/soc.hpp", "// mine\n")
    assert "move or delete it first" in cli("generate", "--check").out
    status, _, err = cli("generate")
    assert status == 2 and "out/soc.hpp: has no ascend-soc banner" in err
    assert snapshot(project / "out") == {mine: b"// mine\n"}


@pytest.mark.parametrize(
    "output, code",
    [("soc_table.py", "mine = 1\n"), ("soc.hpp", "#include <mine.h>\n"), ("soc.json", "[1,\n")],
)  # fmt: skip
def test_a_users_code_before_a_copy_is_not_overwritten(output, code, cli, project):
    cli("generate")
    text = code + (project / "out" / output).read_text()
    mine = write(project / "out" / f"my_{output}", text)
    replace(project / "ascend-soc.yaml", f"out/{output}", f"out/my_{output}")
    status, _, err = cli("generate")
    assert status == 2 and f"out/my_{output}: has other text before the banner" in err
    assert mine.read_text() == text


@pytest.mark.parametrize(
    "output, before",
    [("soc_table.py", "#!/bin/python\n\n# MIT\n"), ("soc.hpp", "/* a\n b */\n// c\n"), ("soc.json", "")],
)  # fmt: skip
def test_a_renamed_output_is_replaced(output, before, cli, project):
    cli("generate")
    text = before + (project / "out" / output).read_text() + "\n"
    renamed = write(project / "out" / f"new_{output}", text)
    replace(project / "ascend-soc.yaml", f"out/{output}", f"out/new_{output}")
    assert cli("generate").status == 0 and renamed.read_text() != text


def test_a_renamed_file_is_ours_by_its_checksum_wherever_its_banner_is(cli, here):
    write(here / "a.j2", "{{ header | join }}\n# {{ banner }}\n")
    write(here / "ascend-soc.yaml", "outputs: [{template: a.j2, path: a, header: x}]")
    cli("generate")
    (here / "a").rename(here / "b")
    replace(here / "ascend-soc.yaml", "path: a, header: x", "path: b, header: z")
    assert cli("generate").is_clean and (here / "b").read_text().startswith("z\n")


def saved(outcome):
    """By output, the text that a run says it has saved."""
    notes = re.findall(r"(?m)^(.*): note: .* saved as (.*)$", outcome.err)
    return {output: Path(copy).read_text() for output, copy in notes}


def test_edits_are_saved_and_nothing_else(cli, project):
    cli("generate")
    replace(project / "out/soc_table.py", "class Soc", "mine = 1\nclass Soc")
    edited = (project / "out/soc_table.py").read_text()
    header = project / "out/soc.hpp"
    write(header, header.read_text().replace("\n", "\r\n"))
    replace(project / "ascend-soc.yaml", "Ascend310P", "Ascend310B")
    assert saved(cli("generate", "--check")) == {}
    assert saved(cli("generate")) == {"out/soc_table.py": edited}


def test_a_users_code_after_a_copy_is_saved(cli, project):
    cli("generate")
    text = (project / "out/soc_table.py").read_text() + "mine = 1\n"
    write(project / "out/mine.py", text)
    replace(project / "ascend-soc.yaml", "soc_table.py", "mine.py")
    assert saved(cli("generate")) == {"out/mine.py": text}


def test_files_in_the_way_of_outputs_without_a_banner_are_saved(cli, here):
    write(here / "in/a/table.txt.j2", "{{ socs[0].name }}")
    write(here / "plain/__init__.py", "")
    outputs = "outputs: [{templates: in, runtime: plain, path: pkg}]"
    write(here / "ascend-soc.yaml", outputs)
    mine = {"pkg/__init__.py": "mine = 1\n", "pkg/a/table.txt": "mine too"}
    for name, text in mine.items():
        write(here / name, text)
    assert saved(cli("generate")) == mine
    assert cli("generate").is_clean


def test_a_link_is_never_left_over(cli, project):
    cli("generate")
    link = project / "out/soc.go"
    link.rename(kept := project / "kept.go")
    link.symlink_to(kept)
    replace(project / "ascend-soc.yaml", "out/soc.go", "out/new.go")
    assert cli("generate").is_clean and link.is_symlink()


def test_the_file_of_another_config_is_never_left_over(cli, project):
    """Its path from its config is what it would be from ours, and so is its id."""
    write(project / "other.yaml", "outputs: [{target: go, path: out/other.go}]")
    cli("generate", "--config", "other.yaml")
    assert cli("generate").is_clean and (project / "out/other.go").exists()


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
    result = run(*WITHOUT_ROOT, *ASCEND_SOC, "generate", check=False)
    assert result.stderr == "out/soc_table.py: cannot write: Permission denied\n"
    assert result.returncode == 2 and snapshot(project / "out") == {}


def test_runs_at_once(cli, project):
    runs = [subprocess.Popen([*ASCEND_SOC, "generate"]) for _ in range(4)]
    assert [it.wait() for it in runs] == [0] * 4
    assert cli("generate", "--check").status == 0
    assert len(snapshot(project / "out")) == len(TARGETS)


def test_a_saved_copy_is_named_by_where_the_file_really_is(cli, here):
    (here.parent / "link").symlink_to(here)
    write(here / "a.j2", "new")
    write(here / "a.txt", "mine")
    write(here / "ascend-soc.yaml", "outputs: [{template: a.j2, path: ../link/a.txt}]")
    assert cli("generate").status == 0
    [copy] = here.parent.glob("ascend-soc-saved-*/a.txt")
    assert copy.read_text() == "mine" and (here / "a.txt").read_text() == "new"


def test_a_space_in_the_configs_name_cannot_wrap_the_banner(cli, here):
    config = write(here / "my chips.yaml", "outputs: [{target: shell, path: a.sh}]")
    assert cli("generate", "--config", config).is_clean
    assert "from my%20chips.yaml." in (here / "a.sh").read_text()
