"""Builds the name table from every spelling in the specs."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..model import names as rules
from ..model.names import Ambiguity, Names, Pattern, Spelling, folded, key_of
from ..model.records import Record
from ..support.errors import Place, Problems, quoted
from .references import name_hint, named
from .registry import Registry
from .yaml_reader import Mapping

_SPELLING_LISTS = ("former_names", "aliases", "products")
Readings = dict[str | None, Record]  # by kind


class _Claim(NamedTuple):
    text: str
    record: Record
    place: Place
    is_product: bool


def build(naming: Mapping, registry: Registry, problems: Problems) -> Names:
    prefixes = _prefixes(naming, registry)
    marker = naming["slice_marker"].lower()
    declared = {key_of(entry["name"], prefixes): entry for entry in naming["ambiguous"]}

    claims: dict[str, list[_Claim]] = defaultdict(list)
    for claim in _claims(registry):
        key, text = key_of(claim.text, prefixes), quoted(claim.text)
        if folded(claim.text) in ("", naming["prefix"].lower()):
            problems.add(claim.place, f"{text} is empty as a name")
        elif rules.is_sliced(key, marker):
            problems.add(claim.place, f"{text} reads as a virtual slice")
        elif not key:
            problems.remark(claim.place, f"{text} is only a prefix, so it is no name")
        else:
            claims[key].append(claim)
    for key, claim in _short_products(naming, claims, registry, prefixes):
        if key not in declared and not rules.is_sliced(key, marker):
            claims.setdefault(key, [claim])

    spellings, ambiguities = [], []
    for key in sorted(claims.keys() | declared.keys()):
        if entry := declared.get(key):
            readings = _declared_readings(entry, claims[key], registry, problems)
            text, is_product = entry["name"], False
            ambiguities.append(_ambiguity(key, readings))
        else:
            readings, winners = _readings(key, claims[key], registry, problems)
            text, is_product = winners[0].text, all(it.is_product for it in winners)
        for kind, record in readings.items():
            spellings.append(Spelling(key, kind, "found", record, text, is_product))
        if entry:
            spellings.append(Spelling(key, None, "ambiguous", None, text))
    problems.raise_any()
    return Names(
        prefix=naming["prefix"],
        prefixes=prefixes,
        slice_marker=marker,
        slice_kinds={
            key: it["slice_kind"] for key, it in declared.items() if "slice_kind" in it
        },
        spellings=tuple(spellings),
        ambiguities=tuple(ambiguities),
        patterns=_patterns(registry, naming["prefix"], problems),
    )


def _prefixes(naming: Mapping, registry: Registry) -> tuple[tuple[str, ...], ...]:
    """The middle prefixes came later, so they give way to a user's name with one."""
    leading = tuple(map(folded, naming.get("leading_prefixes", ())))
    middle = [tuple(map(folded, group)) for group in naming.get("middle_prefixes", ())]
    last = tuple(map(folded, [naming["prefix"], *naming.get("other_prefixes", ())]))
    written = [(it.text, it.place) for it in _claims(registry)]
    written += [(it.text, it.place) for it in registry.listed if it.key == "shapes"]
    for text, place in written:
        if not registry.claims.is_users(place):
            continue
        key = key_of(text, [leading, last])
        for group in [group for group in middle if key.startswith(group)]:
            middle.remove(group)
            cause = f"in the database, the start of {quoted(text)} is a prefix"
            registry.claims.overrule(place, cause)
    return tuple(group for group in [leading, *middle, last] if group)


def _claims(registry: Registry) -> Iterator[_Claim]:
    """Families come first, since a SoC may be named like its own family."""
    for record_type, records in [("family", registry.families), ("soc", registry.socs)]:
        for record in records.values():
            yield _Claim(str(record), record, record.place, False)
        for key, text, owner, place in registry.listed:
            if key in _SPELLING_LISTS and owner.record_type == record_type:
                yield _Claim(text, registry.current(owner), place, key == "products")


def _short_products(
    naming: Mapping,
    claims: dict[str, list[_Claim]],
    registry: Registry,
    prefixes: tuple[tuple[str, ...], ...],
) -> list[tuple[str, _Claim]]:
    """Each product without the word that products start with; the user's first."""
    word = naming.get("product_prefix", "")
    short = []
    for claim in itertools.chain(*claims.values()):
        if word and claim.is_product and claim.text.lower().startswith(word.lower()):
            text = claim.text[len(word) :].strip(rules.SEPARATORS)
            if (key := key_of(text, prefixes)) and not key.isdecimal():
                short.append((key, claim._replace(text=text)))
    return sorted(short, key=lambda it: not registry.claims.is_users(it[1].place))


