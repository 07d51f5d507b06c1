"""`generate` and `validate`."""

import functools
from argparse import Namespace
from pathlib import Path

from ..emit import drift, plan, writing
from ..emit.render import Rendered, render
from ..load import config as configs
from ..load import schema
from ..load.upstream import read_sources
from ..support.errors import InputError, shown
from . import ANSWER_IS_NO, DONE, config_path, drift_report, remark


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
        drift_report.print_found(drifts, project.config)
        return ANSWER_IS_NO
    writing.refuse_any_loss(drifts)
    for path, copy in writing.save_others_text(project.config, drifts).items():
        remark(f"{shown(path)}: note: it may hold your text, so it is saved as {copy}")
    if not arguments.check:
        writing.write_all(project.config, drifts)
    drift_report.print_written(drifts)
    print(_summary(len(rendered.files), len(project.config.regions)))
    return ANSWER_IS_NO if drifts and arguments.exit_code else DONE


def validate(arguments: Namespace) -> int:
    project = configs.load(config_path(arguments))
    database = project.database
    database.read_instruction_tables()
    read_sources(project.config.specs_folder)
    drift.in_regions(_render(project))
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


def _summary(files: int, regions: int) -> str:
    counts = []
    if files or not regions:
        counts.append(f"{files} generated file{'' if files == 1 else 's'}")
    if regions:
        counts.append(f"{regions} region{'' if regions == 1 else 's'}")
    verb = "is" if files + regions == 1 else "are"
    return f"{' and '.join(counts)} {verb} up to date"


def _has_output(config: Path, file: Path) -> bool:
    try:
        jobs = list(plan.jobs_of(configs.read(config)))
    except (InputError, OSError):
        return True  # it cannot be asked, so the file's banner is believed
    return plan.real_path(file) in (plan.real_path(job.path) for job in jobs)
