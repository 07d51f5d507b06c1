# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Tells a file that is missing from one that cannot be read, which raises OSError."""

from __future__ import annotations

import os
from pathlib import Path

_MOST_CHARACTERS = 2**20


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
    """Empty if the file is missing. A device or a pipe is not opened."""
    if not (exists(file) and file.is_file()):
        return ""
    with file.open(encoding="utf-8-sig", errors="replace") as opened:
        return opened.read(_MOST_CHARACTERS)
