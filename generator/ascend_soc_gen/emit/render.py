"""Renders a config's outputs and regions, in memory."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from .. import __version__
from ..load.upstream import read_sources
from ..model.config import Config
from ..model.database import SETTINGS, Database
from ..support.errors import Problems
from . import (
    authorship,
    banner,
    languages,
    matching,
    page,
    plan,
    regions,
    runtime,
    vendor,
)
from .checks import check_outputs
from .languages import json
from .model_view import ModelView
from .sandbox import Namespace, Templates
from .strict_filters import taking_known, taking_none


class Rendered(NamedTuple):
    files: dict[Path, bytes]
    rows: dict[Path, dict[str, bytes]]  # by a file's real path and a region's name
    templates: set[Path]  # the real paths of those that were read
    remarks: tuple[str, ...]


def render(
    config: Config, database: Database, schema: Callable[[str], Any]
) -> Rendered:
    """`schema` gives the JSON Schema of a sort of file, for our own templates."""
    problems = Problems()
    jobs = list(plan.jobs_of(config))
    plan.check_paths(config, jobs, problems)
    check_outputs(config, database, problems)
    problems.raise_any()

    filters, view = _literal_filters(), ModelView(database)
    model = _model(database)
    shared = model | _for_our_templates(config, database, schema)
    matchings = {
        enum.name: {"enum": enum, "match": matching.of(enum, database)}
        for enum in database.enums
        if any(output.only == enum.name for output in config.outputs)
    }
    # One for each folder, so that a part which several files include compiles once.
    with_templates = {job.folder for job in jobs if not job.is_copy}
    with_templates |= {config.path.parent} if config.regions else set()
    folders = {folder: Templates(folder, filters, view) for folder in with_templates}
    files = {}
    for job in jobs:
        context = shared | _of_output(job, config, database)
        context |= matchings.get(job.output.only or "", {})
        if job.is_copy:
            content = runtime.copied(job.folder / job.name, context["head"])
        else:
            content = folders[job.folder].render(job.name, context)
        files[job.path] = authorship.with_checksum(content)
    rows: dict[Path, dict[str, bytes]] = {}
    for region in config.regions:
        content = folders[config.path.parent].render_region(region, model)
        if cause := regions.why_not_rows(content):
            problems.add(region.places["text"], f"region {region.name!r} {cause}")
        rows.setdefault(plan.real_path(region.path), {})[region.name] = content

    read = {plan.real_path(it) for each in folders.values() for it in each.asked}
    plan.refuse_writing_templates(config, jobs, read, problems)
    problems.raise_any()
    return Rendered(files, rows, read, problems.remarks)


def _literal_filters() -> dict[str, Callable[..., str]]:
    filters = {"json_document": taking_none(json.document)}
    for name, language in languages.by_name().items():
        taking = taking_known if language.unknown_may_be_zero else taking_none
        filters[name] = taking(language.filter())
    return filters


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
        "family_groups": database.family_groups,
        "pci_ids": database.hardware.pci_ids,
        "sources": database.sources,
    }


def _for_our_templates(
    config: Config, database: Database, schema: Callable[[str], Any]
) -> dict[str, Any]:
    return {
        "database": database,
        "settings": SETTINGS,
        "schema": schema,
        "watched_sources": lambda: read_sources(config.specs_folder),
        "version": __version__,
        "page_data": functools.partial(page.script_data, database),
        "platform_file": vendor.platform_file,
        "instruction_lines": vendor.instruction_lines,
    }


def _of_output(job: plan.Job, config: Config, database: Database) -> dict[str, Any]:
    output, language = job.output, languages.of(job.output, database)
    mark = banner.for_file(job.path, config)
    context = {
        "banner": mark.line,
        "header": output.header,
        "namespace": Namespace(language.namespace),
        "detect": output.detect,
        # The rest is for our own templates.
        "lang": language,
        "head": language.head(mark),
    }
    if folder := output.runtime:
        context["runtime"] = lambda name: runtime.included(folder, name)
    return context
