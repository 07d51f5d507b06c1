"""Compares platform files with the database."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..load.names import key_of, sliced
from ..model.records import Database, Field, Record, Value
from .platform_files import PlatformFile


class ChangedFigure(NamedTuple):
    soc: Record
    family: Record
    field: Field
    value: Value


class Comparison:
    def __init__(self, database: Database, files: list[PlatformFile]) -> None:
        self.changed_figures: list[ChangedFigure] = []
        self.changed_families: dict[Record, str] = {}
        self.new_socs: dict[Record, list[PlatformFile]] = defaultdict(list)
        self.new_families: dict[str, list[PlatformFile]] = defaultdict(list)
        self.skipped: list[str] = []

        self._database = database
        self._fields = {field.name: field for field in database.all_fields}
        self._families = self._by_key(database.families)
        socs = self._by_key(database.socs)

        seen: set[Record] = set()
        # A file under a SoC's current name wins over one under a former name.
        current = {soc.name for soc in database.socs}
        for file in sorted(files, key=lambda file: file.soc not in current):
            soc = socs.get(self._key(file.soc))
            family = self._families.get(self._key(file.family))
            if reason := self._reason_to_skip(file, soc, seen):
                self.skipped.append(f"skipped {file.soc}: {reason}")
            elif soc:
                seen.add(soc)
                self._compare(soc, family, file)
            elif family:
                self.new_socs[family].append(file)
            else:
                self.new_families[file.family].append(file)
        self.without_file = len(database.socs) - len(seen)

    def differences(self) -> Iterator[str]:
        for soc, _, field, value in self.changed_figures:
            ours = field.human(soc.vendor_value(field.name))
            yield f"changed {soc}: {field.name} {ours} -> {field.human(value)}"
        for soc, name in self.changed_families.items():
            yield f"changed {soc}: family {soc['family']} -> {name}"
        for name in self.new_families:
            yield f"new family {name}"
        for family, files in [*self.new_socs.items(), *self.new_families.items()]:
            for file in files:
                yield f"new SoC {file.soc} (family {family})"

    def _compare(self, soc: Record, family: Record | None, file: PlatformFile) -> None:
        if family and family.name == soc["family"]:
            self.changed_figures += [
                ChangedFigure(soc, family, self._fields[name], value)
                for name, value in file.figures.items()
                if value != soc.vendor_value(name)
            ]
        else:
            self.changed_families[soc] = file.family

    def _reason_to_skip(
        self, file: PlatformFile, soc: Record | None, seen: set[Record]
    ) -> str | None:
        key = self._key(file.soc)
        if soc:
            return f"there is a file for {soc} too" if soc in seen else None
        if sliced(key, self._database.names.slice_marker):
            return "it is a virtual slice"
        family = self._families.get(key)
        if family and any(it["family"] == family.name for it in self._database.socs):
            return f"it stands for {family.label}, not for one part"
        return None

    def _by_key(self, records: tuple[Record, ...]) -> dict[str, Record]:
        return {
            self._key(name): record
            for record in records
            for name in (record.name, *record.former_names, *record.aliases)
        }

    def _key(self, name: str) -> str:
        return key_of(name, self._database.names.prefix)
