"""What changed between two snapshots of the database, and what of it breaks users."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.records import KEY_FIELDS
from .snapshot import Item, Snapshot

_Rows = dict[Item, dict[str, str]]


class Change(NamedTuple):
    text: str
    breaks: bool = False


class Diff:
    def __init__(self, old: Snapshot, new: Snapshot) -> None:
        self._old, self._new = old, new
        # A renamed record keeps its id, and its old name stays as a former name.
        self._renamed = {
            before: after
            for before, after in new.former_names.items()
            if before in old.promises
            and before not in new.promises
            and old.promises[before] == new.promises[after]
        }

    def changes(self) -> Iterator[Change]:
        for before, after in self._renamed.items():
            yield Change(f"changed {before}: renamed to {after.name}")
        yield from self._of_promises()
        yield from self._of_families()
        yield from self._of_members()
        yield from self._of_details()
        yield from self._of_rows("slice", self._old.slices, self._new.slices)
        yield from self._of_rows(
            "instruction", self._old.instructions, self._new.instructions
        )

    def _now(self, item: Item) -> Item:
        return self._renamed.get(item, item)

    def _of_promises(self) -> Iterator[Change]:
        old, new = self._old, self._new
        for item, before in old.promises.items():
            after = new.promises.get(self._now(item)) or new.own_names.get(item)
            if after is None:
                yield Change(f"removed {item}", True)
            elif after != self._now(before):
                # A name that gave a family may come to give one of its SoCs.
                is_refined = new.family_of.get(after) == self._now(before)
                yield Change(f"changed {item}: {before} -> {after}", not is_refined)
        known = {*map(self._now, old.promises), *old.own_names}
        yield from (
            Change(f"added {item}") for item in new.promises if item not in known
        )

    def _of_families(self) -> Iterator[Change]:
        for soc, before in self._old.family_of.items():
            after = self._new.family_of.get(self._now(soc))
            if after not in (None, self._now(before)):
                yield Change(f"changed {soc}: {before} -> {after}", True)

    def _of_members(self) -> Iterator[Change]:
        """A record may gain a member, but not lose it or change it."""
        for enum, old in self._old.members.items():
            old = {
                record and self._now(record): member for record, member in old.items()
            }
            new = {
                record and self._now(record): member
                for record, member in self._new.members.get(enum, {}).items()
            }
            existing = {None, *map(self._now, self._old.promises)}
            for record in (it for it in {**old, **new} if it in existing):
                family = self._new.family_of.get(record) if record else None
                before = old.get(record) or (old.get(family) if family else None)
                after = new.get(record) or (new.get(family) if family else None)
                # A member that is gone has been reported already.
                if before == after or before and before not in self._new.promises:
                    continue
                names = [it.name if it else "no member" for it in (before, after)]
                text = f"changed {record or 'the default'}: {' -> '.join(names)}"
                yield Change(text, before is not None)

    def _of_details(self) -> Iterator[Change]:
        for item, details in self._old.details.items():
            now = self._new.details.get(self._now(item), {})
            for key, before in details.items():
                if (after := now.get(key, before)) != before and key not in KEY_FIELDS:
                    yield Change(f"changed {item}: {key} {before} -> {after}")

    def _of_rows(
        self, what: str, old: _Rows | None, new: _Rows | None
    ) -> Iterator[Change]:
        if old is None or new is None:
            return
        for soc, before in old.items():
            after = new.get(self._now(soc), before)
            for name in {**before, **after}:
                if before.get(name) != after.get(name):
                    texts = [it.get(name, "none") for it in (before, after)]
                    yield Change(f"changed {soc}: {what} {name}: {' -> '.join(texts)}")
