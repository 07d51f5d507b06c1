"""Gets a source with git or pip, and reads a checkout or a wheel. It runs neither."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple

from ..model.upstream import Source, Wheel
from ..support.errors import InputError, shown
from ..support.text_files import MAX_FILE_BYTES, decoded, read_text

_NO_QUESTIONS = {"GIT_TERMINAL_PROMPT": "0", "GIT_LFS_SKIP_SMUDGE": "1"}
_VERSION = re.compile(r"[\w.]+-([\w.!+]+)(?:\.dist-info/METADATA|-.*\.whl)")


class Copy(NamedTuple):
    path: Path  # a folder, or a wheel
    revision: str | None  # its commit, or its version

    def read(self, places: tuple[str, ...]) -> tuple[str, str]:
        """The first of these files that it has, and its text."""
        if self.path.is_dir():
            for place in places:
                if (self.path / place).is_file():
                    return place, read_text(self.path / place, "replace")
        else:
            for place in filter(_members(self.path).__contains__, places):
                content = _member(self.path, place)
                return place, decoded(content, f"{self.path.name}/{place}", "replace")
        raise moved(" or ".join(places))


def moved(what: str) -> InputError:
    return InputError(f"it has no {what}; if that has moved, mend upstream.yaml")


def opened(path: Path, source: Source) -> Copy:
    if not path.exists():
        raise InputError(f"{shown(path)}: no such file or folder")
    if not path.is_dir():
        matches = filter(None, map(_VERSION.fullmatch, [*_members(path), path.name]))
        return Copy(path, next((match[1] for match in matches), None))
    if not (path / ".git").exists():
        return Copy(path, None)
    # With --git-dir, a damaged checkout never passes for a repository around it.
    command = ["git", "--git-dir=.git", "rev-parse", "--verify", "HEAD"]
    return Copy(path, _output("git", command, path, source.seconds).strip())


def fetched(source: Source, folder: Path) -> Copy:
    """The newest copy, in an empty folder."""
    if isinstance(source.origin, Wheel):
        wheel = source.origin
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-input"]
        # A source distribution would be built, so only a wheel will do.
        command += ["--pre", "--no-deps", "--only-binary=:all:", "--dest=."]
        command += [f"--platform={platform}" for platform in wheel.platforms]
        command += [f"--python-version={wheel.python}", wheel.package]
        _output("pip", command, folder, source.seconds)
        return opened(next(folder.glob("*.whl")), source)
    # As plain files, links cannot lead to this machine's own files.
    command = ["git", "clone", "--quiet", "--depth=1", "--config=core.symlinks=false"]
    _output("git", [*command, "--", source.origin, "."], folder, source.seconds)
    return opened(folder, source)


def _output(tool: str, command: list[str], folder: Path, seconds: int) -> str:
    with subprocess.Popen(
        command,
        cwd=folder,
        env=os.environ | _NO_QUESTIONS,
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


def _members(wheel: Path) -> list[str]:
    try:
        with zipfile.ZipFile(wheel) as archive:
            return archive.namelist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(f"{wheel.name} is no wheel, or is damaged: {error}") from None


def _member(wheel: Path, name: str) -> bytes:
    """No more is unpacked than shows that it is over the limit."""
    try:
        with zipfile.ZipFile(wheel) as archive, archive.open(name) as member:
            return member.read(MAX_FILE_BYTES + 1)
    except Exception as error:  # each method of compression has errors of its own
        raise InputError(f"{wheel.name}/{name} is damaged: {error}") from None
