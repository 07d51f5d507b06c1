"""The attributes of an enum: those that members state, and those from the database."""

import re
from collections.abc import Iterable

from ..model.enums import Attribute, AttributeType, AttributeValue
from ..model.records import Field, Record, as_builtin
from ..support.errors import Place, Problems, quoted
from .fields import unchecked_value
from .yaml_reader import Mapping

_TYPE_OF_VALUE: dict[type, AttributeType] = {str: "text", int: "number", bool: "flag"}
_TYPE_OF_FIELD: dict[str, AttributeType] = {
    "bytes": "number",
    "count": "number",
    "arch": "number",
    "flag": "flag",
    "text": "text",
    "soc": "text",
    "family": "text",
}
_TYPE_WORDS = {
    "text": "text",
    "number": "a whole number",
    "flag": "true or false",
    "list": "a list",
}
_SIZE = re.compile(r"[0-9.]+ *([KMGT]i?)?B")


def chosen_fields(
    entry: Mapping, fields: Iterable[Field], problems: Problems
) -> dict[Field, Place]:
    """The fields that a config or an enum lists under `fields`."""
    by_name = {field.name: field for field in fields}
    chosen = {}
    for name, place in entry.located("fields"):
        if name in by_name:
            chosen[by_name[name]] = place
        else:
            hint = problems.hint(name, by_name) or f"; choose from {', '.join(by_name)}"
            problems.add(place, f"unknown field {quoted(name)}{hint}")
    return chosen


def read_sizes(
    members: list[Mapping], fields: Iterable[Field], problems: Problems
) -> None:
    """Turns a size with a unit into bytes, where the attribute is such a field."""
    sizes = [field.name for field in fields if field.type == "bytes"]
    for written in (member.get("attributes", {}) for member in members):
        for name in sizes:
            if isinstance(written.get(name), str):
                written[name] = unchecked_value(written, name, "bytes", problems) or 0


def declared(
    members: list[Mapping], fields: dict[Field, Place], problems: Problems
) -> tuple[Attribute, ...]:
    """Beside the fields, all members state the same attributes, with the same types."""
    of_fields = {
        field.name: Attribute(field.name, _TYPE_OF_FIELD[field.type], place)
        for field, place in fields.items()
    }
    attributes = dict(of_fields)
    for written in (member.get("attributes", {}) for member in members):
        for name, value in written.items():
            place, value_type = written.at[name], _TYPE_OF_VALUE.get(
                type(value), "list"
            )
            first = attributes.setdefault(name, Attribute(name, value_type, place))
            if first.type != value_type:
                wanted = f"{_TYPE_WORDS[first.type]}, as on line {first.place.line}"
                problems.add(place, f"{name}: expected {wanted}, found {quoted(value)}")
            elif value_type == "text" and _SIZE.fullmatch(value):
                remedy = "write its bytes, or take it from the database with `fields`"
                problems.remark(
                    place, f"{name}: {value} stays text; for a number, {remedy}"
                )
    for member in members:
        present = {*of_fields, *member.get("attributes", ())}
        if missing := [name for name in attributes if name not in present]:
            cause = f"member {member['name']} lacks the attribute {missing[0]!r}"
            place = member.at.get("attributes", member.at["name"])
            problems.add(place, f"{cause}; every member states the same attributes")
    return tuple(attributes.values())


def values_of(
    member: Mapping,
    records: list[Record] | None,
    fields: Iterable[Field],
    problems: Problems,
) -> dict[str, AttributeValue]:
    """`records` are those that the member stands for; None if it is the default."""
    values: dict[str, AttributeValue] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in member.get("attributes", {}).items()
    }
    for field in fields:
        if field.name in values:
            continue
        if cause := _why_no_value(field, records):
            lack = f"member {member['name']} has no value for {field.name}: {cause}"
            problems.add(member.at["name"], f"{lack}; state one under its `attributes`")
        elif records and (value := as_builtin(records[0][field.name])) is not None:
            values[field.name] = value
    return values


def _why_no_value(field: Field, records: list[Record] | None) -> str | None:
    if records is None:
        return "it is the default, which stands for any chip"
    if not records:
        return "it stands for no family and no SoC"
    first = records[0]
    for record in records:
        if record[field.name] is None:
            values = {soc[field.name] for soc in record.socs}
            if len(values) > 1:
                return f"the SoCs of {record.label} differ in it"
            return f"it is unknown for {record.label}"
        if record[field.name] != first[field.name]:
            return " and ".join(
                f"{it.label} has {field.human(it[field.name])}"
                for it in (first, record)
            )
    return None
