"""Which template or plain file gives which output, and if it is safe to write there."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..model.config import Config, Output, Region
from ..support import package_paths
from ..support.errors import Problems, quoted, shown

_PARTS = "parts"  # a folder of files that templates include
_SUFFIX = ".j2"
# What editors and tools leave beside a file.
_LITTER = re.compile(r"\..*|#.*#|.*~|.*\.j2\.(bak|orig|rej|swp|tmp)|__pycache__")
_VERSION_CONTROL = {".git", ".hg", ".svn"}
_IS_INPUT = "is one of the generator's inputs"


class Job(NamedTuple):
    output: Output
    folder: Path
    name: str  # of the template in that folder, or of the file to copy
    path: Path
    is_copy: bool = False


def jobs_of(config: Config) -> Iterator[Job]:
    for output in config.outputs:
        source = output.source
        if output.only:
            yield Job(output, source, package_paths.ENUM_FILE_TEMPLATE, output.path)
        elif output.origin == "target":
            yield Job(output, source, package_paths.FULL_FILE_TEMPLATE, output.path)
        elif output.origin == "template":
            yield Job(output, source.parent, source.name, output.path)
        else:
            yield from _jobs_of_folders(output)


def _jobs_of_folders(output: Output) -> Iterator[Job]:
    for name in _files_in(output.source):
        yield Job(output, output.source, name, output.path / name.removesuffix(_SUFFIX))
    if output.runtime:
        for name in _files_in(output.runtime):
            yield Job(output, output.runtime, name, output.path / name, is_copy=True)


def _files_in(folder: Path) -> Iterator[str]:
    """The files that each give an output."""
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        name = path.relative_to(folder).as_posix()
        is_litter = any(map(_LITTER.fullmatch, name.split("/")))
        if not is_litter and not name.startswith(f"{_PARTS}/"):
            yield name


def real_path(path: Path | str) -> Path:
    """Unlike `Path.resolve`, this does not raise for a loop of links."""
    return Path(os.path.realpath(path))


def check_paths(config: Config, jobs: list[Job], problems: Problems) -> None:
    inputs = [config.path, config.specs_folder, *config.additions]
    inputs += [output.source for output in config.outputs]
    inputs += [output.runtime for output in config.outputs if output.runtime]
    real_inputs = set(map(real_path, inputs))
    taken: set[Path] = set()
    folders: set[Path] = set()  # that hold a taken path
    for job in jobs:
        real = real_path(job.path)
        with_parents = {real, *real.parents}
        cause = _why_not_writable(real, config.path.parent, real_inputs)
        if real in folders or taken & with_parents:
            cause = cause or "is in the way of another output"
        if cause:
            _refuse(job.path, job.output, cause, problems)
        taken.add(real)
        folders |= with_parents - {real}
    _check_regions(config, real_inputs, taken, problems)


def _check_regions(
    config: Config, inputs: set[Path], outputs: set[Path], problems: Problems
) -> None:
    firsts: dict[tuple[Path, str], Region] = {}
    for region in config.regions:
        real = real_path(region.path)
        first = firsts.setdefault((real, region.name), region)
        cause = _why_not_writable(real, config.path.parent, inputs)
        if real in outputs:
            cause = "is an output too; a region needs a file that you write yourself"
        elif not cause and not os.path.isfile(real):
            cause = "is no file; name the file that has the region's markers"
        elif first is not region:
            line = first.places["name"].line
            cause = f"has a region {region.name!r} on line {line} too; rename one"
        if cause:
            _refuse(region.path, region, cause, problems)


def refuse_writing_templates(
    config: Config, jobs: list[Job], read: set[Path], problems: Problems
) -> None:
    """`read` has the real paths of the files that rendering read, or looked for."""
    for job in jobs:
        if real_path(job.path) in read:
            _refuse(job.path, job.output, _IS_INPUT, problems)
    for region in config.regions:
        if real_path(region.path) in read:
            _refuse(region.path, region, _IS_INPUT, problems)


def _refuse(path: Path, entry: Output | Region, cause: str, problems: Problems) -> None:
    problems.add(entry.places["path"], f"{quoted(shown(path))} {cause}")


def _why_not_writable(real: Path, top: Path, inputs: set[Path]) -> str | None:
    with_parents = {real, *real.parents}
    if top not in with_parents:
        return "is outside the config's folder"
    if _VERSION_CONTROL.intersection(map(str.lower, real.relative_to(top).parts)):
        return "is inside the files of version control"
    if any(map(os.path.islink, with_parents)):  # or it would have been followed
        return "is in a loop of symbolic links"
    if with_parents & inputs:
        return _IS_INPUT
    if os.path.isdir(real):
        return "is a folder; name a file"
    return None
