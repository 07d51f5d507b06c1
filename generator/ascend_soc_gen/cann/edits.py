"""The edits that bring the specs in line with platform files."""

import abc
import itertools
from collections import defaultdict
from collections.abc import Mapping

from ..load.registry import free_ids
from ..model.database import Database
from ..model.records import Record, Value
from ..support.errors import shown
from . import renames, spec_writer
from .findings import ChangedValue, Findings
from .platform_files import PlatformFile
from .spec_writer import Entry

TABLE_KEY = "instruction_table"


class Edits(abc.ABC):
    """For each difference an edit: one that `--write` makes, or one for a person."""

    for_user = False

    def __init__(self, database: Database, findings: Findings, citation: str) -> None:
        self.new_socs: dict[Record, list[Entry]] = defaultdict(list)
        self.new_values: dict[Record, dict[str, str]] = defaultdict(dict)
        self.new_tables: dict[str, list[str]] = {}  # the lines of each, by its name
        self.by_hand: list[str] = []

        self._database, self._findings = database, findings
        self._citation = citation
        self._fields = {field.name: field for field in database.all_fields}
        self._arches: set[Value] = {arch.number for arch in database.arches}
        self._tables = {it.name: it.rows for it in database.instruction_tables.values()}
        self._unwritten: dict[str, list[str]] = {}  # tables that no edit holds yet
        self._soc_ids = free_ids(database.socs, self.for_user)
        self._family_ids = free_ids(database.families, self.for_user)

        self.by_hand += [renames.advice(it, self.for_user) for it in findings.renames]
        for soc, name in findings.changed_spellings.items():
            if soc.added or not self.for_user:
                self.by_hand.append(f"{soc.place}: spell its name {name}, as CANN does")
        self._change_socs()
        self._add_socs()
        for name, files in findings.new_families.items():
            self._add_family(name, files)

    @abc.abstractmethod
    def _add_socs(self) -> None:
        """Adds the new SoCs of the families on record."""

    @abc.abstractmethod
    def _heading_of_file(self, name: str) -> str:
        """What a person is told to do with a new family file."""

    def _change_socs(self) -> None:
        """The SoCs in a user's own files, which only a person edits."""
        findings = self._findings
        for change in findings.changed_values:
            soc, field, value, _ = change
            if soc.added:
                line = f"{field.name}: {spec_writer.value(field, value)}"
                edit = self._edit_of_correction(change)
                self.by_hand.append(edit or f"{soc.place}: state `{line}`")
        for soc, rows in findings.changed_instructions.items():
            if soc.added:
                line = f"{TABLE_KEY}: {self._table(soc.name, rows)}"
                self.by_hand.append(f"{soc.place}: state `{line}`")
                self._add_tables_by_hand(soc)
        for soc, name in findings.changed_families.items():
            if soc.added:
                self._move_by_hand(soc, name)

    @staticmethod
    def _edit_of_correction(change: ChangedValue) -> str | None:
        soc, field, value, _ = change
        if field.name not in soc.corrections:
            return None
        is_mended = value == soc[field.name]
        remedy = "delete it" if is_mended else "check it against the new one"
        return f"{soc.place}: {field.name} has a correction of the old value; {remedy}"

    def _move_by_hand(self, soc: Record, family: str) -> None:
        remedy = f"move {soc} to family {family}, or add that former name"
        self.by_hand.append(f"{soc.place}: {remedy}")

    def _add_family(self, name: str, files: list[PlatformFile]) -> None:
        shared = {
            key: value
            for key, value in files[0].values.items()
            if value is not None and all(it.values.get(key) == value for it in files)
        }
        head = {"family": spec_writer.text(name), "id": str(next(self._family_ids))}
        entries = [self._entry(file, shared, {}, None) for file in files]
        arches = [file.values.get("arch") for file in files]
        self._add_file(head | self._values(shared), arches, entries)
        lacking = spec_writer.what_files_lack(self._fields.values())
        self.by_hand[-1] += "".join(f"\n{line}" for line in lacking)

    def _add_file(self, head: Entry, arches: list[Value], entries: list[Entry]) -> None:
        lines = [self._heading_of_file(f"{head['family'].lower()}.yaml")]
        lines += spec_writer.block({"format": "1", **head})
        if new := [f"{{number: {it}}}" for it in self._new_arches(arches)]:
            lines.append(f"arches: [{', '.join(new)}]")
        lines += [*spec_writer.tables(self._take_tables()), "socs:"]
        for entry in entries:
            lines += spec_writer.block(entry, "  - ")
        self.by_hand.append("\n".join(lines))

    def _add_tables_by_hand(self, record: Record) -> None:
        if lines := spec_writer.tables(self._take_tables()):
            self.by_hand.append("\n".join([f"{shown(record.place.path)}: add", *lines]))

    def _entry_in(self, family: Record, file: PlatformFile) -> Entry:
        shared = {name: family.vendor_value(name) for name in file.values}
        unknown = dict.fromkeys(self._findings.not_inherited(family, file))
        return self._entry(file, shared, unknown, family.instruction_table)

    def _entry(
        self,
        file: PlatformFile,
        shared: Mapping[str, Value],
        unknown: Mapping[str, None],
        shared_table: str | None,
    ) -> Entry:
        own = {name: it for name, it in file.values.items() if it != shared.get(name)}
        entry = {"name": spec_writer.text(file.soc), "id": str(next(self._soc_ids))}
        entry |= self._values({**own, **unknown})
        rows = file.instructions
        table = None if rows is None else self._table(file.soc, rows)
        return entry if table == shared_table else entry | {TABLE_KEY: table or "null"}

    def _values(self, values: Mapping[str, Value]) -> dict[str, str]:
        """The source, then the values in the order of their fields."""
        return {"source": self._citation} | {
            name: spec_writer.value(field, values[name])
            for name, field in self._fields.items()
            if name in values
        }

    def _table(self, soc: str, rows: Mapping[str, str]) -> str:
        """The name of the table with these rows, which is made if there is none."""
        for name, known in self._tables.items():
            if known == rows:
                return name
        names = (f"{soc.lower()}-{number}" for number in itertools.count(2))
        name = next(
            it for it in itertools.chain([soc.lower()], names) if it not in self._tables
        )
        self._tables[name] = rows
        self._unwritten[name] = spec_writer.table(rows, self._citation)
        return name

    def _take_tables(self) -> dict[str, list[str]]:
        tables, self._unwritten = self._unwritten, {}
        return tables

    def _new_arches(self, arches: list[Value]) -> list[Value]:
        """Each is given once, since it may be declared only once."""
        new = [it for it in dict.fromkeys(arches) if it not in {None, *self._arches}]
        self._arches.update(new)
        return new
