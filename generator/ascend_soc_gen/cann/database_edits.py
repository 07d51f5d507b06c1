"""Edits of a database's own files, most of which `--write` can make."""

from ..model.records import Field, Record, Value, identifier
from ..support.errors import shown
from . import spec_writer
from .edits import TABLE_KEY, Edits
from .findings import ChangedValue
from .platform_files import PlatformFile


class DatabaseEdits(Edits):
    def _heading_of_file(self, name: str) -> str:
        return f"families/{name}: create"

    def _change_socs(self) -> None:
        findings = self._findings
        for change in (it for it in findings.changed_values if not it.soc.added):
            soc, field, value, _ = change
            if edit := self._edit_of_correction(change) or self._edit_by_hand(change):
                self.by_hand.append(edit)
            else:
                self.new_values[soc][field.name] = spec_writer.value(field, value)
        for soc, rows in findings.changed_instructions.items():
            if not soc.added:
                self.new_values[soc][TABLE_KEY] = self._table(soc.name, rows)
                self.new_tables |= self._take_tables()
        for soc, name in findings.changed_families.items():
            if not soc.added:
                self._move_by_hand(soc, name)
        super()._change_socs()

    def _edit_by_hand(self, change: ChangedValue) -> str | None:
        """What a person has to do about a changed value, if it is not ours to set."""
        soc, field, value, is_absent = change
        name, family = field.name, self._database.family_of(soc)
        if is_absent:
            return None
        if family.stated.get(name) is not None:
            return _unshared(family, soc.name, field, value)
        if value is None:
            return f"{soc.place}: delete {name} from {soc}, if the vendor withdrew it"
        is_new_arch = field.type == "arch" and value not in self._arches
        return _arch_edit(value) if is_new_arch else None

    def _add_socs(self) -> None:
        for family in self._database.families:
            for file in self._findings.new_socs.get(family, ()):
                self._add_soc(family, file)
        if self._findings.new_families:
            self._add_soc_versions()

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

    def _add_soc_versions(self) -> None:
        """PlatformAscendC answers only for a family that its enum has."""
        enum = self._database.compat_enums["SocVersion"]
        last = max(it.value for it in enum.members if it is not enum.default)
        lines = [f"enums.yaml: add to {enum.name}, or GetInstance gives null"]
        for value, name in enumerate(self._findings.new_families, last + 1):
            member = f"name: {identifier(name).upper()}, value: {value}"
            lines.append(f"      - {{{member}, families: [{spec_writer.text(name)}]}}")
        self.by_hand.append("\n".join(lines))


def _unshared(family: Record, soc: str, field: Field, value: Value) -> str:
    old = f"{field.name}: {spec_writer.value(field, family[field.name])}"
    return (
        f"{family.place}: {family.label} no longer shares `{old}`; move that line "
        f"to each SoC that has it ({soc} has {field.human(value)})"
    )


def _arch_edit(number: Value) -> str:
    return f"arches.yaml: add `- {{number: {number}}}`"
