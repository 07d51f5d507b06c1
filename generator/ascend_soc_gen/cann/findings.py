"""What platform files say that the database does not."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..model.database import Database
from ..model.names import is_sliced
from ..model.records import KEY_FIELDS, Field, Record, Value
from . import renames
from .platform_files import PlatformFile

_TEMPLATE_ENDING = "_common"
_NEVER_ZERO = ("ai_cores", "cube_mhz")  # but in a template, for the driver to fill in


class ChangedValue(NamedTuple):
    soc: Record
    field: Field
    value: Value
    is_absent: bool  # whether the file lacks the key


def has_platform_file(soc: Record) -> bool:
    """Whether a CANN release on record has one."""
    return soc.values.get("since_cann") is not None


class Findings:
    def __init__(self, database: Database, files: list[PlatformFile]) -> None:
        self.changed_values: list[ChangedValue] = []
        self.changed_instructions: dict[Record, dict[str, str]] = {}
        self.changed_families: dict[Record, str] = {}
        self.changed_spellings: dict[Record, str] = {}
        self.new_socs: dict[Record, list[PlatformFile]] = defaultdict(list)
        self.new_families: dict[str, list[PlatformFile]] = defaultdict(list)
        self.renames: list[renames.Rename] = []
        self.skipped: list[str] = []
        # The families and SoCs that are not on record, and that a skipped file names.
        self.only_named: list[tuple[PlatformFile, str]] = []
        # Each template, with the SoC or family on record that it is for.
        self.templates: list[tuple[PlatformFile, Record]] = []

        self._database = database
        self._key = database.names.key
        self._fields = {field.name: field for field in database.all_fields}
        self._families = self._by_key(database.families)
        self._seen: dict[Record, PlatformFile] = {}
        self._socs = socs = self._by_key(database.socs)
        files = self._without_renamed(files)

        # A file under a SoC's current name wins over one under a former name.
        current = {soc.name for soc in database.socs}
        for file in sorted(files, key=lambda file: file.soc not in current):
            soc = socs.get(self._key(file.soc))
            family = self._families.get(self._key(file.family))
            if reason := self._reason_to_skip(file, soc):
                self.skipped.append(f"skipped {file.place.path.stem}: {reason}")
                self._note_names(file)
                named = soc or self._families.get(self._key(file.soc))
                owner = family if _is_for_family(file) else named
                if owner and _is_template(file, soc):
                    self.templates.append((file, owner))
            elif soc:
                self._seen[soc] = file
                self._look_at(soc, family, file)
            elif family:
                self.new_socs[family].append(file)
            else:
                self.new_families[file.family].append(file)
        for rename in self.renames:
            self._seen = dict.fromkeys(rename.socs, rename.files[0]) | self._seen

    @property
    def files_of_new_socs(self) -> list[PlatformFile]:
        groups = [*self.new_socs.values(), *self.new_families.values()]
        return [file for files in groups for file in files]

    @property
    def without_file(self) -> list[Record]:
        return [soc for soc in self._database.socs if soc not in self._seen]

    def newer_socs(self) -> list[Record]:
        """The SoCs whose files came later than any of these, which may so be older."""

        def release(soc: Record) -> list[int]:
            return [int(it) for it in re.findall("[0-9]+", str(soc["since_cann"]))]

        newest = max(map(release, filter(has_platform_file, self._seen)), default=None)
        missing = filter(has_platform_file, self.without_file)
        return [soc for soc in missing if newest and release(soc) > newest]

    def not_inherited(self, family: Record, file: PlatformFile) -> list[str]:
        """The fields that a family has from platform files, but this file lacks."""
        return [
            field.name
            for field in self._fields.values()
            if field.vendor
            and field.name not in (*KEY_FIELDS, *file.values)
            and family.vendor_value(field.name) is not None
            and family.vendor_value(field.name) is not False  # absent is off
        ]

    def differences(self) -> Iterator[tuple[PlatformFile, str]]:
        """A line for each, with the file that has it."""
        seen = self._seen
        for soc, field, value, _ in self.changed_values:
            ours, theirs = map(field.human, (soc.vendor_value(field.name), value))
            yield seen[soc], f"changed {soc}: {field.name} {ours} -> {theirs}"
        for soc, rows in self.changed_instructions.items():
            changes = _changes(self._rows_of(soc), rows)
            yield seen[soc], f"changed {soc}: instructions {changes}"
        for soc, name in self.changed_families.items():
            yield seen[soc], f"changed {soc}: family {soc['family']} -> {name}"
        for soc, name in self.changed_spellings.items():
            yield seen[soc], f"changed {soc}: spelling {soc} -> {name}"
        for name, files in self.new_families.items():
            yield files[0], f"new family {name}"
        for family, files in self.new_socs.items():
            for file in files:
                line = f"new SoC {file.soc} (family {family})"
                if lacking := ", ".join(self.not_inherited(family, file)):
                    line += (
                        f"; its file lacks what the family has, so unknown: {lacking}"
                    )
                yield file, line
        for name, files in self.new_families.items():
            yield from ((it, f"new SoC {it.soc} (family {name})") for it in files)

    def _without_renamed(self, files: list[PlatformFile]) -> list[PlatformFile]:
        """Takes the files of renamed families out, and records the renames."""
        by_family: dict[str, list[PlatformFile]] = defaultdict(list)
        for file in files:
            by_family[file.family].append(file)
        present = {self._families.get(self._key(name)) for name in by_family}
        for name, own in by_family.items():
            if self._key(name) in self._families:
                continue
            if not (rename := renames.recognised(name, own, self._database)):
                continue
            # If the old family is still there, SoCs that keep their names only moved.
            keep_names = all(soc.name == it for soc, it in rename.socs.items())
            if not (keep_names and rename.family in present):
                self.renames.append(
                    rename._replace(is_doubtful=rename.family in present)
                )
        renamed = {rename.name for rename in self.renames}
        return [file for file in files if file.family not in renamed]

    def _note_names(self, file: PlatformFile) -> None:
        if self._key(file.family) not in self._families:
            self.only_named.append((file, file.family))
        key = self._database.names.chip_key(file.soc)
        if not (_is_for_family(file) or key in self._socs or key in self._families):
            self.only_named.append((file, file.soc))

    def _look_at(self, soc: Record, family: Record | None, file: PlatformFile) -> None:
        if not family or family.name != soc["family"]:
            self.changed_families[soc] = file.family
            return
        # A name that came before its file may have been spelt as some program has it.
        is_listed = file.soc in (soc.name, *soc.other_names)
        if not is_listed and not has_platform_file(soc):
            self.changed_spellings[soc] = file.soc
        self.changed_values += [
            ChangedValue(soc, self._fields[name], value, False)
            for name, value in file.values.items()
            if value != soc.vendor_value(name)
        ]
        # An older release lacks some keys. But if this is the first file that we see
        # of a SoC, nothing backs a flag that it has only from its family.
        for name in () if has_platform_file(soc) else self.not_inherited(family, file):
            if soc[name] is True and name not in soc.stated:
                self.changed_values.append(
                    ChangedValue(soc, self._fields[name], None, True)
                )
        if file.instructions not in (None, self._rows_of(soc)):
            self.changed_instructions[soc] = file.instructions or {}

    def _rows_of(self, soc: Record) -> Mapping[str, str] | None:
        name = soc.instruction_table
        return self._database.instruction_tables[name].rows if name else None

    def _reason_to_skip(self, file: PlatformFile, soc: Record | None) -> str | None:
        if _is_template(file, soc):
            return "it is a template, with zeros for the driver to fill in"
        if soc:
            return f"there is a file for {soc} too" if soc in self._seen else None
        key = self._key(file.soc)
        if is_sliced(key, self._database.names.slice_marker):
            return "it is a virtual slice"
        if (family := self._families.get(key)) and family.socs:
            return f"it stands for {family.label}, not for one SoC"
        return None

    def _by_key(self, records: tuple[Record, ...]) -> dict[str, Record]:
        return {
            self._key(name): record
            for record in sorted(records, key=lambda it: it.added)
            for name in (record.name, *record.former_names, *record.aliases)
        }


def _is_template(file: PlatformFile, soc: Record | None) -> bool:
    return file.place.path.stem.endswith(_TEMPLATE_ENDING) or (
        not (soc and has_platform_file(soc))
        and any(file.values.get(name) == 0 for name in _NEVER_ZERO)
    )


def _is_for_family(file: PlatformFile) -> bool:
    return _TEMPLATE_ENDING in f"{file.place.path.stem} {file.soc}"


def _changes(old: Mapping[str, str] | None, new: Mapping[str, str]) -> str:
    if old is None:
        return f"unknown -> a table of {len(new)}"
    names = sorted(name for name in {*old, *new} if old.get(name) != new.get(name))
    more = f" and {len(names) - 5} more" if len(names) > 5 else ""
    return ", ".join(names[:5]) + more
