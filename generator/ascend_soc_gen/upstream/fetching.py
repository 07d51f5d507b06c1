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
        wheel = _downloaded(source.key, source.origin, folder, source.seconds)
        return opened(wheel, source)
    clone = ["clone", "--quiet", "--depth=1", "--", source.origin, "."]
    programs.git(clone, folder, source.seconds)
    return opened(folder, source)


def _downloaded(key: str, wheel: Wheel, folder: Path, seconds: int) -> Path:
    # A source distribution would be built, so only a wheel will do.
    arguments = ["download", "--pre", "--no-deps", "--only-binary=:all:", "--dest=."]
    arguments += [f"--platform={platform}" for platform in wheel.platforms]
    arguments += [f"--python-version={wheel.python}", "--log=pip.log", wheel.package]
    programs.pip(arguments, folder, seconds)
    path = next(folder.glob("*.whl"))
    version = Version(path.name.split("-")[1])
    log = (folder / "pip.log").read_text(errors="replace")
    files = _out_of_reach(log, wheel.package)
    newest = max(files, default=version)
    if newest <= version:
        return path
    cause = f"the index has {wheel.package} {newest}, but"
    if any(name.endswith(".whl") for name in files[newest]):
        raise InputError(
            f"{cause} the newest wheel for our `python` and `platforms` is {version}; "
            "mend them in upstream.yaml"
        )
    raise InputError(
        f"{cause} only as an sdist; the newest wheel is {version}. Get "
        f"{min(files[newest])} from the index's web page, since pip would run its "
        f"code. Unpack it, and give its folder as {key}=PATH"
    )


def _out_of_reach(log: str, package: str) -> dict[Version, set[str]]:
    """The files of each release of which none fits. Only pip's log tells."""
    name = re.sub("[-_.]+", "[-_.]+", package)
    pattern = rf"(?i)/({name}-([0-9][\w.!]*)[^\s/]*\.(?:whl|tar\.gz|zip))"
    seen: dict[Version, set[str]] = {}
    fitting: set[Version] = set()
    for line in log.splitlines():
        if match := re.search(pattern, line):
            with contextlib.suppress(InvalidVersion):
                seen.setdefault(version := Version(match[2]), set()).add(match[1])
                if "Found link" in line:
                    fitting.add(version)
    return {version: seen[version] for version in seen.keys() - fitting}
