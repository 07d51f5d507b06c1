"""JSON."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from .. import export
from ..banner import Banner
from .base import Language, Printable, remembered


def _encodable(value: object) -> object:
    """A record is its name; `map` and `select` give generators."""
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, Iterable) else str(value)


encode = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, default=_encodable
).encode


def document(value: object, indent: str = "") -> str:
    """JSON with a line for each key. A list of plain values, or a Row, is one line."""
    inner = indent + "  "
    if not value or isinstance(value, export.Row):
        return encode(value)
    if isinstance(value, dict):
        items = [
            (
                f"{encode(key)}: {document(it, inner)}"
                if isinstance(it, (dict, list))
                else _plain_item(key, it)
            )
            for key, it in value.items()
        ]
    elif isinstance(value, list) and isinstance(value[0], dict):
        items = [document(item, inner) for item in value]
    else:
        return encode(value)
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{opening}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{closing}"


@remembered
def _plain_item(key: str, value: object) -> str:
    return f"{encode(key)}: {encode(value)}"


class Json(Language):
    name = "json"
    options = ("slices",)
    slices_by_default = True

    @staticmethod
    def literal(value: Printable) -> str:
        return encode(value)

    @classmethod
    def filter(cls) -> Any:
        return encode

    def head(self, banner: Banner) -> str:
        """JSON has no comments, so these are the first keys of the document."""
        header = {"header": list(self.output.header)} if self.output.header else {}
        return document({**header, "generated": banner.line})[2:-2]

    def body(self, with_instructions: bool = False) -> str:
        """The rest of the document's keys."""
        exported = export.document(self.database, self.has_slices, with_instructions)
        return document(exported)[2:-2]
