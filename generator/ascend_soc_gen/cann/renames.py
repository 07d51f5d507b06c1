"""Tells a family that the vendor has renamed from a new one."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..model.database import Database
from ..model.records import Record
from . import spec_writer
from .platform_files import PlatformFile


class Rename(NamedTuple):
    family: Record
    name: str  # its new one
    socs: dict[Record, str]  # the new name of each that has a file
    files: list[PlatformFile]  # all of that family, also those of new SoCs
    is_doubtful: bool = False  # whether the old name still has files too

    @property
    def names(self) -> list[str]:
        return [self.name, *(file.soc for file in self.files)]

    @property
    def summary(self) -> str:
        text = f"renamed family {self.family} -> {self.name}"
        text += f" (SoCs that match: {len(self.socs)})"
        doubt = f"; but {self.family} still has files, so it may be a new family"
        return text + doubt if self.is_doubtful else text


def recognised(
    name: str, files: list[PlatformFile], database: Database
) -> Rename | None:
    """A family that is not on record is a renamed one if their SoCs' tails agree."""
    new_names = {_tail(file.soc): file.soc for file in files}
    by_family: dict[Record, dict[Record, str]] = defaultdict(dict)
    for soc in database.socs:
        if new_name := new_names.get(_tail(soc.name)):
            by_family[database.family_of(soc)][soc] = new_name
    family = max(by_family, key=lambda it: len(by_family[it]), default=None)
    return Rename(family, name, by_family[family], files) if family else None


def _tail(name: str) -> str:
    return name.rpartition("_")[2].lower()


def advice(rename: Rename, for_user: bool) -> str:
    family = rename.family
    socs = {soc: name for soc, name in rename.socs.items() if name != soc.name}
    if for_user and not family.added:
        lines = [
            "Upgrade ascend-soc: a new release keeps the ids, and has the old names "
            "under `former_names`. Until then, list this file under `specs:`",
            f"family: {family}",
            f"aliases: {_list([rename.name])}",
            *(["socs:"] if socs else []),
        ]
        lines += [f"  - {{name: {it}, aliases: {_list([socs[it]])}}}" for it in socs]
    else:
        lines = [
            f"{family.place}: change these names, and keep every id. Then run this "
            "again for the values. Check the patterns in `shapes` too.",
            f"family: {spec_writer.text(rename.name)}",
            f"former_names: {_former_names(family)}",
            *(["socs:"] if socs else []),
        ]
        for soc, name in socs.items():
            entry = f"name: {spec_writer.text(name)}, id: {soc.id}"
            lines.append(f"  - {{{entry}, former_names: {_former_names(soc)}}}")
    return "\n".join(lines)


def _former_names(record: Record) -> str:
    return _list([*record.former_names, record.name])


def _list(names: Iterable[str]) -> str:
    return f"[{', '.join(spec_writer.text(str(name)) for name in names)}]"
