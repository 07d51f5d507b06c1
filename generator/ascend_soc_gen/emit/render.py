"""Renders a config's outputs, in memory."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from .. import __version__
from ..model.config import OPTIONS, Config, Output
from ..model.database import Database
from ..support.errors import Problems
from . import banner, languages, matching, page, plan
from .languages import json
from .languages.base import Language
from .sandbox import Namespace, Templates


class Rendered(NamedTuple):
    files: dict[Path, bytes]
    templates: set[Path]  # the real paths of those that were read
    remarks: tuple[str, ...]


def render(
    config: Config, database: Database, schema: Callable[[str], Any]
) -> Rendered:
    """`schema` gives the JSON Schema of a sort of file, for our own templates."""
    problems = Problems()
    jobs = list(plan.jobs_of(config))
    plan.check_paths(config, jobs, problems)
    check_names(config, database, problems)
    problems.raise_any()

    filters = {name: it.filter() for name, it in languages.by_name().items()}
    filters["json_document"] = json.document
    shared = _model(database) | {"database": database, "schema": schema}
    matchings = {
        enum.name: {"enum": enum, "match": matching.of(enum, database)}
        for enum in database.enums
        if any(output.only == enum.name for output in config.outputs)
    }
    # One for each folder, so that a part which several files include compiles once.
    folders = {it: Templates(it, filters) for it in {job.folder for job in jobs}}
    files = {}
    for job in jobs:
        context = shared | _of_output(job, config, database)
        context |= matchings.get(job.output.only or "", {})
        files[job.path] = folders[job.folder].render(job.template, context)

    read = {
        Path(os.path.realpath(it)) for each in folders.values() for it in each.asked
    }
    plan.spare_templates(jobs, read, problems)
    problems.raise_any()
    return Rendered(files, read, problems.remarks)


def check_names(config: Config, database: Database, problems: Problems) -> None:
    """Checks names and options against the languages that the config uses."""
    for output in config.outputs or _every_target(config):
        language = _language(output, database)
        if output.origin == "target":
            _check_options(language, problems)
        language.check(problems)
    with_enum_files = {output.only for output in config.outputs}
    has_templates = any(output.origin != "target" for output in config.outputs)
    for enum in database.enums:
        for member in enum.members:
            if (
                member.aliases
                and not has_templates
                and enum.name not in with_enum_files
            ):
                cause = f"aliases count only in an enum file, with `only: {enum.name}`"
                problems.remark(member.place, cause)


def _every_target(config: Config) -> list[Output]:
    """A config with no output yet may come to use any language, Python above all."""
    path = config.path
    names = sorted(languages.by_name(), key=lambda name: name != "python")
    return [Output("target", path, path, name) for name in names]


def _check_options(language: Language, problems: Problems) -> None:
    output = language.output
    for option in (it for it in OPTIONS if it in output.places):
        place = output.places[option]
        if option == "only" and option not in language.options:
            problems.add(
                place, f"there is no enum file for the target {output.language}"
            )
        elif option not in language.options:
            problems.remark(place, f"the target {output.language} ignores `{option}`")
        elif option == "slices" and output.only:
            problems.remark(place, "an enum file ignores `slices`")


def _language(output: Output, database: Database) -> Language:
    return languages.by_name().get(output.language or "", Language)(database, output)


def _model(database: Database) -> dict[str, Any]:
    """What docs/templates.md promises to users' templates."""
    return {
        "socs": database.socs,
        "families": database.families,
        "fields": database.fields,
        "arches": database.arches,
        "enums": database.enums,
        "names": database.names,
        "torch_npu_codes": database.torch_npu_codes,
        "pci_ids": database.hardware.pci_ids,
        "sources": database.sources,
    }


def _of_output(job: plan.Job, config: Config, database: Database) -> dict[str, Any]:
    output, language = job.output, _language(job.output, database)
    mark = banner.for_file(job.path, config)
    return {
        "banner": mark.line,
        "header": output.header,
        "namespace": Namespace(language.namespace),
        "detect": output.detect,
        # The rest is for our own templates.
        "lang": language,
        "head": language.head(mark),
        "version": __version__,
        "page_data": functools.partial(page.script_data, database),
    }
