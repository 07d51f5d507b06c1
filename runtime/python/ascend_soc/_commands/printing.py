# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Values and tables for people, and JSON and plain values for scripts."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterable, Mapping

from .._package_facts import SIZE_FIELDS, UNITS
from .._records import Spec
from .._slices import Slice, _unlisted_slice
from .outcome import InputError, remark

_BYTES_IN = {"TiB": 2**40, "GiB": 2**30, "MiB": 2**20, "KiB": 2**10}


def human(field: str, value: object) -> str:
    if value is None:
        return "unknown"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) and field in (*SIZE_FIELDS, "chip_memory_bytes"):
        return _size(value)
    return f"{value} {UNITS[field]}" if field in UNITS else str(value)


def _size(size: int) -> str:
    """Exactly, in a unit that takes at most four digits and two decimals."""
    for unit, step in _BYTES_IN.items():
        if step <= size < 10_000 * step and 4 * size % step == 0:
            return f"{size / step:g} {unit}"
    return f"{size} B ({size / 2**30:.1f} GiB)" if size >= 2**30 else f"{size} B"


def print_table(headings: Iterable[str], rows: Iterable[list[str]]) -> None:
    titles, cells = [it.strip() for it in headings], list(rows)
    widths = [
        max([len(title) + 2, *(len(row[column]) for row in cells)])
        for column, title in enumerate(titles)
    ]
    for line in [titles, ["-" * width for width in widths], *cells]:
        print("  ".join(map(str.ljust, line, widths)).rstrip())


def print_rows(rows: Iterable[Mapping[str, object]], fields: Iterable[str]) -> None:
    print_table(fields, ([human(it, row[it]) for it in fields] for row in rows))


def print_json(value: object) -> None:
    import json

    print(json.dumps(value, indent=2))


def print_record(
    spec: Spec,
    share: Mapping[str, object] | None,
    arguments: Namespace,
    extras: Mapping[str, object],
) -> None:
    """`share` is the size of the slice, if the name was a slice's."""
    record = {**spec.as_dict(), **extras}
    if arguments.json:
        print_json({**record, "slice": share} if share else record)
    elif arguments.fields:
        of_slice = {f"slice.{it}": share and share[it] for it in Slice.__slots__}
        values = {**with_ids(spec), **extras, **of_slice}
        check_fields(arguments.fields, values)
        for field in arguments.fields:
            print(plain(values[field]))
    elif share:
        rows = (
            [it, human(it, record[it]), human(it, share[it]) if it in share else ""]
            for it in record
        )
        print_table(["field", "whole chip", f"slice {share['template'] or ''}"], rows)
    else:
        print_table(["field", "value"], ([it, human(it, record[it])] for it in record))


def with_ids(spec: Spec) -> dict[str, object]:
    """What `--field` can print of a record. A field wins over an id of its name."""
    soc_id = spec.soc.id if spec.soc else None
    return {"soc_id": soc_id, "family_id": spec.family.id, **spec.as_dict()}


def check_fields(fields: list[str], values: Mapping[str, object]) -> None:
    if unknown := [field for field in fields if field not in values]:
        import difflib

        nearest = difflib.get_close_matches(unknown[0][:128].lower(), values, 1, 0.5)
        hint = f"; did you mean {nearest[0]!r}?" if nearest else ""
        raise InputError(f"unknown field {unknown[0][:70]!r}{hint}")


def plain(value: object) -> str:
    """For scripts. An unknown value is empty."""
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value)


def share_of(known: Slice | None, name: str) -> Mapping[str, object]:
    """The values of a slice. If it is not on record, its name has only the template."""
    return (known or _unlisted_slice(name)).as_dict()


def remark_on_limits(name: str, spec: Spec, is_slice: bool = False) -> None:
    if spec.soc is None:
        known = f"Only the family of {name.strip()} is known"
        remark(f"{known}. These are the values that all SoCs of {spec.family} share.")
    if is_slice:
        remark(
            "This is a virtual slice. It has fewer cores and less memory than its chip."
        )
