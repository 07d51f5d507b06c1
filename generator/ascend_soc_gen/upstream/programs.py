"""Runs git and pip so that they ask nothing, and run nothing that they get."""

import contextlib
import importlib.util
import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from ..support.errors import InputError

# A relative core.hooksPath of the user's would name a folder of the checkout. As plain
# files, links cannot lead to this machine's own files.
SAFE_GIT = ["git", "-c", "core.hooksPath=/dev/null", "-c", "core.symlinks=false"]
_NO_QUESTIONS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",  # this also overrides core.askPass and SSH_ASKPASS
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GIT_LFS_SKIP_SMUDGE": "1",
}


def git(arguments: list[str], folder: Path, seconds: int) -> str:
    """In a git hook, some variables name the user's own repository and index."""
    listing = ["git", "rev-parse", "--local-env-vars"]
    local = _output("git", listing, folder, seconds, os.environ).split()
    variables = {name: it for name, it in os.environ.items() if name not in local}
    command = [*SAFE_GIT, *arguments]
    return _output("git", command, folder, seconds, variables | _NO_QUESTIONS)


def pip(arguments: list[str], folder: Path, seconds: int) -> None:
    if not importlib.util.find_spec("pip"):
        raise InputError(
            "this Python has no pip. Add it, as `uv tool install --with pip` does, or "
            "get the wheel yourself and give it as KEY=PATH"
        )
    command = [sys.executable, "-m", "pip", "--quiet", "--no-input", *arguments]
    _output("pip", command, folder, seconds, os.environ)


def _output(
    tool: str,
    command: list[str],
    folder: Path,
    seconds: int,
    variables: Mapping[str, str],
) -> str:
    with subprocess.Popen(
        command,
        cwd=folder,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        errors="replace",
        start_new_session=True,  # so that its helpers can be stopped with it
    ) as process:
        try:
            output, complaint = process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            raise InputError(f"{tool} did not finish in {seconds} s") from None
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    if process.returncode:
        raise InputError(f"{tool} failed: {' '.join(complaint[-500:].split())}")
    return output
