"""Finds the SoC or family that a spec file or a config names."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..model.database import FamilyGroup
from ..model.names import Names
from ..model.records import Record
from ..support.errors import Place, Problems, quoted


def named(name: str, records: dict[str, Record]) -> Record | None:
    """A former name counts too, so that users' files outlive a renaming."""
    formerly = (record for record in records.values() if name in record.former_names)
    return records.get(name) or next(formerly, None)


def name_hint(name: str, records: dict[str, Record], problems: Problems) -> str:
    """Spec files take only CANN's spelling, so this points to that."""
    for record in records.values():
        if name.lower() in map(str.lower, record.other_names):
            return f"; CANN's name is needed here, so did you mean {str(record)!r}?"
    return problems.hint(name, records)


@dataclass
class ConfigNames:
    """Reads the names in a config, which may have any spelling that is on record."""

    families: dict[str, Record]
    socs: dict[str, Record]
    names: Names
    problems: Problems
    groups: Iterable[FamilyGroup] = ()

    def find(self, written: str | int, kind: str, place: Place) -> Record | None:
        """The SoC or the family, as `kind` says. Anything else is reported."""
        name, records = str(written), self.socs if kind == "soc" else self.families
        if record := named(name, records):
            return record
        found = self.names.on_record(self.names.key(name), kind)
        if found and found.record_type == kind:
            return records[str(found)]
        hint = self._hint(name, kind, found) or name_hint(name, records, self.problems)
        what = "SoC" if kind == "soc" else "family"
        cause = f"unknown {what} {quoted(name)}{hint or '; see `ascend-soc list`'}"
        self.problems.add(place, cause)
        return None

    def _hint(self, name: str, kind: str, found: Record | None) -> str:
        if found and kind == "soc":
            return f"; it is the {found.label}, so list it under `families`"
        if found:
            remedy = "In an enum's member, you can list it under `socs`"
            return f"; it is a SoC of the family {found['family']}. {remedy}"
        key = self.names.key(name)
        if group := next((it for it in self.groups if key in it.keys), None):
            both = " and ".join(group.families)
            place = " under `families`" if kind == "soc" else ""
            return f"; it stands for several, so list {both}{place}"
        if family := self.names.by_pattern(key):
            remedy = "to add it, declare it in a file under `specs`"
            guess = name_hint(name, self.socs, self.problems) if kind == "soc" else ""
            cause = f"It looks like a SoC of {family} that is not on record"
            return f"{guess or '.'} {cause}; {remedy}"
        return ""
