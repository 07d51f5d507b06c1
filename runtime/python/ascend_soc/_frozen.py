# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""What records, slices and devices have in common."""

from __future__ import annotations


class _Frozen:
    """A read-only value whose slots are its fields. A field not given is None."""

    __slots__: tuple[str, ...] = ()

    def __init__(self, *values: object) -> None:
        given = dict(zip(self.__slots__, values))
        for field in self.__slots__:
            object.__setattr__(self, field, given.get(field))

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, field) for field in self.__slots__)

    def _described(self, values: dict[str, object]) -> str:
        pairs = (f"{field}={value!r}" for field, value in values.items())
        return f"{type(self).__name__}({', '.join(pairs)})"

    def __setattr__(self, field: str, value: object = None) -> None:
        cause = f"a {type(self).__name__} is read-only"
        raise AttributeError(f"cannot change {field!r}: {cause}")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values()[:2])

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self._values()
