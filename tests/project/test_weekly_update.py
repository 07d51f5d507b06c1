"""The recipes of docs/updates.md, against local repositories and a stand-in for `gh`."""

import json
import re

import pytest
import yaml

from distributions import GIT, commit
from support import ROOT, replace, run, tool, write
from tables import PYTHON_FILE, PYTHON_ROW, configure, lab_soc

MANUAL = (ROOT / "docs/updates.md").read_text()
FILES = dict(re.findall(r"(?ms)^```yaml\n# (\S+)\n(.*?)^```", MANUAL))
CHECK, UPDATE = (f".github/workflows/ascend-soc-{it}.yml" for it in ("check", "update"))
# This ascend-soc takes one spec file from its pinned commit, as a release has its database.
COMMAND = """#!/bin/sh
cp "$(dirname "$0")/lab.yaml" "$PINNED_SPECS"
exec ascend-soc "$@"
"""
GH = """#!/bin/sh
echo "$*" >>"$RUNNER_TEMP/calls"
[ "$2" != list ] || echo "$OPEN"
"""
FORMATTER = """\
  - repo: local
    hooks: [{id: black, name: black, entry: black, language: system, types: [python]}]
"""


def test_the_workflows_are_clean_under_actionlint_and_zizmor(here):
    paths = [write(here / name, FILES[name]) for name in (CHECK, UPDATE)]
    assert run(tool("actionlint"), *paths).stdout == ""
    audit = [tool("zizmor"), "--offline", "--strict-collection", "--format=json"]
    assert json.loads(run(*audit, *paths).stdout) == []


class Project:
    """A user's bare repository, and one of ours that it pins."""

    def __init__(self, folder):
        self.folder, self.ours, self.runs = folder, folder / "ours", 0
        hooks = (ROOT / ".pre-commit-hooks.yaml").read_text()
        hooks = hooks.replace("language: python", "language: script")
        write(self.ours / ".pre-commit-hooks.yaml", hooks)
        write(self.ours / "ascend-soc", COMMAND).chmod(0o755)
        write(self.ours / "lab.yaml", "family: Ascend310P")
        commit(self.ours)

        first = folder / "first"
        configure(first, PYTHON_ROW.replace(": ", " : "))
        replace(first / "ascend-soc.yaml", '"lab.yaml"', '"../pinned.yaml"')
        write(first / "chips.py", PYTHON_FILE)
        config = FILES[".pre-commit-config.yaml"].replace("URL", str(self.ours))
        write(first / ".pre-commit-config.yaml", config + FORMATTER)
        assert "WARNING" not in run("pre-commit", "validate-config", first / ".pre-commit-config.yaml").stdout  # fmt: skip
        commit(first)
        run("git", "branch", "-M", "main", cwd=first)
        run("git", "clone", "--bare", first, folder / "origin")

    def release(self, *socs):
        family = {"family": "Ascend310P", "note": f"{self.runs}", "socs": socs}
        write(self.ours / "lab.yaml", json.dumps(family))
        run(*GIT, "commit", "-am", "A release", cwd=self.ours)

    def run_workflow(self, name, branch="main", open_pulls=()):
        """Gives its status, the calls of `gh`, and the pull request's text."""
        self.runs += 1
        clone, scratch = (self.folder / f"{it}{self.runs}" for it in ("clone", "temp"))
        run(
            "git",
            "clone",
            "--depth=1",
            "-b",
            branch,
            f"file://{self.folder}/origin",
            clone,
        )
        calls, body = write(scratch / "calls", ""), write(scratch / "body.md", "")
        variables = {
            "RUNNER_TEMP": scratch,
            "GITHUB_REF_NAME": branch,
            "OPEN": json.dumps(open_pulls),
            "PINNED_SPECS": self.folder / "pinned.yaml",
            "PRE_COMMIT_HOME": self.folder / "cache",
        }
        [job] = yaml.safe_load(FILES[name].replace("URL", str(self.ours)))[
            "jobs"
        ].values()
        for step in job["steps"][2:]:  # after the checkout, and after pipx
            command = ["bash", "-eo", "pipefail", "-c", step["run"]]
            result = run(
                *command, env=variables | step.get("env", {}), cwd=clone, check=False
            )
            if result.returncode:
                break
        commands = [it.split(" --")[0] for it in calls.read_text().splitlines()]
        return result.returncode, commands[1:], body.read_text()

    def git(self, *arguments):
        return run("git", *arguments, cwd=self.folder / "origin").stdout


@pytest.fixture
def project(here, bin_folder):
    tool("jq")
    write(bin_folder / "gh", GH).chmod(0o755)
    return Project(here)


def test_some_weeks(project):
    of_a_fork = {"number": 3, "isCrossRepository": True}
    ours = {"number": 7, "isCrossRepository": False}
    project.release(lab_soc("Lab_1"))
    status, calls, body = project.run_workflow(UPDATE, open_pulls=[of_a_fork])
    assert (status, calls) == (0, ["auth setup-git", "pr create"])
    assert body.startswith(
        '    wrote chips.py\n      region rows:\n        +"Ascend310P1" : 10,'
    )
    assert '"Lab_1": 3,' in project.git(
        "show", "ascend-soc-update:chips.py"
    )  # by black
    project.git("branch", "--force", "main", "ascend-soc-update")

    project.release(lab_soc("Lab_2", former_names=["Lab_1"]))
    status, calls, body = project.run_workflow(UPDATE, open_pulls=[ours])
    assert (status, calls) == (0, ["auth setup-git", "pr edit 7"])
    assert re.findall(r"(?m)^ +([-+].*)", body) == ['+"Lab_2" : 3,']
    changed = project.git("diff", "--name-only", "main", "ascend-soc-update")
    assert changed.split() == [".pre-commit-config.yaml", "chips.py"]
    assert project.run_workflow(CHECK, "ascend-soc-update")[0] == 0
    assert project.run_workflow(CHECK)[0] == 0  # main still has the old pin

    project.release(lab_soc("Lab_1"))  # now only the pin would move
    before = project.git("show-ref")
    assert project.run_workflow(UPDATE)[:2] == (0, [])
    assert project.run_workflow(UPDATE, open_pulls=[ours])[:2] == (0, ["pr close 7"])
    project.release({"name": "Lab_1"})  # and this makes `generate` fail
    assert project.run_workflow(UPDATE)[:2] == (1, [])
    assert project.git("show-ref") == before
