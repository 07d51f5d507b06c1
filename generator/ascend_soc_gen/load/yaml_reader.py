"""Reads a strict subset of YAML, and remembers where everything stood.

What two YAML readers could read differently is refused rather than guessed.
"""

import re
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ..support.errors import Place, Problems, quoted

MAX_DEPTH = 16
MAX_VALUES = 250_000
MAX_TEXT = 4096
# PyYAML can be built without libyaml, and is then only slower.
LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_WORDS = {
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
    **dict.fromkeys(["null", "Null", "NULL", "~", ""], None),
}
_WHOLE_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]")
_RESOLVER: Any = yaml.resolver.Resolver()
_MISREADINGS = {
    "int": "is ambiguous: YAML reads it as a number; write a number with plain "
    "digits and no leading zero, and text in quotes",
    "float": "is a decimal number; write a whole number, or put it in quotes",
    "bool": "is ambiguous in YAML; write true or false, or text in quotes",
    "timestamp": "is a date to YAML; write text in quotes",
}
_STRAYS = {
    "\t": "a tab, where YAML needs spaces,",
    "\xa0": "a no-break space",
    "\u3000": "a full-width space",
    "\uff1a": "a full-width colon",
    "```": "a Markdown fence",
}


class Mapping(dict[str, Any]):
    """A YAML mapping; `place` is where it starts, `at[key]` where a key does."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.at: dict[str, Place] = {}

    def located(self, key: str) -> list[tuple[Any, Place]]:
        """The items of the list under `key`, if any, each with its place."""
        return list(zip(self[key], self[key].at, strict=True)) if key in self else []


class Sequence(list[Any]):
    """A YAML list; `at[index]` is where an item starts."""

    def __init__(self) -> None:
        self.at: list[Place] = []


class Block(str):
    """Text after `|`. Its lines are those of the file, from `first_line` on."""

    first_line: int


class Ambiguous(NamedTuple):
    """Stands in for a value such as 035 or 2.0. No schema accepts it."""

    cause: str


def is_plain_text(text: str) -> bool:
    """Whether every YAML reader takes these characters, unquoted, for text."""
    return _implicit_type(text) == "str"


def parse(text: str, path: Path, problems: Problems) -> Mapping | None:
    """The file's mapping, or None where a fault leaves nothing to go on with."""
    try:
        return _Reader(text, path, problems).document()
    except _Unreadable as error:
        place, cause = error.args
        problems.add(place, cause + _stray_character(text, place))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        assert mark is not None
        cause = f"{error.problem} {error.context or ''}".strip()
        place = Place(path, mark.line + 1, mark.column + 1)
        problems.add(place, cause + _stray_character(text, place))
    except yaml.reader.ReaderError as error:
        line = text.partition(chr(error.character))[0].count("\n") + 1
        problems.add(Place(path, line, 1), f"this is not text: {error.reason}")
    return None


class _Unreadable(Exception):
    """A fault that ends the reading of a file; its arguments are place and cause."""


def _stray_character(text: str, place: Place) -> str:
    """Names what an editor or a paste left at a fault, since it is hard to see."""
    # The scanner often stumbles only on the line after.
    lines = "".join(text.split("\n")[max(place.line - 2, 0) : place.line])
    found = (name for stray, name in _STRAYS.items() if stray in lines)
    return next((f"; there is {name} here" for name in found), "")


def _unquoted(text: str) -> Any:
    """The value of a text that has no quotes."""
    if text in _WORDS:
        return _WORDS[text]
    if _WHOLE_NUMBER.fullmatch(text):
        return int(text)
    if cause := _MISREADINGS.get(_implicit_type(text)):
        return Ambiguous(f"{quoted(text)} {cause}")
    return text


def _implicit_type(text: str) -> str:
    tag: str = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))
    return tag.rpartition(":")[2]


class _Reader:
    def __init__(self, text: str, path: Path, problems: Problems) -> None:
        self.events = iter(LOADER(text).get_event, None)
        self.path = path
        self.problems = problems
        self.count = 0

    def document(self) -> Mapping:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            raise _Unreadable(Place(self.path, 1, 1), "the file is empty")
        event = next(self.events)
        root = self.value(event, depth=0)
        if not isinstance(root, Mapping):
            raise _Unreadable(self.place(event), "expected lines of `key: value`")
        next(self.events)
        if not isinstance(event := next(self.events), yaml.StreamEndEvent):
            cause = "a second document starts here; a file holds only one"
            raise _Unreadable(self.place(event), cause)
        return root

    def place(self, event: Any) -> Place:
        mark = event.start_mark
        return Place(self.path, mark.line + 1, mark.column + 1)

    def value(self, event: Any, depth: int) -> Any:
        self.count += 1
        if self.count > MAX_VALUES:
            cause = f"the file has over {MAX_VALUES} values"
            raise _Unreadable(self.place(event), cause)
        self.refuse_extras(event)
        if isinstance(event, yaml.ScalarEvent) and event.style == "|":
            block = Block(self.text(event))
            block.first_line = self.place(event).line + 1
            return block
        if isinstance(event, yaml.ScalarEvent):
            return self.text(event) if event.style else _unquoted(self.text(event))
        if depth >= MAX_DEPTH:
            raise _Unreadable(self.place(event), f"nested over {MAX_DEPTH} levels deep")
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(self.place(event), depth + 1)
        items = Sequence()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.value(event, depth + 1))
            items.at.append(self.place(event))
        return items

    def mapping(self, place: Place, depth: int) -> Mapping:
        mapping = Mapping(place)
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            self.refuse_extras(event)
            place = self.place(event)
            if not isinstance(event, yaml.ScalarEvent):
                raise _Unreadable(place, "a key must be a word, not a list or mapping")
            key, value = self.text(event), self.value(next(self.events), depth)
            if key in mapping:
                cause = f"duplicate key {quoted(key)}; it is also on line"
                self.problems.add(place, f"{cause} {mapping.at[key].line}")
            else:
                mapping[key], mapping.at[key] = value, place
        return mapping

    def refuse_extras(self, event: Any) -> None:
        if event.anchor is not None:
            cause = "YAML anchors and aliases are not allowed; write the value out"
            raise _Unreadable(self.place(event), cause)
        if event.tag is not None:
            raise _Unreadable(self.place(event), "YAML tags are not allowed")

    def text(self, event: Any) -> str:
        text: str = event.value
        if len(text) > MAX_TEXT:
            cause = f"the text is over {MAX_TEXT} characters long"
            raise _Unreadable(self.place(event), cause)
        if not text.isprintable() and (control := _CONTROL.search(text)):
            cause = f"the text holds the control character {control[0]!r}"
            self.problems.add(self.place(event), cause)
        return text
