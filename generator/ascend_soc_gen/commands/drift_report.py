"""What `generate` and `generate --check` print of the files that differ."""

from ..emit.drift import Drift
from ..emit.regions import Change
from ..emit.writing import HOW_TO_UNDO_AN_EDIT
from ..model.config import Config
from ..support.errors import shown

_MOST_ROWS = 40
_MOST_KEYS = 10


def print_written(drifts: list[Drift]) -> None:
    for file in drifts:
        print("removed" if file.state == "left-over" else "wrote", shown(file.path))
        for change in file.changes:
            print(f"  region {change.name}:")
            _print_rows(change, _MOST_ROWS)


def print_found(drifts: list[Drift], config: Config) -> None:
    for file in drifts:
        for change in file.changes:
            state = "edited" if change.is_edited else "out of date"
            print(f"{state}: {shown(file.path)}:{change.line} (region {change.name})")
            _print_rows(change, len(change.difference.lines))
        if not file.changes:
            obstacle = f" (it {file.obstacle})" if file.obstacle else ""
            print(f"{file.state}: {shown(file.path)}{obstacle}")
            for line in file.short_diff() if file.found else ():
                print(f"    {line}")
    print(_advice(drifts, config))


def _print_rows(change: Change, most: int) -> None:
    lines, keys = change.difference
    for line in lines[:most] or ["only the layout or the checksums differ"]:
        print(f"    {line}")
    if len(lines) > most:
        print(f"    ... and {len(lines) - most} more")
    if keys and not change.is_edited:
        rows = "a row is" if len(keys) == 1 else "rows are"
        more = f" and {len(keys) - _MOST_KEYS} more" if keys[_MOST_KEYS:] else ""
        print(f"    note: {rows} removed: {', '.join(keys[:_MOST_KEYS])}{more}")


def _advice(drifts: list[Drift], config: Config) -> str:
    """`generate` alone would refuse an edited region, and a file in its way."""
    folder = shown(config.path.parent)
    run = f"run `{config.command}`" + ("" if folder == "." else f" in {folder}")
    steps = []
    if any(change.is_edited for file in drifts for change in file.changes):
        steps.append(f"In each edited region, {HOW_TO_UNDO_AN_EDIT}.")
    if any(file.obstacle for file in drifts):
        steps.append("Do what is said in brackets above.")
    return (
        " ".join([*steps, f"After that, {run}."]) if steps else f"To mend this, {run}."
    )
