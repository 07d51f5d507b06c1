"""Compares a copy of a source with the database."""

from collections.abc import Iterator
from typing import NamedTuple

from ..cann import platform_files
from ..cann.findings import Findings
from ..model.database import Database
from ..model.names import is_sliced
from ..model.records import Record
from ..model.upstream import Source
from ..support.errors import InputError, quoted
from .copies import Copy, moved
from .mentions import Mention, mentions_in
from .remedies import Remedies, to_state


class Finding(NamedTuple):
    file: str  # inside the source
    name: str | None
    code: int | None
    message: str
    remedy: str


class News:
    def __init__(self, database: Database, remedies: Remedies) -> None:
        self._database, self._names = database, database.names
        self._remedies = remedies
        groups = database.family_groups
        self._keys = {it.key for it in database.names.spellings if not it.is_product}
        self._codes = {*database.torch_npu_codes}
        self._codes_of_group = {
            key: group.torch_npu_codes for group in groups for key in group.keys
        }
        self._keys.update(self._codes_of_group)
        self._codes.update(code for it in groups for code in it.torch_npu_codes)

    def of(self, source: Source, copy: Copy, is_fetched: bool) -> list[Finding]:
        citation = f"{source.key}@{copy.revision}" if copy.revision else source.key
        if source.platform_files:
            return list(self._of_platform_files(source, copy, citation, is_fetched))
        file, text = copy.read(source.files)
        ignored = {self._key(source.spelt(name)) for name in source.ignored_names}
        mentions = [
            mention
            for mention in mentions_in(file, text, source)
            if mention.name is None or self._key(mention.name) not in ignored
        ]
        if all(mention.name is None for mention in mentions):
            raise InputError(f"{file} gives no name but those that are ignored")
        findings = (
            self._finding(mention, file, citation)
            for mention in mentions
            if mention.code not in source.ignored_codes
        )
        return list(filter(None, findings))

    def _of_platform_files(
        self, source: Source, copy: Copy, citation: str, is_fetched: bool
    ) -> Iterator[Finding]:
        folder = copy.path / str(source.platform_files)
        if not folder.is_dir():
            raise moved(f"folder {source.platform_files}")
        files = platform_files.read_all(folder, self._database.all_fields)
        ignored = set(map(self._key, source.ignored_names))
        wanted = [file for file in files if self._key(file.soc) not in ignored]
        findings = Findings(self._database, wanted)
        if len(findings.skipped) == len(wanted):
            raise InputError(f"{source.platform_files} gives no name")

        remedy = self._remedies.to_import(
            source, None if is_fetched else folder, citation
        )
        if newer := findings.newer_socs():
            remedy += f"\nCheck first that this is no old branch: it lacks {newer[0]}."
        for file, line in findings.differences():
            place = file.place.path.relative_to(copy.path).as_posix()
            yield Finding(place, file.soc, None, line, remedy)

    def _key(self, name: str) -> str:
        """A slice is on record if its chip is."""
        key, marker = self._names.key(name), self._names.slice_marker
        return key.partition(marker)[0] if is_sliced(key, marker) else key

    def _codes_of(self, record: Record) -> tuple[int, ...]:
        """Its own code, or else those that its family shares with others."""
        if isinstance(own := record["torch_npu_code"], int):
            return (own,)
        groups = self._database.family_groups
        shared = (it for it in groups if record["family"] in it.families)
        return tuple(code for group in shared for code in group.torch_npu_codes)

    def _finding(self, mention: Mention, file: str, citation: str) -> Finding | None:
        name, code = mention
        if name is None:
            if code in self._codes:
                return None
            message, remedy = f"code {code} is not on record", to_state(code, None)
        elif (key := self._key(name)) not in self._keys:
            with_code = "" if code is None else f", with code {code},"
            message = f"{quoted(name)}{with_code} is not on record"
            remedy = self._remedies.to_add(name, key, code, citation)
        else:
            record = self._names.find(key, "soc")
            ours = self._codes_of(record) if record else self._codes_of_group[key]
            if code is None or code in ours:
                return None
            on_record = " and ".join(map(str, ours)) or "none"
            message = f"{quoted(name)} has code {code}; on record is {on_record}"
            remedy = to_state(code, record)
        return Finding(file, name, code, message, remedy)
