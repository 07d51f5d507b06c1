"""Gets the newest copy of a source."""

import contextlib
import re
from pathlib import Path

from packaging.version import InvalidVersion, Version

from ..model.upstream import Source, Wheel
from ..support.errors import InputError
from . import programs
from .copies import Copy, opened


def fetched(source: Source, folder: Path) -> Copy:
    """The folder must be empty."""
    if isinstance(source.origin, Wheel):
        return opened(_downloaded(source.origin, folder, source.seconds), source)
    clone = ["clone", "--quiet", "--depth=1", "--", source.origin, "."]
    programs.git(clone, folder, source.seconds)
    return opened(folder, source)


def _downloaded(wheel: Wheel, folder: Path, seconds: int) -> Path:
    # A source distribution would be built, so only a wheel will do.
    arguments = ["download", "--pre", "--no-deps", "--only-binary=:all:", "--dest=."]
    arguments += [f"--platform={platform}" for platform in wheel.platforms]
    arguments += [f"--python-version={wheel.python}", "--log=pip.log", wheel.package]
    programs.pip(arguments, folder, seconds)
    path = next(folder.glob("*.whl"))
    version = Version(path.name.split("-")[1])
    log = (folder / "pip.log").read_text(errors="replace")
    newest = max(_out_of_reach(log, wheel.package), default=version)
    if newest > version:
        raise InputError(
            f"the index has {wheel.package} {newest}, but the newest wheel for our "
            f"`python` and `platforms` is {version}; mend them in upstream.yaml"
        )
    return path


def _out_of_reach(log: str, package: str) -> set[Version]:
    """The releases of which pip saw files, but none that fits. Only its log tells."""
    name = re.sub("[-_.]+", "[-_.]+", package)
    pattern = rf"(?i)/{name}-([0-9][\w.!]*)\S*\.(?:whl|tar\.gz|zip)"
    seen: set[Version] = set()
    fitting: set[Version] = set()
    for line in log.splitlines():
        if match := re.search(pattern, line):
            with contextlib.suppress(InvalidVersion):
                (fitting if "Found link" in line else seen).add(Version(match[1]))
    return seen - fitting
