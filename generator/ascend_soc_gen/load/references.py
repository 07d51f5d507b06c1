"""Finds the SoC or family that a spec file or a config names."""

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
