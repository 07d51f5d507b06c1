"""Completes specs/schema.yaml with the fields and targets that exist."""

import functools
from collections.abc import Iterable
from typing import Any

import yaml

from ..model.records import Field
from ..support import package_paths
from .yaml_reader import LOADER

Schema = dict[str, Any]

_DEFINITION_OF_TYPE = {"soc": "name", "family": "name", "arch": "count"}


def targets() -> list[str]:
    """The languages that can be written as one self-contained file."""
    return sorted(
        it.name
        for it in package_paths.TEMPLATES.iterdir()
        if package_paths.is_language(it)
    )


def of_type(field_type: str) -> Schema:
    """The schema of a field's value."""
    schema: Schema = _base()["$defs"][_DEFINITION_OF_TYPE.get(field_type, field_type)]
    return schema


def build(root: str, fields: Iterable[Field] = ()) -> Schema:
    """The schema of one sort of file, such as `family` or `config`."""
    definitions: Schema = _base()["$defs"] | {"target": {"enum": targets()}}
    for field in fields:
        stated = {"description": field.description, **of_type(field.type)}
        types = stated["type"]
        stated["type"] = [*([types] if isinstance(types, str) else types), "null"]
        resolved = (
            stated | {"type": ["integer", "null"]} if field.type == "bytes" else stated
        )
        entries = dict.fromkeys(field.stated_by, stated)
        for entry, own in (
            entries if field.internal else entries | {"record": resolved}
        ).items():
            properties = definitions[entry]["properties"] | {field.name: own}
            definitions[entry] = definitions[entry] | {"properties": properties}
    return {"$schema": _base()["$schema"], **_inlined(definitions[root], definitions)}


def of_table(name: str, tables: Schema, *optional: str) -> Schema:
    """The schema of the file that has one of the shared tables."""
    own = {key: tables["properties"][key] for key in ("format", name, *optional)}
    return tables | {"properties": own, "required": [name]}


def entry_keys() -> set[str]:
    """The keys of spec entries that are not fields."""
    entries = (_base()["$defs"][entry] for entry in ("family", "soc", "arch"))
    return {key for entry in entries for key in entry["properties"]}


@functools.cache
def _base() -> Schema:
    text = (package_paths.SPECS / "schema.yaml").read_bytes()
    schema: Schema = yaml.load(text, LOADER)
    return schema


def _inlined(schema: Schema, definitions: Schema) -> Schema:
    """The schema without $ref, which is jsonschema's slowest keyword."""
    rule = {}
    if reference := schema.get("$ref"):
        rule = _inlined(definitions[reference.rpartition("/")[2]], definitions)
    for key, value in schema.items():
        if key != "$ref":
            rule[key] = (
                _inlined(value, definitions) if isinstance(value, dict) else value
            )
    return rule
