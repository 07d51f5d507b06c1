# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Finds CANN and the driver, and reads their versions. It only reads files."""

from __future__ import annotations

import contextlib
import os
from dataclasses import dataclass
from pathlib import Path

from ._detection_result import DetectionError
from ._files import exists, text_of
from ._versions import is_at_least

SYSTEM_PREFIX = Path("/usr/local/Ascend")
DRIVER_SETTINGS = Path("/etc/ascend_install.info")
INSTALL_RECORDS = Path("/etc/Ascend")  # for root; others have theirs in their prefix
ARCH_FOLDERS = ("aarch64-linux", "x86_64-linux")
# The first that names a CANN counts. One names a folder inside CANN's.
HOME_VARIABLE, OPP_VARIABLE = "ASCEND_HOME_PATH", "ASCEND_OPP_PATH"
_VARIABLES = (HOME_VARIABLE, OPP_VARIABLE, "ASCEND_TOOLKIT_HOME", "ASCEND_HOME")
_DEFAULT_HOMES = "ascend-toolkit/latest cann latest nnae/latest nnrt/latest".split()
_PARTS = ("opp", "runtime", "compiler", *ARCH_FOLDERS)
_LIBRARY = "lib64/libascendcl.so"  # a small image may have only the libraries
# Files with CANN's release, and its key. An old version.info has an inner number too.
_VERSION_FILES = [
    *((f"{it}/ascend_toolkit_install.info", "version") for it in ARCH_FOLDERS),
    ("ascend_nnae_install.info", "version"),
    *((f"{it}/ascend_nnrt_install.info", "version") for it in ARCH_FOLDERS),
    ("share/info/runtime/version.info", "Version"),
    ("runtime/version.info", "version_dir"),
]


@dataclass(frozen=True)
class _Installed:
    home: Path
    version: str | None
    "None if no file that can be read states it."

    def at_least(self, version: str) -> bool:
        """Whether it is this version or a later one. "9.0" compares two numbers only.

        It raises ValueError if either is unknown, or if they have no known order.
        """
        if self.version is None:
            raise ValueError(f"no file in {self.home} states its version")
        return is_at_least(self.version, version)


@dataclass(frozen=True)
class InstalledDriver(_Installed):
    """The driver's folder and version."""


@dataclass(frozen=True)
class InstalledCann(_Installed):
    """CANN's folder and release."""

    is_active: bool
    "Whether a variable names it, and not only a default folder."


def installed_cann() -> InstalledCann | None:
    """The CANN that the environment names, or else the one in a default folder.

    It raises DetectionError if a variable that is read names a missing folder.
    """
    others = []  # the folders that are no CANN's root
    for variable in _VARIABLES:
        if not (named := os.environ.get(variable)):
            continue
        if not may_be_folder(Path(named)):
            raise DetectionError(f"{variable}={named} names no folder that exists")
        home = Path(named).parent if variable == OPP_VARIABLE else Path(named)
        if may_be_cann(home):
            return InstalledCann(home, _cann_version(home), is_active=True)
        others.append(home)
    # ASCEND_HOME usually names the prefix, and the others may do so by mistake.
    return cann_below(others) or default_cann()


def default_cann() -> InstalledCann | None:
    own = Path(os.path.expanduser("~"), "Ascend")
    prefixes = [SYSTEM_PREFIX, own]
    if conda := os.environ.get("CONDA_PREFIX"):
        prefixes.append(Path(conda, "Ascend"))
    for folder in (INSTALL_RECORDS, own):
        if chosen := _value(folder / "ascend_cann_install.info", "Install_Path"):
            prefixes.append(Path(chosen))
    return cann_below(prefixes)


def cann_below(prefixes: list[Path]) -> InstalledCann | None:
    """What an uninstaller leaves has no version, so one that has a version wins."""
    homes = [prefix / home for prefix in prefixes for home in _DEFAULT_HOMES]
    # Nothing names these, so one that cannot be seen is no sign of a CANN.
    found = [
        InstalledCann(home, _cann_version(home), is_active=False)
        for home in homes
        if os.path.isdir(home) and may_be_cann(home)
    ]
    return max(found, key=lambda cann: bool(cann.version), default=None)


def may_be_cann(home: Path) -> bool:
    """Whether a folder is CANN's root, or cannot be read."""
    parts = (home / part for part in _PARTS)
    has_part = any(map(may_be_folder, parts)) or os.path.exists(home / _LIBRARY)
    return has_part or has_version(home)


def has_version(home: Path) -> bool:
    return bool(_cann_version(home))


def installed_driver() -> InstalledDriver | None:
    """The driver. A container may lack its folder even where the driver works."""
    prefix = _value(DRIVER_SETTINGS, "Driver_Install_Path_Param") or SYSTEM_PREFIX
    home = Path(prefix, "driver")
    if not may_be_folder(home):
        return None
    return InstalledDriver(home, _value(home / "version.info", "Version"))


def may_be_folder(path: Path) -> bool:
    """What cannot be read is not missing."""
    try:
        return exists(path) and path.is_dir()
    except PermissionError:
        return True
    except OSError:  # such as a loop of links
        return False


def _cann_version(home: Path) -> str | None:
    versions = (_value(home / file, key) for file, key in _VERSION_FILES)
    return next((it for it in versions if it and it[0].isdigit()), None)


def _value(file: Path, key: str) -> str | None:
    """From a file of lines like `key=value`."""
    with contextlib.suppress(OSError):
        for line in text_of(file).splitlines():
            name, _, value = line.partition("=")
            if name.strip() == key:
                return value.strip("\"' \t") or None
    return None
