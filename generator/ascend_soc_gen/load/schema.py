"""Completes specs/schema.yaml with the fields and targets that exist."""

import functools
from collections.abc import Iterable
from typing import Any

import yaml

from ..model.records import Field
from ..support import installed

Schema = dict[str, Any]

TARGET_TEMPLATE = "parts/target.j2"
_DEFINITION_OF_TYPE = {"soc": "name", "family": "name", "arch": "count"}


def targets() -> list[str]:
    """The languages that can be written as one self-contained file."""
    found = installed.TEMPLATES.glob(f"*/{TARGET_TEMPLATE}")
    return sorted(path.parents[1].name for path in found)


def of_type(field_type: str) -> Schema:
    """The schema of a field's value."""
    schema: Schema = _base()["$defs"][_DEFINITION_OF_TYPE.get(field_type, field_type)]
    return schema


def build(root: str, fields: Iterable[Field] = ()) -> Schema:
    """The schema of one kind of file: `family`, `tables` or `config`."""
    definitions: Schema = _base()["$defs"] | {"target": {"enum": targets()}}
    for field in fields:
        figure = {"description": field.description, **of_type(field.type)}
        types = figure["type"]
        figure["type"] = [*([types] if isinstance(types, str) else types), "null"]
        for entry in field.stated_by:
            properties = definitions[entry]["properties"] | {field.name: figure}
            definitions[entry] = definitions[entry] | {"properties": properties}
    return {"$schema": _base()["$schema"], **_inlined(definitions[root], definitions)}


def entry_keys() -> set[str]:
    """The keys of spec entries that are not fields."""
    entries = (_base()["$defs"][entry] for entry in ("family", "soc", "arch"))
    return {key for entry in entries for key in entry["properties"]}


@functools.cache
def _base() -> Schema:
    text = (installed.SPECS / "schema.yaml").read_bytes()
    schema: Schema = yaml.load(text, yaml.CSafeLoader)
    return schema


def _inlined(schema: Any, definitions: Schema) -> Any:
    """The schema without $ref, which is jsonschema's slowest keyword."""
    if not isinstance(schema, dict):
        return schema
    own = {key: _inlined(value, definitions) for key, value in schema.items()}
    if reference := own.pop("$ref", None):
        return _inlined(definitions[reference.rpartition("/")[2]], definitions) | own
    return own
