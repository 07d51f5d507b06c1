"""What a template sees: the model, and the tables that follow from it."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from ..load import names, schema
from ..load.fields import KEY_FIELDS
from ..model.records import Database, Field, Record, Spelling, Value
from . import export


class Tables:
    """The database arranged for our own templates, which see this as `tables`."""

    kinds = names.KINDS
    max_name_length = names.MAX_TEXT

    def __init__(self, database: Database) -> None:
        self.database = database
        self.records = database.socs + database.families
        self.position = {record: index for index, record in enumerate(self.records)}
        self._families = {str(family): family for family in database.families}

    @cached_property
    def socs_of(self) -> dict[Record, list[Record]]:
        socs: dict[Record, list[Record]] = {it: [] for it in self.database.families}
        for soc in self.database.socs:
            socs[self._family_of(soc)].append(soc)
        return socs

    @cached_property
    def keys_of(self) -> dict[Record | None, list[str]]:
        """The keys that need no kind, by their record; None has the unsupported."""
        keys = defaultdict(list)
        for row in self.database.names.spellings:
            if not row.kind and row.status != "ambiguous":
                keys[row.record].append(row.key)
        return dict(keys)

    @cached_property
    def variables(self) -> list[str]:
        """What CMake and shell set, after the caller's prefix."""
        variables = [field.name.upper() for field in self.database.fields]
        for enum in self.database.enums:
            variables += enum.variables
        return variables

    def spellings_by_tail(self) -> list[tuple[str, Spelling]]:
        """The name table for C++, sorted by each key's last eight bytes in hex."""
        rows = self.database.names.spellings
        tails = [row.key.encode()[-8:].hex().zfill(16) for row in rows]
        return sorted(zip(tails, rows, strict=True), key=lambda pair: pair[0])

    def handle(self, record: Record | None) -> str:
        """What CMake and shell call a record: FAMILY/SOC, or FAMILY/ for a family."""
        return f"{record['family']}/{record['soc'] or ''}" if record else "unsupported"

    def row(self, record: Record) -> list[Value]:
        return [record.values[field.name] for field in self.database.fields]

    def variable_row(self, record: Record) -> list[Value]:
        """The value of each of `variables`."""
        row = self.row(record)
        for member in (enum.of(record) for enum in self.database.enums):
            row += [member.name, member.value] if member else [None, None]
        return row

    def own(self, record: Record) -> dict[str, Value]:
        """A family's known fields; or those in which a SoC differs from its family."""
        shared = self._family_of(record).values if record.kind == "soc" else {}
        return {
            field.name: record.values[field.name]
            for field in self.database.fields
            if field.name not in KEY_FIELDS
            and record.values[field.name] != shared.get(field.name)
        }

    def varying_fields(self, family: Record) -> list[Field]:
        """The fields in which some SoC differs from this family."""
        varying = {name for soc in self.socs_of[family] for name in self.own(soc)}
        return [field for field in self.database.fields if field.name in varying]

    def remarks(self, soc: Record) -> str:
        """A SoC's other names, note and corrections, as sentences."""
        remarks = [
            f"Also {', '.join(soc.other_names)}." * bool(soc.other_names),
            soc.note,
        ]
        for field in self.database.fields if soc.corrections else ():
            if it := soc.corrections.get(field.name):
                vendor = f"The vendor's {field.name} is {field.human(it.vendor)}."
                remarks += [vendor, it.reason, f"Evidence: {it.evidence}"]
        return " ".join(filter(None, remarks))

    def vendor_row(self, soc: Record, fields: str, unknown: Value) -> list[Value]:
        """The uncorrected values of some fields, with a stand-in for the unknown."""
        values = map(soc.vendor_value, fields.split())
        return [unknown if value is None else value for value in values]

    def platform_file(self, soc: Record) -> list[str | None]:
        """The text under each vendor key. The vendor leaves out a flag that is off."""
        fields = (field for field in self.database.all_fields if field.vendor)
        values = (soc.vendor_value(field.name) for field in fields)
        return [
            (
                None
                if value is None or value is False
                else "1" if value is True else str(value)
            )
            for value in values
        ]

    def key(self, text: str) -> str:
        return names.key_of(text, self.database.names.prefix)

    def document(self) -> dict[str, Any]:
        return export.document(self.database)

    def schema(self, root: str) -> schema.Schema:
        return schema.build(root, self.database.all_fields)

    def _family_of(self, soc: Record) -> Record:
        return self._families[str(soc["family"])]


def context(database: Database) -> dict[str, Any]:
    return {**vars(database), "tables": Tables(database)}
