"""What CMake and shell have in common: a result is a set of variables."""

import functools
import re
from collections.abc import Mapping
from typing import Any

from ...model.enums import AttributeValue, Enum, Member
from ...model.records import KEY_FIELDS, Field, Record, Value
from ...support.errors import Problems
from .base import Language

_RESULTS = ("FOUND", "STATUS", "ERROR", "SOURCE", "NAME", "VIRTUAL", "UNLISTED")
_CANN_NAME = "CANN_NAME"
_IDS = ("SOC_ID", "FAMILY_ID")


class VariableLanguage(Language):
    options = ("detect", "namespace")
    item_separator = " "

    def list_text(self, items: tuple[str, ...]) -> str:
        """A list as the text of one variable."""
        raise NotImplementedError

    def survives_in_list(self, item: str) -> bool:
        raise NotImplementedError

    def check(self, problems: Problems) -> None:
        """A user's enum wins over a field, since the field may have come later."""
        super().check(problems)
        optional: set[str] = set()
        taken = {"NAME"}
        if not self.output.only:
            taken = {*_RESULTS, *map(str.upper, KEY_FIELDS)}
            optional = {it.name.upper() for it in self.database.fields}
            optional |= {_CANN_NAME, *_IDS}
            for field in self.database.fields:
                if field.name.upper() in _RESULTS:
                    cause = f"CMake and shell already set <prefix>_{field.name.upper()}"
                    problems.add(field.place, f"{cause}; choose another name")
        for enum in self.enums:
            places = [enum.place, enum.place, *(it.place for it in enum.attributes)]
            for variable, place in zip(self.variables_of(enum), places, strict=True):
                if variable in taken:
                    cause = f"CMake and shell already set <prefix>_{variable}"
                    problems.add(place, f"{cause}; choose another name")
                elif variable in optional:
                    cause = f"<prefix>_{variable} is set for your enum {enum.name}"
                    problems.remark(place, f"{cause}; CMake and shell leave ours out")
                taken.add(variable)
            self._check_lists(enum, problems)

    def _check_lists(self, enum: Enum, problems: Problems) -> None:
        for member in enum.members:
            for name, value in member.attributes.items():
                if isinstance(value, tuple) and not all(
                    map(self.survives_in_list, value)
                ):
                    cause = (
                        f"{name} has an item that a {self.name} list cannot keep apart"
                    )
                    problems.remark(member.place, cause)

    @property
    def function_prefix(self) -> str:
        """What the names of functions start with."""
        prefix = self.namespace.replace("::", "_")
        if not self.output.only:
            return prefix
        [enum] = self.enums
        return (
            f"{prefix}_{enum.snake_name}" if self.output.namespace else enum.snake_name
        )

    @staticmethod
    def variables_of(enum: Enum) -> list[str]:
        """What is set for a member: its name, its value and its attributes."""
        endings = ["", "_value", *(f"_{it.name}" for it in enum.attributes)]
        return [f"{enum.snake_name}{ending}".upper() for ending in endings]

    @functools.cached_property
    def _enum_variables(self) -> list[str]:
        return [name for enum in self.enums for name in self.variables_of(enum)]

    @functools.cached_property
    def _fields(self) -> list[Field]:
        fields = self.database.fields
        return [it for it in fields if it.name.upper() not in self._enum_variables]

    @functools.cached_property
    def _field_variables(self) -> list[str]:
        return [field.name.upper() for field in self._fields]

    @functools.cached_property
    def _id_variables(self) -> list[str]:
        """A user's enum or field of such a name wins."""
        taken = self._field_variables + self._enum_variables
        return [name for name in _IDS if name not in taken]

    @property
    def sets_cann_name(self) -> bool:
        return _CANN_NAME not in self.variables

    @functools.cached_property
    def variables(self) -> list[str]:
        """What a record sets, after the caller's prefix."""
        return [*self._field_variables, *self._id_variables, *self._enum_variables]

    def row(self, record: Record) -> list[Value]:
        """The value of each of `variables`."""
        row = [record.values[field.name] for field in self._fields]
        soc_id = record.id if record.record_type == "soc" else None
        ids = {"SOC_ID": soc_id, "FAMILY_ID": self.database.family_of(record).id}
        row += [ids[name] for name in self._id_variables]
        for enum in self.enums:
            row += self.member_row(enum, enum.of(record))
        return row

    def member_row(self, enum: Enum, member: Member | None) -> list[Value]:
        if not member:
            return [None] * len(self.variables_of(enum))
        values = (member.attributes[it.name] for it in enum.attributes)
        return [member.name, member.value, *map(self._one_value, values)]

    def _one_value(self, value: AttributeValue) -> Value:
        return self.list_text(value) if isinstance(value, tuple) else value

    @staticmethod
    def handle(record: Record | None) -> str:
        """What the code calls a record: FAMILY/SOC, or FAMILY/ for a family."""
        return f"{record['family']}/{record['soc'] or ''}" if record else "unsupported"

    def rows_by_handle(self) -> dict[str, list[Value]]:
        return {self.handle(it): self.row(it) for it in self.database.records}

    def keys_by_handle(self) -> dict[str, list[str]]:
        """The keys that need no kind."""
        keys: dict[str, list[str]] = {}
        for row in self.database.names.spellings:
            if not row.kind and row.status != "ambiguous":
                keys.setdefault(self.handle(row.record), []).append(row.key)
        return keys

    @staticmethod
    def any_case(*words: str) -> str:
        """A pattern for any of these lower-case words, in any letter case."""
        return re.sub("[a-z]", lambda it: f"[{it[0].upper()}{it[0]}]", "|".join(words))

    def member_word(self, enum: Enum, member: Member | None) -> str:
        """A member's name as a literal. None is the default member, or nothing."""
        member = member or enum.default
        return member.name if member else self.literal("")

    def pieces(self, text: str) -> list[str]:
        """A long message, cut after spaces."""
        *lines, last = self.wrap(text.split(" "), 70)
        return [*(f"{line} " for line in lines), last]

    @staticmethod
    def inverted(table: Mapping[str, Any]) -> dict[Any, list[str]]:
        """Each value with its keys."""
        keys: dict[Any, list[str]] = {}
        for key, value in table.items():
            keys.setdefault(value, []).append(key)
        return keys
