"""The name table that every language's resolver follows."""

import itertools
import re
import string
from collections import defaultdict

from ..model.records import Ambiguity, Names, Record, Shape, Spelling
from ..support.errors import Place, Problems, quoted
from .catalogue import Catalogue
from .entries import name_hint
from .yaml_reader import Mapping

KINDS = ("soc", "family", "chip")
MAX_TEXT = 512  # longer text is no name, in any language
_FOLD = str.maketrans(string.ascii_uppercase, string.ascii_lowercase, "-_ ")
_SHAPE_CLASSES = {"N": string.digits, "X": string.digits + string.ascii_lowercase}


def key_of(text: str, prefix: str) -> str:
    """What is left of a name without the things that do not matter."""
    return text.strip(string.whitespace).translate(_FOLD).removeprefix(prefix.lower())


def sliced(key: str, marker: str) -> bool:
    """Whether a key ends like a virtual slice's."""
    return bool(re.fullmatch("[0-9][0-9a-z]*", key.partition(marker)[2]))


def overlap(shape: str, other: str) -> bool:
    """Whether some key has both shapes. A key is a shape that only it has."""
    return len(shape) == len(other) and all(
        set(_SHAPE_CLASSES.get(one, one)) & set(_SHAPE_CLASSES.get(two, two))
        for one, two in zip(shape, other, strict=True)
    )


def build(naming: Mapping, catalogue: Catalogue, problems: Problems) -> Names:
    prefix, marker = naming["prefix"], naming["slice_marker"].lower()
    declared = {
        key_of(entry["name"], prefix): _readings(entry, catalogue, problems)
        for entry in naming["ambiguous"]
    }
    claims: dict[str, dict[Record, Place]] = defaultdict(dict)
    for record in [*catalogue.families.values(), *catalogue.socs.values()]:
        for text in [record.name, *record.other_names]:
            place = catalogue.spelling_places.get((record.label, text), record.place)
            key = key_of(text, prefix)
            claims[key].setdefault(record, place)
            if not key or sliced(key, marker):
                cause = "reads as a virtual slice" if key else "is empty as a name"
                problems.add(place, f"{quoted(text)} {cause}")

    spellings = []
    for key in sorted(claims.keys() | declared.keys()):
        readings = declared.get(key) or _undeclared_readings(list(claims[key]))
        for record, place in claims[key].items():
            if record not in readings.values():
                owner = next(iter(readings.values()))
                cause = (
                    f"{record.label} has a spelling of {owner.label} ({owner.place})"
                )
                remedy = "change one, or declare it ambiguous in naming.yaml"
                problems.add(place, f"{cause}: both read as {quoted(key)}; {remedy}")
        spellings += [Spelling(key, kind, "found", it) for kind, it in readings.items()]
        if key in declared:
            spellings.append(Spelling(key, None, "ambiguous", None))
    problems.raise_any()
    ambiguities = [_ambiguity(key, declared[key], catalogue) for key in declared]
    shapes = _shapes(catalogue, problems)
    return Names(prefix, marker, tuple(spellings), tuple(ambiguities), shapes)


def _undeclared_readings(claimants: list[Record]) -> dict[str | None, Record]:
    """A SoC may be named like its own family; any other second claimant is left out."""
    first = claimants[0]
    for soc in claimants[1:]:
        if first.kind == "family" and soc.kind == "soc" and soc["family"] == first.name:
            return {"family": first, None: soc}
    return {None: first}


def _readings(
    entry: Mapping, catalogue: Catalogue, problems: Problems
) -> dict[str | None, Record]:
    readings: dict[str | None, Record] = {}
    for kind in KINDS:
        [(what, name)] = entry[kind].items()
        records = catalogue.socs if what == "soc" else catalogue.families
        if name not in records:
            hint = name_hint(name, records, problems)
            problems.add(entry.at[kind], f"unknown {what} {name!r}{hint}")
            raise problems.error()
        readings[kind] = records[name]
    return readings


def _ambiguity(
    key: str, readings: dict[str | None, Record], catalogue: Catalogue
) -> Ambiguity:
    def described(record: Record) -> str:
        of_family = f" of family {record['family']}" * (record.kind == "soc")
        generation = record.values.get("generation")
        return record.label + of_family + (f" ({generation})" if generation else "")

    def remedy(record: Record) -> str:
        socs = (soc for soc in catalogue.socs.values() if soc["family"] == record.name)
        plain = next(itertools.chain(record.aliases, socs), None)
        return f"if you mean {described(record)}, write a name such as {plain}"

    kinds = defaultdict(list)
    for kind, record in readings.items():
        kinds[record].append(str(kind))
    meanings = [f"{described(it)} with kind {' or '.join(kinds[it])}" for it in kinds]
    chosen, *others = kinds
    advice = "; ".join([f"is read as {described(chosen)}", *map(remedy, others)])
    return Ambiguity(key, f"it is {', and '.join(meanings)}", advice)


def _shapes(catalogue: Catalogue, problems: Problems) -> tuple[Shape, ...]:
    shapes: list[Shape] = []
    for family in catalogue.families.values():
        for written in family.shapes:
            patterns = [written.removesuffix("[X]"), written.replace("[X]", "X")]
            for pattern in dict.fromkeys(patterns):
                for other, owner in shapes:
                    if owner is not family and overlap(pattern, other):
                        place = catalogue.spelling_places[family.label, written]
                        cause = f"shape {written} overlaps {other} of family {owner}"
                        problems.add(place, cause)
                shapes.append(Shape(pattern, family))
    return tuple(shapes)
