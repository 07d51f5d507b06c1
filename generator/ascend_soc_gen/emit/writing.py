"""Writes and removes files until there is no drift, and loses nobody's text."""

import os
import tempfile
from pathlib import Path

from ..model.config import Config
from ..support import atomic
from ..support.errors import InputError, shown
from . import authorship
from .drift import Drift, neighbours
from .plan import real_path

HOW_TO_UNDO_AN_EDIT = (
    "move the rows that you want to keep outside the markers. But if you changed the "
    "value of a SoC, state that in a file under `specs`, or its row would be there "
    "twice. If a formatter changed quotes, make the region's `text` print them so. "
    "Then delete all lines between the markers"
)


def refuse_any_loss(drifts: list[Drift]) -> None:
    refusals = [f"{shown(it.path)}: {it.obstacle}" for it in drifts if it.obstacle]
    refusals += [
        f"{shown(drift.path)}:{change.line}: region {change.name!r} has rows that are "
        f"not from its template, so no file is written; {HOW_TO_UNDO_AN_EDIT}, and run "
        "this again"
        for drift in drifts
        for change in drift.changes
        if change.is_edited
    ]
    if refusals:
        raise InputError("\n".join(refusals))
    for drift in drifts:
        if drift.changes:
            atomic.require_unchanged(drift.path, drift.found, drift.wanted)


def save_others_text(config: Config, drifts: list[Drift]) -> dict[Path, Path]:
    """Copies each output that may hold a person's text, and says where to."""
    outputs = [it for it in drifts if it.found and not it.changes]
    doubtful = [it for it in outputs if not authorship.is_all_ours(it.found)]
    if not doubtful:
        return {}
    folder = Path(tempfile.mkdtemp(prefix="ascend-soc-saved-"))
    copies = {}
    for drift in doubtful:
        # A path may leave the config's folder, and come back through a link.
        name = os.path.relpath(real_path(drift.path), config.path.parent)
        copies[drift.path] = folder / name
        atomic.write(folder / name, drift.found)
    return copies


def write_all(config: Config, drifts: list[Drift]) -> None:
    _remove_scratch_files(config)
    for drift in drifts:
        if drift.state == "left-over":
            drift.path.unlink(missing_ok=True)
        else:
            atomic.write(drift.path, drift.wanted, as_read=drift.found)


def _remove_scratch_files(config: Config) -> None:
    """A run that was killed leaves them."""
    paths = list(neighbours(config))
    for region in config.regions:
        paths += real_path(region.path).parent.glob(f".*{atomic.SCRATCH_SUFFIX}")
    for path in paths:
        if path.name.endswith(atomic.SCRATCH_SUFFIX):
            path.unlink(missing_ok=True)
