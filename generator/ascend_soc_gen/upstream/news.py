"""Compares what the sources say with the database."""

from collections.abc import Iterator
from typing import NamedTuple

from ..cann import renames
from ..cann.findings import Findings
from ..model.database import Database
from ..model.records import Record, Value
from ..support.errors import quoted
from .mentions import Mention
from .readings import Reading
from .remedies import Remedies


class Finding(NamedTuple):
    file: str  # inside the source
    name: str | None
    code: int | None
    message: str
    remedy: str


class News:
    """One run's news. A name is reported once, for the first source that has it."""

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
        self._reported: set[str] = set()  # the keys of names that are not on record

    def of(self, reading: Reading) -> list[Finding]:
        findings: list[Finding | None] = []
        if reading.platform:
            findings += self._of_platform_files(reading.platform, reading)
            findings += self._of_skipped_files(reading.platform, reading)
            findings += self._of_templates(reading.platform, reading)
        findings += (self._of_mention(it, reading.citation) for it in reading.mentions)
        return list(filter(None, findings))

    def _is_first_report(self, name: str) -> bool:
        key = self._names.chip_key(name)
        is_first = key not in self._reported
        self._reported.add(key)
        return is_first

    def _of_platform_files(
        self, found: Findings, reading: Reading
    ) -> Iterator[Finding]:
        for rename in found.renames:
            self._reported.update(map(self._names.chip_key, rename.names))
            file = reading.copy.name_of(rename.files[0].place.path)
            remedy = renames.advice(rename, self._remedies.for_user)
            yield Finding(file, rename.name, None, rename.summary, remedy)

        remedy = self._remedies.to_import(reading)
        if newer := found.newer_socs():
            remedy += f"\nCheck first that this is no old branch: it lacks {newer[0]}."
        earlier = set(self._reported)
        for platform_file, line in found.differences():
            if self._names.chip_key(platform_file.soc) not in earlier:
                file = reading.copy.name_of(platform_file.place.path)
                yield Finding(file, platform_file.soc, None, line, remedy)
        new = [*found.new_families, *(it.soc for it in found.files_of_new_socs)]
        self._reported.update(map(self._names.chip_key, new))

    def _of_skipped_files(self, found: Findings, reading: Reading) -> Iterator[Finding]:
        for platform_file, name in found.only_named:
            if self._names.chip_key(name) in self._keys:
                continue
            if self._is_first_report(name):
                family, citation = platform_file.family, reading.citation
                if name == family:
                    remedy = self._remedies.to_add_family(name, citation)
                else:
                    remedy = self._remedies.to_add(name, None, citation, family)
                message = f"{quoted(name)} is not on record; its file has no values yet"
                file = reading.copy.name_of(platform_file.place.path)
                yield Finding(file, name, None, message, remedy)

    def _of_templates(self, found: Findings, reading: Reading) -> Iterator[Finding]:
        """A template's zeros are for the driver to fill in, so they are no values."""
        for template, record in found.templates:
            file = reading.copy.name_of(template.place.path)
            for field in self._database.all_fields:
                value = template.values.get(field.name)
                if not value or _has_value(record, field.name, value):
                    continue
                ours, theirs = map(field.human, (record[field.name], value))
                message = f"changed {record.label}: {field.name} {ours} -> {theirs}"
                remedy = self._remedies.to_take(record, field, value, reading.citation)
                yield Finding(file, template.soc, None, message, remedy)

    def _of_mention(self, mention: Mention, citation: str) -> Finding | None:
        file, name, code = mention
        if name is not None:
            if (key := self._names.chip_key(name)) in self._keys:
                return self._of_other_code(mention, key)
            if self._is_first_report(name):
                with_code = "" if code is None else f", with code {code},"
                message = f"{quoted(name)}{with_code} is not on record"
                remedy = self._remedies.to_add(name, code, citation)
                return Finding(file, name, code, message, remedy)
        if code is None or code in self._codes:
            return None
        of_name = f" of {quoted(name)}" if name else ""
        message = f"code {code}{of_name} is not on record"
        return Finding(file, None, code, message, self._remedies.to_state(code, None))

    def _of_other_code(self, mention: Mention, key: str) -> Finding | None:
        file, name, code = mention
        record = self._names.find(key, "soc")
        ours = self._codes_of(record) if record else self._codes_of_group[key]
        if code is None or code in ours:
            return None
        on_record = " and ".join(map(str, ours)) or "none"
        message = f"{quoted(name)} has code {code}; on record is {on_record}"
        return Finding(file, name, code, message, self._remedies.to_state(code, record))

    def _codes_of(self, record: Record) -> tuple[int, ...]:
        """Its own code, or else those that its family shares with others."""
        if isinstance(own := record["torch_npu_code"], int):
            return (own,)
        groups = self._database.family_groups
        shared = (it for it in groups if record["family"] in it.families)
        return tuple(code for group in shared for code in group.torch_npu_codes)


def _has_value(record: Record, field: str, value: Value) -> bool:
    """If a family's SoCs differ, the family can state nothing, so one SoC is enough."""
    of_socs = {soc.vendor_value(field) for soc in record.socs} - {None}
    return value == record.vendor_value(field) or (
        value in of_socs and len(of_socs) > 1
    )
