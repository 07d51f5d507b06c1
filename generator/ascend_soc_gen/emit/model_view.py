"""What a template gets when it reads an attribute of the model."""

import functools
from collections.abc import Mapping
from typing import Any

import jinja2

from ..model.database import Database
from ..model.enums import Enum, Member
from ..model.records import FamilyName, Record, SocName
from ..support.errors import quoted
from .unknowns import NoMember, Unknown, is_undefined, known, unknown_field


class ModelView:
    def __init__(self, database: Database) -> None:
        whole = database.uncut or database
        self._records = {(type(it.name), str(it)): it for it in whole.records}
        self._members = [member for enum in database.enums for member in enum.members]
        self._attributes = {name for it in self._members for name in it.attributes}

    def owner(self, value: Any, attribute: Any) -> Any:
        """A field that names a record, such as `family`, has that one's attributes."""
        is_name = isinstance(value, SocName | FamilyName) and isinstance(attribute, str)
        return self._record(value) if is_name and not hasattr(str, attribute) else value

    def value(self, owner: Any, attribute: Any, value: Any) -> Any:
        if isinstance(owner, Record):
            if value is None:
                return unknown_field(owner, attribute)
            # A literal filter prints a record as a member, and its name as text.
            return str(value) if attribute == "name" else value
        if isinstance(owner, Enum) and attribute == "of":
            return functools.partial(self._member_of, owner)
        return value

    def is_misspelt(self, value: Any) -> bool:
        """Another enum's attribute is no wrong name, nor is a missing key or item."""
        if not is_undefined(value) or value._undefined_hint:
            return False
        owner, name = value._undefined_obj, value._undefined_name
        if any(owner is it or owner is it.attributes for it in self._members):
            return name not in self._attributes
        has_any_keys = isinstance(owner, Mapping | jinja2.utils.Namespace)
        return isinstance(name, str) and not has_any_keys

    def _record(self, name: Any) -> Any:
        return self._records.get((type(name), str(name)), name)

    def _member_of(self, enum: Enum, record: Any) -> Member | Unknown:
        if not isinstance(known(record), Record):
            record = self._record(record)
        if not isinstance(record, Record):
            cause = f"`of` takes a record, but {quoted(record)} is none"
            raise ValueError(f"{cause}; write `of(soc)` or `of(family)`")
        return enum.of(record) or NoMember(enum, record)
