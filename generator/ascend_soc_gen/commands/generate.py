"""`generate` and `validate`."""

import functools
import os
from argparse import Namespace
from pathlib import Path

from ..emit import drift, plan
from ..emit.render import Rendered, render
from ..load import config as configs
from ..load import schema
from ..load.upstream import read_sources
from ..model.config import Config
from ..support.errors import InputError, shown
from . import ANSWER_IS_NO, DONE, config_path, remark


def generate(arguments: Namespace) -> int:
    project = configs.load(config_path(arguments))
    rendered = _render(project)
    drifts, kept = drift.find(project.config, rendered, _has_output)
    for path in kept:
        remark(
            f"{shown(path)}: note: this is no output any more. It stays, since it may "
            "have been edited; delete it, or else its banner"
        )
    if arguments.check and drifts:
        _report(drifts, project.config)
        return ANSWER_IS_NO
    if not arguments.check:
        drift.mend(project.config, drifts)
    for mended in drifts:
        print("removed" if mended.state == "left-over" else "wrote", shown(mended.path))
        if mended.has_edits:
            remark(f"{shown(mended.path)}: note: it was edited; the edits are replaced")
    count = len(rendered.files)
    print(f"{count} generated file{' is' if count == 1 else 's are'} up to date")
    return DONE


def validate(arguments: Namespace) -> int:
    project = configs.load(config_path(arguments))
    database = project.database
    database.read_instruction_tables()
    read_sources(project.config.specs_folder)
    _render(project)
    socs, families = len(database.socs), len(database.families)
    print(
        f"valid: {socs} SoC{'' if socs == 1 else 's'} "
        f"in {families} famil{'y' if families == 1 else 'ies'}"
    )
    return DONE


def _render(project: configs.Project) -> Rendered:
    config, database = project
    schema_of = functools.partial(schema.build, fields=database.all_fields)
    rendered = render(config, database, schema_of)
    for text in database.remarks + rendered.remarks:
        remark(text)
    return rendered


def _has_output(config: Path, file: Path) -> bool:
    try:
        jobs = list(plan.jobs_of(configs.read(config)))
    except (InputError, OSError):
        return True  # it cannot be asked, so the file's banner is believed
    return os.path.realpath(file) in (os.path.realpath(job.path) for job in jobs)


def _report(drifts: list[drift.Drift], config: Config) -> None:
    for file in drifts:
        obstacle = f" (it {file.obstacle})" if file.obstacle else ""
        print(f"{file.state}: {shown(file.path)}{obstacle}")
        for line in file.short_diff() if file.state == "edited" else ():
            print(f"    {line}")
    folder = shown(config.path.parent)
    where = "" if folder == "." else f" in {folder}"
    print(f"To mend this, run `{config.command}`{where}.")
