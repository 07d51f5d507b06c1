"""Compares platform files with the database, and works out the edits that follow."""

import itertools
from collections import defaultdict
from collections.abc import Iterator

from . import spec_writer
from .catalogue import FIRST_USER_ID
from .errors import shown
from .model import Database, Field, Record, Value
from .names import key_of, sliced
from .platform_files import PlatformFile
from .spec_writer import Entry


class Comparison:
    """What differs, and for each difference an edit: ours to make, or a person's."""

    def __init__(
        self,
        database: Database,
        files: list[PlatformFile],
        citation: str,
        for_user: bool,
    ) -> None:
        """With `for_user`, new entries are additions, and take a user's ids."""
        self.differences: list[str] = []
        self.skipped: list[str] = []
        self.manual_edits: list[str] = []
        self.new_socs: dict[Record, list[Entry]] = defaultdict(list)
        self.new_figures: dict[Record, dict[str, str]] = defaultdict(dict)

        self._database = database
        self._citation = citation
        self._fields = {field.name: field for field in database.all_fields}
        self._arches = {arch.number for arch in database.arches}
        self._soc_ids = _free_ids(database.socs, for_user)
        self._family_ids = _free_ids(database.families, for_user)
        self._families = self._by_key(database.families)
        socs = self._by_key(database.socs)

        seen: set[Record] = set()
        new_families = defaultdict(list)
        # A file under a SoC's current name wins over one under a former name.
        current = {soc.name for soc in database.socs}
        for file in sorted(files, key=lambda file: file.soc not in current):
            soc = socs.get(self._key(file.soc))
            family = self._families.get(self._key(file.family))
            if reason := self._reason_to_skip(file, soc, seen):
                self.skipped.append(f"{file.soc}: {reason}")
            elif soc:
                seen.add(soc)
                self._known_soc(soc, family, file)
            elif family:
                self._new_soc(family, file)
            else:
                new_families[file.family].append(file)
        for name, members in new_families.items():
            self._new_family(name, members)
        self.without_file = len(database.socs) - len(seen)

    def _key(self, name: str) -> str:
        return key_of(name, self._database.names.prefix)

    def _by_key(self, records: tuple[Record, ...]) -> dict[str, Record]:
        return {
            self._key(name): record
            for record in records
            for name in (record.name, *record.former_names, *record.aliases)
        }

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

    def _known_soc(
        self, soc: Record, family: Record | None, file: PlatformFile
    ) -> None:
        if not family or family.name != soc["family"]:
            self.differences.append(
                f"changed {soc}: family {soc['family']} -> {file.family}"
            )
            remedy = f"move {soc} to family {file.family}, or add that former name"
            self.manual_edits.append(f"{soc.place}: {remedy}")
            return
        for name, value in file.figures.items():
            field, ours = self._fields[name], soc.vendor_value(name)
            if value != ours:
                change = f"{name} {field.human(ours)} -> {field.human(value)}"
                self.differences.append(f"changed {soc}: {change}")
                if edit := self._figure_edit(soc, family, field, value):
                    self.manual_edits.append(edit)
                else:
                    self.new_figures[soc][name] = spec_writer.figure(field, value)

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
        return self._arch_edit(field, value)

    def _new_soc(self, family: Record, file: PlatformFile) -> None:
        self.differences.append(f"new SoC {file.soc} ({family.label})")
        own = {
            name: value for name, value in file.figures.items() if value != family[name]
        }
        entry = self._entry(file, own)
        edits = []
        for name, value in own.items():
            if name in family.stated:
                edits.append(
                    self._unshared(family, file.soc, self._fields[name], value)
                )
            if edit := self._arch_edit(self._fields[name], value):
                edits.append(edit)
        if edits or family.added:
            lines = [
                f"{shown(family.place.path)}: add",
                *spec_writer.block(entry, "  - "),
            ]
            self.manual_edits += [*edits, "\n".join(lines)]
        else:
            self.new_socs[family].append(entry)

    def _new_family(self, name: str, files: list[PlatformFile]) -> None:
        self.differences.append(f"new family {name}")
        self.differences += [f"new SoC {file.soc} (family {name})" for file in files]
        shared = {
            key: value
            for key, value in files[0].figures.items()
            if all(file.figures.get(key) == value for file in files)
        }
        head = {
            "format": "1",
            "family": spec_writer.text(name),
            "id": str(next(self._family_ids)),
        }
        lines = spec_writer.block(head | self._figures(shared), "  ") + ["  socs:"]
        for file in files:
            own = {
                key: value for key, value in file.figures.items() if key not in shared
            }
            lines += spec_writer.block(self._entry(file, own), "    - ")
        arches = dict.fromkeys(file.figures.get("arch") for file in files)
        edits = (self._arch_edit(self._fields["arch"], arch) for arch in arches)
        self.manual_edits += filter(None, edits)
        self.manual_edits.append(
            "\n".join([f"families/{name.lower()}.yaml: create", *lines])
        )

    def _unshared(self, family: Record, soc: str, field: Field, value: Value) -> str:
        old = f"{field.name}: {spec_writer.figure(field, family[field.name])}"
        return (
            f"{family.place}: {family.label} no longer shares `{old}`; move that line "
            f"to each SoC that has it ({soc} has {field.human(value)})"
        )

    def _arch_edit(self, field: Field, value: Value) -> str | None:
        is_new = (
            field.type == "arch" and value is not None and value not in self._arches
        )
        return f"arches.yaml: add `- {{number: {value}}}`" if is_new else None

    def _entry(self, file: PlatformFile, figures: dict[str, Value]) -> Entry:
        head = {"name": spec_writer.text(file.soc), "id": str(next(self._soc_ids))}
        return head | self._figures(figures)

    def _figures(self, figures: dict[str, Value]) -> dict[str, str]:
        """The source, then the known figures in the order of their fields."""
        return {"source": self._citation} | {
            name: spec_writer.figure(field, figures[name])
            for name, field in self._fields.items()
            if figures.get(name) is not None
        }


def _free_ids(records: tuple[Record, ...], for_user: bool) -> Iterator[int]:
    """The ids after the last. A gap may be a withdrawn part's, so it stays."""
    taken = {record.id for record in records}
    ours = (it for it in taken if it < FIRST_USER_ID)
    last = max([*taken, FIRST_USER_ID - 1] if for_user else ours, default=0)
    return (it for it in itertools.count(last + 1) if it not in taken)
