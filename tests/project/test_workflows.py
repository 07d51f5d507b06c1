"""GitHub's workflows. Their shell runs here against a stand-in for `gh`."""

import json

import pytest
import yaml

from support import ROOT, run, tool, write

WORKFLOWS = sorted(ROOT.glob(".github/workflows/*.yml"))
JOBS = yaml.safe_load((ROOT / ".github/workflows/upstream.yml").read_bytes())["jobs"]
REPORT = "devkit: news\n  ``` @all $(touch ran) <img>\r# a heading\n"


def test_they_are_clean_under_actionlint_and_zizmor():
    assert run(tool("actionlint"), *WORKFLOWS).stdout == ""
    audit = [tool("zizmor"), "--offline", "--strict-collection", "--format=json"]
    assert json.loads(run(*audit, *WORKFLOWS).stdout) == []


@pytest.mark.parametrize("status, output", [(0, "current=true\n"), (2, "")])
def test_only_a_clean_run_counts_as_current(status, output, here, bin_folder):
    write(bin_folder / "make", f"#!/bin/sh\necho why >&2\nexit {status}").chmod(0o755)
    outputs = write(here / "outputs", "")
    run("bash", "-ec", JOBS["read"]["steps"][1]["run"], env={"GITHUB_OUTPUT": outputs})
    assert (outputs.read_text(), (here / "report.txt").read_text()) == (output, "why\n")


@pytest.mark.parametrize(
    "current, is_open, call",
    [
        ("", False, "issue create --title"),
        ("", True, "issue edit 7 --body-file body.md"),
        ("true", True, "issue close 7"),
        ("true", False, "issue list"),
    ],
)
def test_one_issue_has_the_report_as_text(current, is_open, call, here, bin_folder):
    tool("jq")
    step = JOBS["issue"]["steps"][-1]
    title = step["env"]["TITLE"]
    issues = [{"number": 3, "title": "Other"}, {"number": 7, "title": title}]
    write(here / "issues.json", json.dumps(issues[: 1 + is_open]))
    write(bin_folder / "gh", '#!/bin/sh\necho "$*" >last\ncat issues.json').chmod(0o755)
    write(here / "report.txt", REPORT * 5000)
    settings = {"CURRENT": current, "TITLE": title}
    run("bash", "-eo", "pipefail", "-c", step["run"], env=settings)
    assert (here / "last").read_text().startswith(call) and not (here / "ran").exists()
    if not current:
        body = (here / "body.md").read_bytes().decode()
        assert "$(touch ran)" in body and len(body) < 65_536
        assert all(line.startswith("    ") for line in body.splitlines()[2:])
