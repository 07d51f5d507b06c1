"""A public source of the vendor's, in which new chips appear."""

import re
from typing import NamedTuple


class Wheel(NamedTuple):
    package: str
    python: str
    platforms: tuple[str, ...]


class Source(NamedTuple):
    key: str
    origin: str | Wheel  # text is the address of a git repository
    seconds: int  # that getting it may take
    platform_files: str | None
    files: tuple[str, ...]  # the places where its one file may be
    names: re.Pattern[str] | None
    codes: tuple[str, ...]  # regular expressions
    enum: str | None
    sweep: re.Pattern[bytes] | None  # for the names in all of its files
    spelling: tuple[tuple[re.Pattern[str], str], ...]
    ignored_names: tuple[str, ...]
    ignored_codes: tuple[int, ...]

    def spelt(self, name: str) -> str:
        for pattern, replacement in self.spelling:
            name = pattern.sub(replacement, name)
        return name
