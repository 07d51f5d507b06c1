"""Decides who has a name or number that two entries claim."""

from collections.abc import Collection, Hashable
from pathlib import Path

from ..support.errors import Place, Problems


class Claims:
    """A user's claim wins over the database's, since that may have come later.

    Two claims from the same side are an error. The database's must be made first.
    """

    def __init__(self, users_files: Collection[Path], problems: Problems) -> None:
        self._users_files = users_files
        self._problems = problems
        self._first: dict[Hashable, tuple[str, Place]] = {}

    def is_users(self, place: Place) -> bool:
        return place.path in self._users_files

    def define(
        self, label: str, place: Place, remedy: str, differences: str = ""
    ) -> bool:
        """Whether this definition of a SoC, family, arch or table counts."""
        _, first = self._first.setdefault(label, (label, place))
        if first is place:
            return True
        if self.is_users(first) == self.is_users(place):
            self._problems.add(place, f"{label} is already at {first}; {remedy}")
            return False
        self._first[label] = label, place
        self.overrule(place, f"the database has {label} too{differences}")
        return True

    def take(self, what: str, owner: str, place: Place) -> None:
        """Gives a value that must name one record, such as a PCI id, to an owner."""
        first_owner, first = self._first.get(what, (owner, place))
        if first_owner != owner:
            if self.is_users(first) == self.is_users(place):
                cause = f"{what} already belongs to {first_owner} ({first})"
                self._problems.add(place, cause)
                return
            self.overrule(place, f"in the database, {what} belongs to {first_owner}")
        self._first[what] = owner, place

    def overrule(self, place: Place, cause: str) -> None:
        advice = "Yours is used; delete it to use the database's"
        self._problems.remark(place, f"{cause}. {advice}")
