"""JSON."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from .. import export
from ..banner import Banner
from .base import Language, Printable, plain


def _encodable(value: Any) -> object:
    """A record is its name; `map` and `select` give generators."""
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, Iterable) else plain(value)


encode = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, default=_encodable
).encode


def document(value: object, indent: str = "") -> str:
    """JSON with a line for each key. A list of plain values, or a Row, is one line."""
    inner = indent + "  "
    if not value or isinstance(value, export.Row):
        return encode(value)
    if isinstance(value, dict):
        return f"{{\n{_key_lines(value, inner)}\n{indent}}}"
    if isinstance(value, list) and isinstance(value[0], dict):
        items = ",\n".join(inner + document(item, inner) for item in value)
        return f"[\n{items}\n{indent}]"
    return encode(value)


def _key_lines(values: dict[str, Any], indent: str = "  ") -> str:
    """What stands between the braces of an object."""
    return ",\n".join(
        f"{indent}{encode(key)}: {document(value, indent)}"
        for key, value in values.items()
    )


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
        return _key_lines({**header, "generated": banner.line})

    def body(self, with_instructions: bool = False) -> str:
        """The rest of the document's keys."""
        exported = export.document(self.database, self.has_slices, with_instructions)
        return _key_lines(exported)
