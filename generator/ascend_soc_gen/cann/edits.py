"""The edits that bring the specs in line with platform files."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping

from ..load.catalogue import FIRST_USER_ID
from ..model.database import Database
from ..model.records import Field, Record, Value, identifier
from ..support.errors import shown
from . import spec_writer
from .findings import ChangedValue, Findings, has_platform_file
from .platform_files import PlatformFile
from .spec_writer import Entry

_TABLE = "instruction_table"


class Edits:
    """For each difference an edit: one that `--write` makes, or one for a person."""

    def __init__(
        self, database: Database, findings: Findings, citation: str, for_user: bool
    ) -> None:
        """With `for_user`, the database is read-only, and new entries are additions."""
        self.new_socs: dict[Record, list[Entry]] = defaultdict(list)
        self.new_values: dict[Record, dict[str, str]] = defaultdict(dict)
        self.new_tables: dict[str, list[str]] = {}  # the lines of each, by its name
        self.by_hand: list[str] = []

        self._database, self._findings = database, findings
        self._citation, self._for_user = citation, for_user
        self._fields = {field.name: field for field in database.all_fields}
        self._arches: set[Value] = {arch.number for arch in database.arches}
        self._tables = {it.name: it.rows for it in database.instruction_tables.values()}
        self._unwritten: dict[str, list[str]] = {}  # tables that no edit holds yet
        self._soc_ids = _free_ids(database.socs, for_user)
        self._family_ids = _free_ids(database.families, for_user)

        self._change_socs()
        for family in database.families:
            if for_user:
                self._add_to_users_file(family)
            for file in () if for_user else findings.new_socs.get(family, ()):
                self._add_soc(family, file)
        if findings.new_families and not for_user:
            self._add_soc_versions()
        for name, files in findings.new_families.items():
            self._add_family(name, files)

    def _change_socs(self) -> None:
        """A user cannot edit our SoCs, but can amend some: see _add_to_users_file."""
        findings = self._findings
        for change in findings.changed_values:
            soc, field, value, _ = change
            if self._for_user and not soc.added:
                continue
            if edit := self._edit_by_hand(change):
                self.by_hand.append(edit)
            else:
                self.new_values[soc][field.name] = spec_writer.value(field, value)
        for soc, rows in findings.changed_instructions.items():
            if soc.added:
                line = f"{_TABLE}: {self._table(soc.name, rows)}"
                self.by_hand.append(f"{soc.place}: state `{line}`")
                self._add_tables_by_hand(soc)
            elif not self._for_user:
                self.new_values[soc][_TABLE] = self._table(soc.name, rows)
                self.new_tables |= self._take_tables()
        for soc, name in findings.changed_families.items():
            if soc.added or not self._for_user:
                remedy = f"move {soc} to family {name}, or add that former name"
                self.by_hand.append(f"{soc.place}: {remedy}")

    def _edit_by_hand(self, change: ChangedValue) -> str | None:
        """What a person has to do about a changed value, if it is not ours to set."""
        soc, field, value, is_absent = change
        name, family = field.name, self._database.family_of(soc)
        if name in soc.corrections:
            remedy = (
                "delete it" if value == soc[name] else "check it against the new one"
            )
            return f"{soc.place}: {name} has a correction of the old value; {remedy}"
        if soc.added:
            return f"{soc.place}: state `{name}: {spec_writer.value(field, value)}`"
        if is_absent:
            return None
        if family.stated.get(name) is not None:
            return _unshared(family, soc.name, field, value)
        if value is None:
            return f"{soc.place}: delete {name} from {soc}, if the vendor withdrew it"
        is_new_arch = field.type == "arch" and value not in self._arches
        return _arch_edit(value) if is_new_arch else None

    def _add_soc(self, family: Record, file: PlatformFile) -> None:
        entry = self._entry_in(family, file)
        edits = [
            _unshared(family, file.soc, self._fields[name], value)
            for name, value in file.values.items()
            if family.stated.get(name) not in (None, value) and name in entry
        ]
        edits += map(_arch_edit, self._new_arches([file.values.get("arch")]))
        if edits or family.added:
            lines = spec_writer.block(entry, "  - ")
            edits.append("\n".join([f"{shown(family.place.path)}: add", *lines]))
            self.by_hand += edits
        else:
            self.new_socs[family].append(entry)
        self.new_tables |= self._take_tables()

    def _add_to_users_file(self, family: Record) -> None:
        """New SoCs, and the values of those whose platform file we have never seen."""
        findings = self._findings
        files = findings.new_socs.get(family, [])
        arches = [file.values.get("arch") for file in files]
        entries: list[Entry] = []
        for soc in (
            it for it in family.socs if not it.added and not has_platform_file(it)
        ):
            values = {
                it.field.name: it.value
                for it in findings.changed_values
                if it.soc == soc
            }
            entry = {"name": spec_writer.text(soc.name), **self._values(values)}
            if (rows := findings.changed_instructions.get(soc)) is not None:
                entry[_TABLE] = self._table(soc.name, rows)
            if values or rows is not None:
                entries.append(entry)
                arches.append(values.get("arch"))
        entries += [self._entry_in(family, file) for file in files]
        if entries:
            self._add_file({"family": family.name}, arches, entries)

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

    def _add_soc_versions(self) -> None:
        """PlatformAscendC answers only for a family that its enum has."""
        enum = self._database.compat_enums["SocVersion"]
        last = max(it.value for it in enum.members if it is not enum.default)
        lines = [f"enums.yaml: add to {enum.name}, or GetInstance gives null"]
        for value, name in enumerate(self._findings.new_families, last + 1):
            member = f"name: {identifier(name).upper()}, value: {value}"
            lines.append(f"      - {{{member}, families: [{spec_writer.text(name)}]}}")
        self.by_hand.append("\n".join(lines))

    def _add_file(self, head: Entry, arches: list[Value], entries: list[Entry]) -> None:
        name = f"{head['family'].lower()}.yaml"
        if self._for_user:
            lines = [f"{name}: create, and list under `specs:` in your config"]
        else:
            lines = [f"families/{name}: create"]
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
        return entry if table == shared_table else entry | {_TABLE: table or "null"}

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


def _unshared(family: Record, soc: str, field: Field, value: Value) -> str:
    old = f"{field.name}: {spec_writer.value(field, family[field.name])}"
    return (
        f"{family.place}: {family.label} no longer shares `{old}`; move that line "
        f"to each SoC that has it ({soc} has {field.human(value)})"
    )


def _arch_edit(number: Value) -> str:
    return f"arches.yaml: add `- {{number: {number}}}`"


def _free_ids(records: tuple[Record, ...], for_user: bool) -> Iterator[int]:
    """The ids after the last. A gap may be a withdrawn SoC's, so it stays."""
    taken = {record.id for record in records}
    ours = (it for it in taken if it < FIRST_USER_ID)
    last = max([*taken, FIRST_USER_ID - 1] if for_user else ours, default=0)
    return (it for it in itertools.count(last + 1) if it not in taken)