def _readings(
    key: str, claims: list[_Claim], registry: Registry, problems: Problems
) -> tuple[Readings, list[_Claim]]:
    """What a key that is not declared ambiguous means, and the claims that count."""
    if users := [it for it in claims if registry.claims.is_users(it.place)]:
        mine = users[0].record
        for claim in claims:
            if claim not in users and claim.record not in (it.record for it in users):
                if _is_family_of(claim.record, mine):
                    users.insert(0, claim)
                    continue
                cause = f"in the database, {quoted(claim.text)} is {claim.record.label}"
                registry.claims.overrule(users[0].place, cause)
        claims = users
    owner = claims[0].record
    readings: Readings = {None: owner}
    for claim in claims:
        if claim.record in readings.values():
            continue
        if len(readings) == 1 and _is_family_of(owner, claim.record):
            readings = {"family": owner, None: claim.record}
        else:
            _refuse(claim, owner, key, problems)
    return readings, claims


def _is_family_of(family: Record, soc: Record) -> bool:
    return soc.record_type == "soc" and family == soc["family"]


def _refuse(claim: _Claim, owner: Record, key: str, problems: Problems) -> None:
    cause = f"{claim.record.label} has a spelling of {owner.label} ({owner.place})"
    remedy = "change one, or declare it ambiguous in naming.yaml"
    problems.add(claim.place, f"{cause}: both read as {quoted(key)}; {remedy}")


def _declared_readings(
    entry: Mapping, claims: list[_Claim], registry: Registry, problems: Problems
) -> Readings:
    readings: Readings = {}
    for kind in rules.KINDS:
        [(what, name)] = entry[kind].items()
        records = registry.socs if what == "soc" else registry.families
        if not (record := named(name, records)):
            hint = name_hint(name, records, problems)
            problems.add(entry.at[kind], f"unknown {what} {name!r}{hint}")
            raise problems.error()
        readings[kind] = record
    for claim in claims:
        if claim.record not in readings.values():
            _refuse(claim, readings["soc"], entry["name"], problems)
        elif claim.place != claim.record.place and registry.claims.is_users(
            claim.place
        ):
            cause = f"{quoted(claim.text)} has two meanings, so this does nothing"
            remedy = "list it under `aliases` of an enum's member, for an enum file"
            problems.remark(claim.place, f"{cause}; {remedy}")
    return readings


def _ambiguity(key: str, readings: Readings) -> Ambiguity:
    def described(record: Record) -> str:
        of_family = (
            f" of family {record['family']}" if record.record_type == "soc" else ""
        )
        generation = record.values.get("generation")
        return record.label + of_family + (f" ({generation})" if generation else "")

    def remedy(record: Record) -> str:
        ways = [f"set ASCEND_SOC_KIND={it}" for it in kinds[record] if it != "chip"][:1]
        if plain := next(itertools.chain(record.aliases, record.socs), None):
            ways.append(f"write a name such as {plain}")
        return f"for {described(record)}, {' or '.join(ways) or 'write another name'}"

    kinds = defaultdict(list)
    for kind, record in readings.items():
        kinds[record].append(str(kind))
    meanings = [f"{described(it)} with kind {' or '.join(kinds[it])}" for it in kinds]
    advice = f"has two meanings: {'; '.join(map(remedy, kinds))}"
    families = tuple(dict.fromkeys(str(record["family"]) for record in kinds))
    return Ambiguity(key, f"it is {', and '.join(meanings)}", advice, families)


def _patterns(
    registry: Registry, prefix: str, problems: Problems
) -> tuple[Pattern, ...]:
    """A user's patterns come first, so that they win."""
    is_users = registry.claims.is_users
    listed = [it for it in registry.listed if it.key == "shapes"]
    listed.sort(key=lambda it: not is_users(it.place))
    places: dict[Pattern, Place] = {}
    for _, written, owner, place in listed:
        family = registry.current(owner)
        for text in [written.removesuffix("[X]"), written.replace("[X]", "X")]:
            for other, first in places.items():
                if other.family == family or not rules.overlap(text, other.pattern):
                    continue
                if is_users(first) != is_users(place):
                    cause = f"in the database, {family.label} has the pattern {written}"
                    registry.claims.overrule(first, cause)
                else:
                    cause = f"overlaps {other.pattern} of family {other.family}"
                    problems.add(place, f"pattern {written} {cause}")
            places.setdefault(
                Pattern(text, family, _spelt(text, family, prefix)), place
            )
    return tuple(places)


def _spelt(pattern: str, family: Record, prefix: str) -> str:
    """A pattern as CANN would spell it, with the separator that its names have."""
    key_start = re.split("[NX]", pattern)[0]
    start = _as_cann_spells(key_start, family, prefix)
    following = (
        it.name[len(start) :] for it in family.socs if it.name.startswith(start)
    )
    separator = next(following, "")[:1]
    rest = pattern.removeprefix(key_start).replace("N", "#").replace("X", "?")
    return start + (separator if rest and separator in rules.SEPARATORS else "") + rest


def _as_cann_spells(start: str, family: Record, prefix: str) -> str:
    """The start of a key as the names on record of its family write it."""
    best = prefix if family.name.startswith(prefix) else ""
    known = ""
    for name in map(str, (family, *family.socs, *family.former_names)):
        for end in range(len(name), 0, -1):
            key = rules.simple_key(name[:end], prefix)
            if len(key) >= len(known) and start.startswith(key):
                best, known = name[:end].rstrip(rules.SEPARATORS), key
                break
        if known == start:
            break
    return best + start[len(known) :].upper()
