"""The declared fields, and how a stated, cited or derived value becomes one's value."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from ..model.records import (
    KEY_FIELDS,
    ArchNumber,
    Citation,
    FamilyName,
    Field,
    Record,
    SocName,
    Value,
)
from ..support.errors import Place, Problems, quoted
from ..support.units import parse_size
from . import schema
from .validation import value_fault
from .yaml_reader import Mapping

_REQUIRED = (*KEY_FIELDS, "arch", "torch_npu_code")
# With the same syntax as templates, Jinja builds one lexer for both.
SYNTAX: dict[str, Any] = dict(
    trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
)
_FORMULAS = SandboxedEnvironment(undefined=jinja2.StrictUndefined, **SYNTAX)


def read_fields(table: Mapping, sources: Mapping, problems: Problems) -> list[Field]:
    taken = {*Record.__annotations__, *dir(Record), *schema.entry_keys()}
    taken -= {"family", "names"}  # a user's field `names` wins over the attribute
    usable = [entry["name"] for entry in table["fields"] if "formula" not in entry]
    fields: dict[str, Field] = {}
    for entry in table["fields"]:
        name, place = entry["name"], entry.at["name"]
        if name in taken:
            cause = f"{name!r} is a name that the generated code uses"
            problems.add(place, f"{cause}; choose another name")
        if name in fields:
            problems.add(place, f"field {name!r} is declared twice")
        if "formula" in entry:
            _check_formula(entry["formula"], usable, entry.at["formula"], problems)
            usable.append(name)
        fields[name] = Field(
            name=name,
            type=entry["type"],
            description=entry["description"],
            unit=entry.get("unit"),
            vendor=entry.get("vendor"),
            formula=entry.get("formula"),
            in_words=entry.get("in_words"),
            default=unchecked_value(entry, "default", entry["type"], problems),
            stated_by=tuple(entry.get("stated_by", ["family", "soc"])),
            source=citation(entry, "source", sources, problems),
            internal=entry.get("internal", False),
            place=place,
        )
    for name in _REQUIRED:
        if name not in fields:
            problems.add(table.at["fields"], f"the field {name!r} must be declared")
    return list(fields.values())


def value(entry: Mapping, key: str, field_type: str, problems: Problems) -> Value:
    """The value under a key that the schema has checked."""
    written: Value = entry[key]
    if written is None:
        return None
    if field_type == "soc":
        return SocName(written)
    if field_type == "family":
        return FamilyName(written)
    if field_type == "arch":
        return ArchNumber(written)
    if field_type == "bytes" and isinstance(written, str):
        size = parse_size(written)
        if size.denominator != 1:
            problems.add(entry.at[key], f"{key}: {written} is not whole bytes")
        elif size > (most := schema.of_type("bytes")["maximum"]):
            cause = f"{written} is too large; the most is {most} bytes"
            problems.add(entry.at[key], f"{key}: {cause}")
        return int(size)
    return written


def unchecked_value(
    entry: Mapping, key: str, field_type: str, problems: Problems
) -> Value:
    """The value under a key whose type the schema could not know."""
    if entry.get(key) is None:
        return None
    if fault := value_fault(entry[key], schema.of_type(field_type)):
        problems.add(entry.at[key], f"{key}: {fault}")
        return None
    return value(entry, key, field_type, problems)


def citation(
    entry: Mapping, key: str, sources: Iterable[str] | None, problems: Problems
) -> Citation:
    """What an entry cites under a key. With `sources` None, any text goes."""
    cited = entry.get(key, [])
    if isinstance(cited, Mapping):
        return (cited["text"],)
    keys = (cited,) if isinstance(cited, str) else tuple(cited)
    for source in keys:
        if sources is not None and source not in sources:
            hint = problems.hint(source, sources) or "; write {text: ...} for free text"
            problems.add(
                entry.at[key], f"{quoted(source)} is not in sources.yaml{hint}"
            )
    return keys


def derive(field: Field, values: dict[str, Value]) -> Value:
    """The value of a field's formula. Raises ValueError if it has no valid one."""
    assert field.formula is not None
    function, names = _compiled(field.formula)
    inputs = {name: values[name] for name in names}
    if None in inputs.values():
        return None
    try:
        result: Value = function(**inputs)
    except (ArithmeticError, TypeError, jinja2.TemplateError) as error:
        raise ValueError(error) from None
    if fault := value_fault(result, schema.of_type(field.type)):
        raise ValueError(fault)
    return result


@functools.cache
def _compiled(formula: str) -> tuple[Callable[..., Any], list[str]]:
    function = _FORMULAS.compile_expression(formula)
    names = _FORMULAS.parse("{{ " + formula + " }}").find_all(jinja2.nodes.Name)
    return function, sorted({node.name for node in names})


def _check_formula(
    formula: str, usable: list[str], place: Place, problems: Problems
) -> None:
    try:
        inputs = _compiled(formula)[1]
    except jinja2.TemplateSyntaxError as error:
        problems.add(place, f"formula: {error.message}")
        return
    for name in inputs:
        if name not in usable:
            cause = f"{name!r} is neither a stated field nor an earlier formula"
            problems.add(place, f"formula: {cause}{problems.hint(name, usable)}")
