"""Bad input: where it is, and how it is reported."""

import difflib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

MOST_SHOWN = 20
MOST_COUNTED = 1000  # past this, looking for more only keeps the user waiting


class InputError(Exception):
    """Bad input or usage. The command prints it and exits with 2."""


class Place(NamedTuple):
    path: Path
    line: int
    column: int

    def __str__(self) -> str:
        return f"{shown(self.path)}:{self.line}:{self.column}"


class Problems:
    """Collects faults, one for each place, so that a run reports them all.

    A remark tells of something that may surprise the user, but stops nothing.
    """

    def __init__(self) -> None:
        self._found: dict[Place, str] = {}
        self._remarks: set[tuple[Place, str]] = set()

    @property
    def remarks(self) -> tuple[str, ...]:
        return tuple(f"{at}: note: {text}" for at, text in sorted(self._remarks))

    def remark(self, place: Place, message: str) -> None:
        self._remarks.add((place, message))

    def add(self, place: Place, message: str) -> None:
        self._found.setdefault(place, message)
        if len(self._found) >= MOST_COUNTED:
            raise self.error()

    def hint(self, word: str, choices: Iterable[str]) -> str:
        """As `did_you_mean`, but spares the search for faults that are only counted."""
        return did_you_mean(word, choices) if len(self._found) < 5 * MOST_SHOWN else ""

    def raise_any(self) -> None:
        if self._found:
            raise self.error()

    def error(self) -> InputError:
        lines = [f"{place}: {text}" for place, text in sorted(self._found.items())]
        if len(lines) > MOST_SHOWN:
            at_least = "at least " if len(lines) >= MOST_COUNTED else ""
            lines[MOST_SHOWN:] = [
                f"and {at_least}{len(lines) - MOST_SHOWN} more errors"
            ]
        return InputError("\n".join(lines))


def shown(path: Path) -> str:
    """A path as the user would type it."""
    whole = Path(os.path.abspath(path))
    inside = whole.is_relative_to(Path.cwd())
    return str(whole.relative_to(Path.cwd()) if inside else whole)


def quoted(value: object) -> str:
    """A user's value, on one line and short enough for a message."""
    text = repr(value)
    return text if len(text) <= 70 else text[:67] + "..."


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    by_lower_case = {choice.lower(): choice for choice in choices}
    nearest = difflib.get_close_matches(
        word[:128].lower(), by_lower_case, 1, cutoff=0.5
    )
    return f"; did you mean {by_lower_case[nearest[0]]!r}?" if nearest else ""
