"""Replaces files so that no reader, and no crash, sees half of one."""

import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from .errors import InputError, shown

SCRATCH_SUFFIX = ".ascend-soc-tmp"


def write(path: Path, content: bytes, as_read: bytes | None = None) -> None:
    """With `as_read`, it stops if someone else has changed the file."""
    real = Path(os.path.realpath(path))
    scratch = real.with_name(f".{os.urandom(8).hex()}{SCRATCH_SUFFIX}")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        while True:
            scratch.write_bytes(content)
            # Another run may have swept the scratch file away, as a killed run's.
            with contextlib.suppress(FileNotFoundError):
                if real.exists():
                    _copy_owner(real, scratch)
                    shutil.copymode(real, scratch)
                if as_read is not None:
                    require_unchanged(path, as_read, content)
                scratch.replace(real)
                return
    except OSError as error:
        raise OSError(
            error.errno, f"cannot write: {error.strerror}", str(path)
        ) from None
    finally:
        with contextlib.suppress(OSError):
            scratch.unlink()


def _copy_owner(old: Path, new: Path) -> None:
    """Only root may give a file away, but a member of its group may keep that."""
    wanted, present = old.stat(), new.stat()
    if (wanted.st_uid, wanted.st_gid) != (present.st_uid, present.st_gid):
        with contextlib.suppress(OSError):
            os.chown(new, -1, wanted.st_gid)
            os.chown(new, wanted.st_uid, -1)


def require_unchanged(path: Path, *expected: bytes) -> None:
    """A file that is missing counts as empty."""
    if (path.read_bytes() if path.exists() else b"") not in expected:
        cause = "the file changed since it was read, so it is not written"
        raise InputError(f"{shown(path)}: {cause}; run the command again")


@contextlib.contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Stops a second run that wants to write into the folder at the same time."""
    lock = folder / ".ascend-soc-lock"
    try:
        lock.touch(exist_ok=False)
    except FileExistsError:
        cause = "another run is changing these files; run the command again"
        raise InputError(f"{shown(lock)}: {cause}. If none is, delete this") from None
    try:
        yield
    finally:
        lock.unlink()
