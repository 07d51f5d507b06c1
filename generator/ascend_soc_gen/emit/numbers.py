"""Keeps a template from making a number up out of text."""

import re
from typing import Any

import jinja2

from ..support.errors import quoted
from .unknowns import known, with_none

# Python's own rules are wider: `int` reads 910_9362, and `float` reads nan.
_DECIMAL = re.compile(r"\s*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?\s*")
_NO_DEFAULT: Any = object()


def to_int(value: Any, default: Any = _NO_DEFAULT, base: int = 10) -> Any:
    """Jinja's filter `int`, which would give 0 for what is no number."""
    if isinstance(value, int | float):
        return int(value)
    if isinstance(value, str) and value.isascii() and "_" not in value:
        try:
            return int(value, base)
        except ValueError:
            pass
    remedy = "; for a decimal, write `| float`" if _is_decimal(value) else ""
    return _stand_in(value, default, f"is no whole number{remedy}")


def to_float(value: Any, default: Any = _NO_DEFAULT) -> Any:
    """The same for `float`."""
    if isinstance(value, int | float) or _is_decimal(value):
        return float(value)
    return _stand_in(value, default, "is no number")


def check_operands(operator: str, left: Any, right: Any) -> None:
    """On a number in quotes, `*` would repeat its digits, and `+` would join them."""
    texts = list(filter(_is_decimal, (left, right)))
    if operator == "*" and texts == ["0"]:  # it pads with zeros
        return
    if operator in ("+", "%") and isinstance(left, str) and isinstance(right, str):
        texts = texts[1:]  # a number may be joined to a word, or put into a format
    if texts:
        remedy = "to calculate with it, write `| float` or `| int` after it"
        joining = ". To join texts, write `~`" if operator == "+" else ""
        raise ValueError(f"{quoted(texts[0])} is text; {remedy}{joining}")


def refuse_quoted_number(value: Any) -> None:
    if _is_decimal(value):
        raise ValueError(f'{quoted(value)} is text; first write `| map("float")`')


def _is_decimal(value: Any) -> bool:
    return isinstance(value, str) and bool(_DECIMAL.fullmatch(value))


def _stand_in(value: Any, default: Any, cause: str) -> Any:
    if default is _NO_DEFAULT:
        raise ValueError(f"{quoted(known(value))} {cause}")
    if isinstance(with_none(value), jinja2.StrictUndefined):
        known(value)  # a default never stands in for a misspelt name
    return default
