# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Finds CANN, the driver and Python packages, and reads their versions.

The helpers at the end tell a file that is missing from one that cannot be read: only
the second raises OSError.
"""

from __future__ import annotations

import contextlib
import importlib.util
import os
from pathlib import Path
from typing import NamedTuple

SYSTEM_PREFIX = Path("/usr/local/Ascend")
DRIVER_SETTINGS = Path("/etc/ascend_install.info")
ARCH_FOLDERS = ("aarch64-linux", "x86_64-linux")
_DEFAULT_ROOTS = "ascend-toolkit/latest cann latest nnae/latest nnrt/latest".split()
# Files with CANN's release, and its key. An old version.info has an inner number too.
_VERSION_FILES = [
    *((f"{it}/ascend_toolkit_install.info", "version") for it in ARCH_FOLDERS),
    ("ascend_nnae_install.info", "version"),
    *((f"{it}/ascend_nnrt_install.info", "version") for it in ARCH_FOLDERS),
    ("share/info/runtime/version.info", "Version"),
    ("runtime/version.info", "version_dir"),
]
_MOST_CHARACTERS = 2**20


class Cann(NamedTuple):
    root: Path
    version: str | None
    is_active: bool  # whether a variable names it


class Package(NamedTuple):
    folder: Path
    version: str | None


def find_cann() -> Cann | None:
    home, opp = os.environ.get("ASCEND_HOME_PATH"), os.environ.get("ASCEND_OPP_PATH")
    named = [Path(home)] if home else []
    named += [Path(opp).parent] if opp else []
    prefixes = [SYSTEM_PREFIX, Path(os.path.expanduser("~"), "Ascend")]
    defaults = [prefix / root for prefix in prefixes for root in _DEFAULT_ROOTS]
    root = next(filter(_may_exist, named + defaults), None)
    if root is None:
        return None
    versions = (_value(root / file, key) for file, key in _VERSION_FILES)
    version = next((it for it in versions if it and it[0].isdigit()), None)
    return Cann(root, version, is_active=root in named)


def find_driver() -> Package | None:
    prefix = _value(DRIVER_SETTINGS, "Driver_Install_Path_Param") or SYSTEM_PREFIX
    folder = Path(prefix, "driver")
    if not _may_exist(folder):
        return None
    return Package(folder, _value(folder / "version.info", "Version"))


def find_package(name: str) -> Package | None:
    """The one that this Python would import."""
    spec = importlib.util.find_spec(name)
    if not spec or not spec.submodule_search_locations:
        return None
    folder = Path(next(iter(spec.submodule_search_locations)))
    records = list(folder.parent.glob(f"{name}-*.dist-info"))
    version = records[0].stem.partition("-")[2] if len(records) == 1 else None
    return Package(folder, version)


def _may_exist(path: Path) -> bool:
    try:
        return exists(path)
    except OSError:
        return True  # the checks then say that it cannot be read


def _value(file: Path, key: str) -> str | None:
    """From a file of lines like `key=value`."""
    with contextlib.suppress(OSError):
        for line in text_of(file).splitlines():
            name, _, value = line.partition("=")
            if name.strip() == key:
                return value.strip("\"' \t") or None
    return None


def exists(path: Path) -> bool:
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (FileNotFoundError, NotADirectoryError):
        return []


def text_of(file: Path) -> str:
    """Empty if the file is missing."""
    if not exists(file):
        return ""
    with file.open(encoding="utf-8-sig", errors="replace") as opened:
        return opened.read(_MOST_CHARACTERS)
