"""All that one copy of a source says, less what upstream.yaml ignores."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..cann import platform_files
from ..cann.findings import Findings
from ..model.database import Database
from ..model.upstream import Source
from ..support.errors import InputError
from . import mentions
from .copies import Copy
from .mentions import Mention


class Reading(NamedTuple):
    source: Source
    copy: Copy
    folder: Path | None  # of its platform files, if that is still there afterwards
    platform: Findings | None
    mentions: list[Mention]

    @property
    def citation(self) -> str:
        key, revision = self.source.key, self.copy.revision
        return f"{key}@{revision}" if revision else key


def read(source: Source, copy: Copy, database: Database, is_kept: bool) -> Reading:
    """A source that has lost all its names must not pass for current."""
    key_of = database.names.chip_key
    ignored = {key_of(source.spelt(name)) for name in source.ignored_names}

    def counts(name: str | None) -> bool:
        return name is None or key_of(name) not in ignored

    folder, platform, found = None, None, []
    if source.platform_files:
        folder = copy.folder(source.platform_files)
        platform = _of_platform_files(folder, copy, database, counts)
    elif source.files:
        found = mentions.in_watched_file(copy, source)
        if not any(it.name and counts(it.name) for it in found):
            cause = "gives no name but those that are ignored"
            raise InputError(f"{found[0].file} {cause}")
    if source.sweep:
        found += mentions.swept(copy, source.sweep)
        if not found and not platform:
            raise InputError("the sweep finds no name; mend its entry in upstream.yaml")
    found = [it for it in found if counts(it.name)]
    found = [it for it in found if it.code not in source.ignored_codes]
    return Reading(source, copy, folder if is_kept else None, platform, found)


def _of_platform_files(
    folder: Path, copy: Copy, database: Database, counts: Callable[[str], bool]
) -> Findings:
    paths = [it for it in copy.plain_files(folder) if it.match("[!.]*.ini")]
    files = platform_files.read(paths, database.all_fields)
    wanted = [file for file in files if counts(file.soc)]
    findings = Findings(database, wanted)
    if len(findings.skipped) == len(wanted) and not findings.only_named:
        raise InputError(f"{copy.name_of(folder)} gives no name")
    return findings
