"""Finds the SoC or family that a spec file or a config names."""

from collections.abc import Iterable

from ..model.database import FamilyGroup
from ..model.names import Names
from ..model.records import Record
from ..support.errors import Problems


def named(name: str, records: dict[str, Record]) -> Record | None:
    """A former name counts too, so that users' files outlive a renaming."""
    formerly = (record for record in records.values() if name in record.former_names)
    return records.get(name) or next(formerly, None)


def name_hint(name: str, records: dict[str, Record], problems: Problems) -> str:
    """Spec files and configs take only CANN's spelling, so this points to that."""
    for record in records.values():
        if name.lower() in map(str.lower, record.other_names):
            return f"; did you mean {str(record)!r}?"
    return problems.hint(name, records)


def group_hint(name: str, names: Names, groups: Iterable[FamilyGroup]) -> str:
    """What to write for a name that stands for several families."""
    for group in groups:
        if names.key(name) in group.keys:
            return f"; it stands for several, so list {' and '.join(group.families)}"
    return ""
