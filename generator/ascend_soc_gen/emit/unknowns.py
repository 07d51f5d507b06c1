"""How a template holds an unknown value or a misspelt name, so that neither prints."""

import inspect
import types
from collections.abc import Iterator, MappingView
from typing import Any

import jinja2

from ..model.enums import Enum, Member
from ..model.records import Record
from ..support.errors import did_you_mean

_REMEDY = "test it with `is none`, or write `| default(...)` directly after its name"
_HAVE_TEXT = (str, int, float, range, Record, Member, Enum, jinja2.Undefined)


class Undefined(jinja2.StrictUndefined):
    """A name that does not exist."""

    __repr__ = jinja2.Undefined._fail_with_undefined_error  # as in a printed list

    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint or owner is jinja2.utils.missing:
            return super()._undefined_message
        if isinstance(owner, str):
            return f"{str(owner)!r} is text, and has no attribute {name!r}"
        if isinstance(owner, int):
            return f"{owner} is a number, and has no attribute {name!r}"
        if type(owner) in (list, tuple) and isinstance(name, str):
            return f"a list has no attribute {name!r}; take an item, as in `[0]`"
        hint = did_you_mean(str(name), _attributes(owner))
        return f"this {type(owner).__name__} has no attribute {name!r}{hint}"


class Unknown(Undefined):
    """Acts as `none`, but knows whose value it is, for the error if it is used."""

    def __bool__(self) -> bool:  # type: ignore[override]
        return False

    def __eq__(self, other: object) -> bool:  # type: ignore[override]
        return other is None or isinstance(other, Unknown)

    def __ne__(self, other: object) -> bool:  # type: ignore[override]
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(None)


class NoMember(Unknown):
    """What `of` gives where no member stands for a record."""

    def __init__(self, enum: Enum, record: Record) -> None:
        cause = f"enum {enum.name} has no member for {record.label}"
        remedy = "add one with `default: true`, a `name`, a `value` and the attributes"
        super().__init__(hint=f"{cause}; {remedy}")
        self.example = enum.members[0]  # it has the attributes that all have

    def missing_attribute(self) -> Undefined:
        """It is not defined, but `default` may stand in for it."""
        return Undefined(hint=self._undefined_hint)


def unknown_field(record: Record, field: str) -> Unknown:
    cause = f"this prints an unknown value, the {field} of {record.label}"
    return Unknown(hint=f"{cause}; {_REMEDY}")


def is_undefined(value: Any) -> bool:
    return isinstance(value, jinja2.Undefined) and not isinstance(value, Unknown)


def known(value: Any) -> Any:
    """The value, if neither it nor any of its items is unknown."""
    if value is None:
        raise ValueError(f"this prints an unknown value; {_REMEDY}")
    if isinstance(value, jinja2.StrictUndefined):
        value._fail_with_undefined_error()
    for item in _items(value) or ():
        known(item)
    return value


def printable(value: Any) -> Any:
    """The value, if it is known and has a text that is meant for people."""
    if isinstance(known(value), _HAVE_TEXT):
        return value
    if isinstance(value, Iterator):
        raise ValueError("this prints a generator; add `| list` or `| join`")
    if inspect.isroutine(value):
        raise ValueError("this prints a function; add `()` to call it")
    if (items := _items(value)) is None:
        raise ValueError(f"this prints a {type(value).__name__}; print its attributes")
    for item in items:
        printable(item)
    return value


def with_none(value: Any) -> Any:
    """The value for Python's code, to which an unknown one is None."""
    if type(value) is dict:
        return {with_none(key): with_none(item) for key, item in value.items()}
    if type(value) in (list, tuple, types.GeneratorType):
        return list(map(with_none, value))
    return None if isinstance(value, Unknown) else value


def _items(value: Any) -> list[Any] | None:
    """Those of a collection. A named tuple of the model is none."""
    if isinstance(value, dict):
        return list(value.values())
    if isinstance(value, list | MappingView) or type(value) is tuple:
        return list(value)  # type: ignore[arg-type]
    return None


def _attributes(owner: object) -> list[str]:
    names = [it for it in dir(owner) if not it.startswith("_")]
    if isinstance(owner, Record):
        names += owner.values
    elif isinstance(owner, Member):
        names += owner.attributes
    return names
