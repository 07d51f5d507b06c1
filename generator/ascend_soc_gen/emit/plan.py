"""Which template or plain file gives which output, and if it is safe to write there."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..model.config import Config, Output
from ..support import installed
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
            yield Job(output, source, installed.ENUM_FILE_TEMPLATE, output.path)
        elif output.origin == "target":
            yield Job(output, source, installed.FULL_FILE_TEMPLATE, output.path)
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


def check_paths(config: Config, jobs: list[Job], problems: Problems) -> None:
    inputs = [config.path, config.specs_folder, *config.additions]
    inputs += [output.source for output in config.outputs]
    inputs += [output.runtime for output in config.outputs if output.runtime]
    real_inputs = {Path(os.path.realpath(path)) for path in inputs}
    taken: set[Path] = set()
    folders: set[Path] = set()  # that hold a taken path
    for job in jobs:
        real = Path(os.path.realpath(job.path))
        with_parents = {real, *real.parents}
        cause = _objection(real, with_parents, config.path.parent, real_inputs)
        if real in folders or taken & with_parents:
            cause = cause or "is in the way of another output"
        if cause:
            _refuse(job, cause, problems)
        taken.add(real)
        folders |= with_parents - {real}


def spare_templates(jobs: list[Job], read: set[Path], problems: Problems) -> None:
    """`read` has the real paths of the files that rendering read, or looked for."""
    for job in jobs:
        if Path(os.path.realpath(job.path)) in read:
            _refuse(job, _IS_INPUT, problems)


def _refuse(job: Job, cause: str, problems: Problems) -> None:
    problems.add(job.output.places["path"], f"{quoted(shown(job.path))} {cause}")


def _objection(
    real: Path, with_parents: set[Path], top: Path, inputs: set[Path]
) -> str | None:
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
