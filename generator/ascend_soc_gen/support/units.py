"""Sizes and other values as people write them."""

import re
from fractions import Fraction

_UNITS = {"TiB": 2**40, "GiB": 2**30, "MiB": 2**20, "KiB": 2**10, "B": 1}
_SIZE = re.compile(rf"([0-9.]+) *({'|'.join(_UNITS)})")


def parse_size(text: str) -> Fraction:
    """The bytes in a size that the schema has accepted."""
    number, unit = _SIZE.findall(text)[0]
    bytes_per_unit: int = _UNITS[unit]
    return Fraction(number) * bytes_per_unit


def format_size(size: int) -> str:
    """The size, exactly, in a unit that takes at most four digits and two decimals."""
    for unit, step in _UNITS.items():
        if step <= size < 10_000 * step and 4 * size % step == 0:
            return f"{size / step:g} {unit}"
    return f"{size} B"


def human(value: object, field_type: str = "", unit: str | None = None) -> str:
    """A field's value for a table or a report."""
    if value is None:
        return "unknown"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if field_type == "bytes" and isinstance(value, int):
        exact = format_size(value)
        if exact.endswith(" B") and value >= _UNITS["GiB"]:
            return f"{exact} ({value / _UNITS['GiB']:.1f} GiB)"
        return exact
    return f"{value} {unit}" if unit else str(value)
