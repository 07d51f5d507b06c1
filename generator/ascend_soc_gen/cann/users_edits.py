"""Edits for a user, who cannot change the database but can add to it and amend it."""

from ..model.records import Record
from . import spec_writer
from .edits import TABLE_KEY, Edits
from .findings import has_platform_file
from .spec_writer import Entry


class UsersEdits(Edits):
    for_user = True

    def _heading_of_file(self, name: str) -> str:
        return f"{name}: create, and list under `specs:` in your config"

    def _add_socs(self) -> None:
        for family in self._database.families:
            self._add_to_users_file(family)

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
                entry[TABLE_KEY] = self._table(soc.name, rows)
            if values or rows is not None:
                entries.append(entry)
                arches.append(values.get("arch"))
        entries += [self._entry_in(family, file) for file in files]
        if entries:
            self._add_file({"family": family.name}, arches, entries)
