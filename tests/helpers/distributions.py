"""The built files of both distributions, and a repository to install from."""

import os
import shutil
import sys

from support import ROOT, run, tool

ALONE = {"PYTHONPATH": ""}
GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]


def commit(folder):
    tool("git")
    for command in (["init"], ["add", "."], ["commit", "-m", "test"]):
        run(*GIT, *command, cwd=folder)


def make_source(folder):
    """A repository with this tree's files, and the sdists and wheels in dist/.

    ASCEND_SOC_DIST names a folder of built files to test instead of new ones.
    """
    ignored = [".git", *(ROOT / ".gitignore").read_text().replace("/", "").split()]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*ignored))
    commit(folder)
    if built := os.environ.get("ASCEND_SOC_DIST"):
        shutil.copytree(built, folder / "dist")
        return folder
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist"]
    for project in (".", "generated/python"):
        run(*build, project, cwd=folder)
    return folder
