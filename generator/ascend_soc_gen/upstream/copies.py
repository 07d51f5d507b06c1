"""Reads a checkout or a wheel. It follows no link, and opens only plain files."""

import os
import re
import zipfile
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from ..model.upstream import Source
from ..support.errors import InputError, shown
from ..support.text_files import MAX_FILE_BYTES, decoded, read_text
from . import programs

_VERSION = re.compile(r"[\w.]+-([\w.!+]+)(?:\.dist-info/METADATA|-.*\.whl)")


class Copy(NamedTuple):
    path: Path  # a folder, or a wheel
    revision: str | None  # its commit, or its version

    def read(self, places: tuple[str, ...]) -> tuple[str, str]:
        """The first of these files that it has, and its text."""
        if self.path.is_dir():
            for place in places:
                if self._has_no_link(place) and (self.path / place).is_file():
                    return place, read_text(self.path / place, "replace")
        else:
            for place in filter(_members(self.path).__contains__, places):
                content = _member(self.path, place)
                return place, decoded(content, f"{self.path.name}/{place}", "replace")
        raise _moved(f"plain file {' or '.join(places)}")

    def folder(self, place: str) -> Path:
        if not (self._has_no_link(place) and (self.path / place).is_dir()):
            raise _moved(f"folder {place}")
        return self.path / place

    def plain_files(self, top: Path, skipped: Collection[str] = ()) -> Iterator[Path]:
        """Those below a folder, in a fixed order. `skipped` are names of folders."""
        waiting = [top]
        while waiting:
            with os.scandir(waiting.pop()) as found:
                entries = sorted(found, key=lambda entry: entry.name)
            yield from (Path(it) for it in entries if it.is_file(follow_symlinks=False))
            waiting += [
                Path(it)
                for it in reversed(entries)
                if it.is_dir(follow_symlinks=False) and it.name not in skipped
            ]

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()

    def _has_no_link(self, place: str) -> bool:
        real = os.path.realpath(self.path / place)
        return Path(real) == Path(os.path.realpath(self.path), place)


def opened(path: Path, source: Source) -> Copy:
    if not path.exists():
        raise InputError(f"{shown(path)}: no such file or folder")
    if not path.is_dir():
        if source.sweep:
            raise InputError(f"{shown(path)} is no folder; name a checkout")
        if path.name.endswith(".tar.gz"):
            raise InputError(
                f"{shown(path)} is an sdist; unpack it, and name its folder"
            )
        matches = filter(None, map(_VERSION.fullmatch, [*_members(path), path.name]))
        return Copy(path, next((match[1] for match in matches), None))
    if not (path / ".git").exists():
        return Copy(path, None)
    # With --git-dir, a damaged checkout never passes for a repository around it.
    arguments = ["--git-dir=.git", "rev-parse", "--verify", "HEAD"]
    return Copy(path, programs.git(arguments, path, source.seconds).strip())


def _moved(what: str) -> InputError:
    return InputError(f"it has no {what}; if that has moved, mend upstream.yaml")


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
