"""The edits that bring the specs in line with platform files."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping

from ..load.catalogue import FIRST_USER_ID
from ..model.records import Database, Field, Record, Value
from ..support.errors import shown
from . import spec_writer
from .findings import Comparison
from .platform_files import PlatformFile
from .spec_writer import Entry


class Edits:
    """For each difference an edit: ours to make, or a person's."""

    def __init__(
        self, database: Database, comparison: Comparison, citation: str, for_user: bool
    ) -> None:
        """With `for_user`, the database is read-only, and new entries are additions."""
        self.new_socs: dict[Record, list[Entry]] = defaultdict(list)
        self.new_figures: dict[Record, dict[str, str]] = defaultdict(dict)
        self.by_hand: list[str] = []

        self._citation = citation
        self._for_user = for_user
        self._fields = {field.name: field for field in database.all_fields}
        self._arches: set[Value] = {arch.number for arch in database.arches}
        self._soc_ids = _free_ids(database.socs, for_user)
        self._family_ids = _free_ids(database.families, for_user)

        for soc, family, field, value in comparison.changed_figures:
            if for_user and not soc.added:
                continue
            if edit := self._figure_edit(soc, family, field, value):
                self.by_hand.append(edit)
            else:
                self.new_figures[soc][field.name] = spec_writer.figure(field, value)
        for soc, name in comparison.changed_families.items():
            if soc.added or not for_user:
                remedy = f"move {soc} to family {name}, or add that former name"
                self.by_hand.append(f"{soc.place}: {remedy}")
        for family, files in comparison.new_socs.items():
            if for_user:
                self._new_file({"family": family.name}, family.values, files)
            else:
                for file in files:
                    self._new_soc(family, file)
        for name, files in comparison.new_families.items():
            self._new_family(name, files)

    def _figure_edit(
        self, soc: Record, family: Record, field: Field, value: Value
    ) -> str | None:
        """What a person has to do about a changed figure, if it is not ours to set."""
        name = field.name
        if name in soc.corrections:
            remedy = (
                "delete it" if value == soc[name] else "check it against the new one"
            )
            return f"{soc.place}: {name} has a correction of the old value; {remedy}"
        if name in family.stated and not soc.added:
            return self._unshared(family, soc.name, field, value)
        if value is None:
            return f"{soc.place}: delete {name} from {soc}, if the vendor withdrew it"
        if soc.added:
            return f"{soc.place}: state `{name}: {spec_writer.figure(field, value)}`"
        is_new_arch = field.type == "arch" and value not in self._arches
        return _arch_edit(value) if is_new_arch else None

    def _new_soc(self, family: Record, file: PlatformFile) -> None:
        own = _own_figures(file, family.values)
        entry = self._entry(file, own)
        edits = [
            self._unshared(family, file.soc, self._fields[name], value)
            for name, value in own.items()
            if name in family.stated
        ]
        edits += map(_arch_edit, self._new_arches([file]))
        if edits or family.added:
            lines = spec_writer.block(entry, "  - ")
            edits.append("\n".join([f"{shown(family.place.path)}: add", *lines]))
            self.by_hand += edits
        else:
            self.new_socs[family].append(entry)

    def _new_family(self, name: str, files: list[PlatformFile]) -> None:
        shared = {
            key: value
            for key, value in _own_figures(files[0], {}).items()
            if all(file.figures.get(key) == value for file in files)
        }
        head = {"family": spec_writer.text(name), "id": str(next(self._family_ids))}
        self._new_file(head | self._figures(shared), shared, files)

    def _new_file(
        self, head: Entry, shared: Mapping[str, Value], files: list[PlatformFile]
    ) -> None:
        """Asks for a family file that holds these SoCs."""
        name = f"{head['family'].lower()}.yaml"
        if self._for_user:
            lines = [f"{name}: create, and list under `specs:` in your config"]
        else:
            lines = [f"families/{name}: create"]
        lines += spec_writer.block({"format": "1", **head})
        if arches := [f"{{number: {it}}}" for it in self._new_arches(files)]:
            lines.append(f"arches: [{', '.join(arches)}]")
        lines.append("socs:")
        for file in files:
            entry = self._entry(file, _own_figures(file, shared))
            lines += spec_writer.block(entry, "  - ")
        self.by_hand.append("\n".join(lines))

    def _unshared(self, family: Record, soc: str, field: Field, value: Value) -> str:
        old = f"{field.name}: {spec_writer.figure(field, family[field.name])}"
        return (
            f"{family.place}: {family.label} no longer shares `{old}`; move that line "
            f"to each SoC that has it ({soc} has {field.human(value)})"
        )

    def _new_arches(self, files: list[PlatformFile]) -> list[Value]:
        """Each is given once, since it may be declared only once."""
        arches = dict.fromkeys(file.figures.get("arch") for file in files)
        new = [it for it in arches if it not in {None, *self._arches}]
        self._arches.update(new)
        return new

    def _entry(self, file: PlatformFile, figures: dict[str, Value]) -> Entry:
        head = {"name": spec_writer.text(file.soc), "id": str(next(self._soc_ids))}
        return head | self._figures(figures)

    def _figures(self, figures: dict[str, Value]) -> dict[str, str]:
        """The source, then the figures in the order of their fields."""
        return {"source": self._citation} | {
            name: spec_writer.figure(field, figures[name])
            for name, field in self._fields.items()
            if name in figures
        }


def _own_figures(file: PlatformFile, shared: Mapping[str, Value]) -> dict[str, Value]:
    return {name: it for name, it in file.figures.items() if it != shared.get(name)}


def _arch_edit(number: Value) -> str:
    return f"arches.yaml: add `- {{number: {number}}}`"


def _free_ids(records: tuple[Record, ...], for_user: bool) -> Iterator[int]:
    """The ids after the last. A gap may be a withdrawn part's, so it stays."""
    taken = {record.id for record in records}
    ours = (it for it in taken if it < FIRST_USER_ID)
    last = max([*taken, FIRST_USER_ID - 1] if for_user else ours, default=0)
    return (it for it in itertools.count(last + 1) if it not in taken)
