"""Replaces files so that no reader, and no crash, sees half of one."""

import contextlib
import os
import shutil
from pathlib import Path

SCRATCH_SUFFIX = ".ascend-soc-tmp"


def write(path: Path, content: bytes) -> None:
    real = Path(os.path.realpath(path))
    scratch = real.with_name(f".{os.urandom(8).hex()}{SCRATCH_SUFFIX}")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        while True:
            scratch.write_bytes(content)
            # Another run may have swept the scratch file away, as a killed run's.
            with contextlib.suppress(FileNotFoundError):
                if real.exists():
                    shutil.copymode(real, scratch)
                scratch.replace(real)
                return
    except OSError as error:
        raise OSError(
            error.errno, f"cannot write: {error.strerror}", str(path)
        ) from None
    finally:
        with contextlib.suppress(OSError):
            scratch.unlink()
