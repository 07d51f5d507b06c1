"""The tables of the Python package, as the plain values that its modules print."""

from collections.abc import Iterable, Mapping

from ...model.instructions import InstructionTable
from ...model.records import FamilyName, Record, Value, as_builtin
from ..matching import TwoMeanings
from .python_layout import PythonLayout


class PythonTables(PythonLayout):
    def extra_names(self) -> dict[Record, list[str]]:
        """The spellings that the library cannot take from its enums' members."""
        names = self.database.names
        by_member = {
            names.key(name): record
            for record in self.database.families + self.database.socs
            for name in (record.name, *self.former_identifiers(record))
        }
        extra: dict[Record, list[str]] = {}
        for row in names.spellings:
            if row.record and not row.kind and by_member.get(row.key) != row.record:
                extra.setdefault(row.record, []).append(row.text)
        return extra

    def unsupported_keys(self) -> list[str]:
        rows = self.database.names.spellings
        return [it.key for it in rows if it.status == "unsupported" and not it.kind]

    def records_by_kind(self) -> dict[tuple[str, str], Record | None]:
        rows = self.database.names.spellings
        return {(row.key, row.kind): row.record for row in rows if row.kind}

    def families_by_key_or_code(self) -> dict[str | int, list[FamilyName]]:
        table: dict[str | int, list[FamilyName]] = {}
        for group in self.database.family_groups:
            table |= dict.fromkeys(group.keys, list(group.families))
            table |= dict.fromkeys(group.torch_npu_codes, list(group.families))
        return table

    def of_ambiguities(self, what: str) -> dict[str, list[str]]:
        """By key: its families, or a text of its in lines that spaces join again."""
        values = {it.key: getattr(it, what) for it in self.database.names.ambiguities}
        return {
            key: (
                self.wrap(value.split(" "), 70)
                if isinstance(value, str)
                else list(value)
            )
            for key, value in values.items()
        }

    def advice_lines(self, table: Mapping[str, TwoMeanings]) -> dict[str, list[str]]:
        texts = {name: it.advice for name, it in table.items() if it.advice}
        return {name: self.wrap(text.split(" "), 70) for name, text in texts.items()}

    @staticmethod
    def settling_chips(table: Mapping[str, TwoMeanings]) -> dict[str, list[str]]:
        return {name: it.chips for name, it in table.items()}

    def board_queries(self) -> dict[Record, str]:
        return {it: it.board_query for it in self.database.families if it.board_query}

    def own_values(self, records: Iterable[Record]) -> dict[str, dict[str, Value]]:
        return {
            str(it): {"id": it.id, **self.builtins(self.database.own_values(it))}
            for it in records
        }

    @staticmethod
    def builtins(values: Mapping[str, Value]) -> dict[str, Value]:
        """With text and numbers in place of the members of our enums."""
        return {key: as_builtin(value) for key, value in values.items()}

    def instruction_rows(self, table: InstructionTable) -> dict[str, list[str]]:
        return {name: self.wrap(types, 70) for name, types in table.types.items()}

    @staticmethod
    def former_names(records: Iterable[Record]) -> dict[str, list[str]]:
        return {str(it): list(it.former_names) for it in records if it.former_names}

    @staticmethod
    def known_values(records: Iterable[Record], field: str) -> dict[str, Value]:
        """A database of one's own may lack the field."""
        values = {str(record): record.values.get(field) for record in records}
        return {name: value for name, value in values.items() if value is not None}

    @staticmethod
    def stated_values(records: Iterable[Record], field: str) -> dict[str, Value]:
        """Without those that a SoC has from its family."""
        return {str(it): it[field] for it in records if it.stated.get(field)}

    def citations(self) -> dict[str, dict[str, list[str]]]:
        """A SoC has only those that differ from its family's."""
        database, citations = self.database, {}
        for record in database.records:
            family = database.family_of(record)
            shared = family.sources if record.record_type == "soc" else {}
            cited = {it.name: record.sources.get(it.name) for it in database.fields}
            citations[record.label] = {
                name: list(keys)
                for name, keys in cited.items()
                if keys and keys != shared.get(name)
            }
        return citations

    def corrections(self) -> dict[str, dict[str, dict[str, Value]]]:
        return {
            record.label: {
                field.name: self.builtins(record.corrections[field.name]._asdict())
                for field in self.database.fields
                if field.name in record.corrections
            }
            for record in self.database.records
            if record.corrections
        }
