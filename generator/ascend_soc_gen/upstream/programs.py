"""Runs git and pip so that they ask nothing, and run nothing that they get."""

import contextlib
import importlib.util
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from ..support.errors import InputError

# A relative core.hooksPath of the user's would name a folder of the checkout. As plain
# files, links cannot lead to this machine's own files.
_SAFE_GIT = ["git", "-c", "core.hooksPath=/dev/null", "-c", "core.symlinks=false"]
_NO_QUESTIONS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",  # this also overrides core.askPass and SSH_ASKPASS
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GIT_LFS_SKIP_SMUDGE": "1",
}
# In a git hook, these name the user's own repository and index.
_LIST_LOCAL_VARIABLES = ["git", "rev-parse", "--local-env-vars"]
# But these two hold settings, such as a proxy. Our own -c options win over them.
_SETTINGS = ("GIT_CONFIG_COUNT", "GIT_CONFIG_PARAMETERS")


def git(arguments: list[str], folder: Path, seconds: int) -> str:
    listed = _output("git", _LIST_LOCAL_VARIABLES, folder, seconds, os.environ)
    local = set(listed.split()) - set(_SETTINGS)
    variables = {name: it for name, it in os.environ.items() if name not in local}
    command = [*_SAFE_GIT, *arguments]
    return _output("git", command, folder, seconds, variables | _NO_QUESTIONS)


def git_in_shell(arguments: list[str]) -> str:
    """The same as shell code. It changes variables, so it belongs in a subshell."""
    kept = " ".join(f"-e {name}" for name in _SETTINGS)
    unset = f"unset $({shlex.join(_LIST_LOCAL_VARIABLES)} | grep -vx {kept})"
    variables = " ".join(f"{name}={value}" for name, value in _NO_QUESTIONS.items())
    return f"{unset} && {variables} {shlex.join([*_SAFE_GIT, *arguments])}"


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
