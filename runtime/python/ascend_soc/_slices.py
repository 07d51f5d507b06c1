# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Virtual slices, and their sizes."""

from __future__ import annotations

from ._frozen import _Frozen
from ._key import _key_and_template
from ._names import resolve
from ._records import Spec
from ._tables import _SLICE_MARKER, _SLICES


class Slice(_Frozen):
    """A share of a chip that the driver offers as a device. Unknown is None."""

    template: str
    ai_cores: int | None
    ai_cpus: int | None
    memory_bytes: int | None
    chip_memory_bytes: int | None
    for_containers: bool | None

    __slots__ = tuple(__annotations__)

    def as_dict(self) -> dict[str, str | int | None]:
        return {field: getattr(self, field) for field in self.__slots__}

    def __repr__(self) -> str:
        return self._described({**self.as_dict()})


def slices(spec: Spec) -> tuple[Slice, ...]:
    """Every slice that a SoC offers. For a family, those of all its SoCs."""
    name = spec.soc or spec.family
    return tuple(
        Slice(*row) for names, rows in _SLICES if name in names for row in rows
    )


def slice_of(text: str, kind: str | None = None) -> Slice | None:
    """The slice that a name gives; None for a whole chip, or an unknown template.

    Where the template has several sizes, a value in which they differ is None.
    """
    _, template = _key_and_template(text)
    return _slice(resolve(text, kind), template) if template else None


def _slice(spec: Spec, template: str) -> Slice | None:
    sizes = [it for it in slices(spec) if _key_and_template(it.template)[1] == template]
    columns = [set(column) for column in zip(*(size._values() for size in sizes))]
    agreed = [column.pop() if len(column) == 1 else None for column in columns]
    return Slice(*agreed) if sizes else None


def _unlisted_slice(*names: str) -> Slice:
    """One that is not on record has only the template that ends one of its names."""
    for name in names:
        start = name.lower().find(_SLICE_MARKER)
        if start >= 0 and _key_and_template(name)[1]:
            return Slice(name[start:].strip())
    return Slice()
