"""Checks a file against its schema, and says what is wrong in a user's words."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from ..support.errors import Place, Problems, quoted
from .schema import Schema
from .yaml_reader import Ambiguous, Mapping, Sequence

_TYPE_NAMES = {
    "string": "text",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "lines of `key: value`",
}
_BOUNDS = {
    "minimum": "is too small; the least is {}",
    "maximum": "is too large; the most is {}",
    "maxLength": "is over {} characters long",
    "minLength": "is empty",
    "minItems": "is empty",
    "minProperties": "is empty",
    "maxProperties": "has more than {} key",
    "const": "is not a format that this release reads ({}); upgrade ascend-soc",
}
# Without one of these an entry cannot be understood, so cross-checks would mislead.
_ESSENTIAL_KEYS = {"format", "family", "name", "id", "number", "socs", "arches"}


def _whole_pattern(_: Any, pattern: str, value: Any, __: Any) -> Iterator[Any]:
    # jsonschema's own lets `$` match before a final newline.
    if isinstance(value, str) and not re.fullmatch(pattern, value):
        yield ValidationError("pattern")


_extend: Any = validators.extend
_Validator = _extend(Draft202012Validator, {"pattern": _whole_pattern})


def salvage(document: Mapping, schema: Schema, problems: Problems) -> bool:
    """Reports a family file's faults and drops them; says if the rest is usable."""
    usable = True
    for parent, key in check(document, schema, problems):
        is_entry = parent is document or "name" in parent and "id" in parent
        if isinstance(parent, Mapping) and is_entry and key not in _ESSENTIAL_KEYS:
            usable &= key in parent and not isinstance(parent.pop(key), Sequence)
        else:
            usable = False
    return usable and "family" in document


def value_fault(value: Any, schema: Schema) -> str | None:
    """What is wrong with a single value, if anything."""
    return next(map(_explain, _Validator(schema).iter_errors(value)), None)


def check(
    document: Mapping, schema: Schema, problems: Problems
) -> list[tuple[Any, Any]]:
    """Adds each fault to the problems, and returns its container and key."""
    faults = []
    for error in _Validator(schema).iter_errors(document):
        for parent, key, place, message in _faults(error, document, problems):
            problems.add(place, message)
            faults.append((parent, key))
    return faults


def _faults(
    error: Any, document: Mapping, problems: Problems
) -> Iterator[tuple[Any, Any, Place, str]]:
    entry = error.instance
    if error.validator == "additionalProperties":
        known = error.schema["properties"]
        for key in (key for key in entry if key not in known):
            hint = problems.hint(key, known)
            yield entry, key, entry.at[key], f"unknown key {quoted(key)}{hint}"
    elif "propertyNames" in error.relative_schema_path:
        parent = _at(document, error.absolute_path)
        yield parent, entry, parent.at[entry], _explain(error)
    elif error.validator == "required":
        missing = [key for key in error.validator_value if key not in entry]
        # A misspelt key at this very place explains the missing one better.
        if next(iter(entry), None) in (None, *error.schema["properties"]):
            keys = " and ".join(map(repr, missing))
            yield entry, missing[0], entry.place, f"missing key {keys}"
    else:
        *steps, key = error.absolute_path
        parent = _at(document, steps)
        name = next(step for step in [key, *steps[::-1]] if isinstance(step, str))
        yield parent, key, parent.at[key], f"{name[:64]}: {_explain(error)}"


def _at(document: Any, steps: Iterable[str | int]) -> Any:
    for step in steps:
        document = document[step]
    return document


def _explain(error: Any) -> str:
    value, rule, bound = error.instance, error.validator, error.validator_value
    if isinstance(value, Ambiguous):
        return value.cause
    if rule == "type":
        wanted = [bound] if isinstance(bound, str) else bound
        expected = " or ".join(_TYPE_NAMES[name] for name in wanted if name != "null")
        found = "nothing" if value is None else quoted(value)
        hint = ""
        if "string" in wanted and isinstance(value, int):
            hint = "; put it in quotes"
        elif isinstance(value, str) and value.isdecimal() and "integer" in wanted:
            hint = "; take the quotes off"
        return f"expected {expected}, found {found}{hint}"
    if rule == "pattern":
        return f"{quoted(value)} is not valid: {error.schema['patternErrorMessage']}"
    if rule == "enum":
        return f"{quoted(value)} is not one of {', '.join(bound)}"
    return f"{quoted(value)} {_BOUNDS[rule].format(bound)}"
