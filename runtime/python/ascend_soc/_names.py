# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""From a name or a code to its record."""

from __future__ import annotations

from ._key import _fits, _key, _key_and_template
from ._records import Family, Soc, Spec, UnknownNameError, _Name
from ._tables import (
    _AMBIGUOUS,
    _BY_KIND,
    _LONGEST_NAME,
    _OTHER_NAMES,
    _PATTERNS,
    _SEVERAL_FAMILIES,
    _SLICE_KINDS,
    _TORCH_NPU_CODES,
    _UNSUPPORTED,
)

_KINDS = ("soc", "family", "chip")
# These two are filled as they are needed.
_BY_KEY: dict[str, tuple[str, _Name | None]] = {}
_BY_OWN_NAME: dict[str | None, dict[str, Spec]] = {kind: {} for kind in (None, *_KINDS)}


class AmbiguousNameError(ValueError):
    """The text has several meanings; `kind` chooses one."""


class UnsupportedNameError(ValueError):
    """The text names a chip of a family that this file leaves out."""


def resolve(text: str, kind: str | None = None) -> Spec:
    """The record for any spelling of a SoC or family.

    `kind` settles an ambiguous name by where it came from: "soc" (CANN, ACL,
    torch_npu), "family" (operator builds) or "chip" (npu-smi, DCMI).
    """
    try:
        if type(text) is str:
            return _BY_OWN_NAME[kind][text]
    except (KeyError, TypeError):
        pass
    if kind is not None:
        _check_kind(kind)
    if not isinstance(text, str):
        raise TypeError(f"a name is text, not {text!r}")
    if isinstance(text, _Name):
        return text.spec
    found = _look_up(text, kind)
    if found.value == text:
        _BY_OWN_NAME[kind][found.value] = found.spec
    return found.spec


def from_torch_npu_code(code: int) -> Spec:
    """The record for a number from `torch_npu.npu.get_soc_version()`."""
    if code not in _TORCH_NPU_CODES:
        raise _unknown(f"torch_npu code {code!r}", code, ())
    return _supported(_TORCH_NPU_CODES[code], f"torch_npu code {code}").spec


def from_dcmi(chip: str, npu: str | None = None) -> Spec:
    """The record for the chip name and the NPU name that DCMI gives apart."""
    spec, npu = resolve(chip, "chip"), (npu or "").strip()
    if spec.soc or not npu[:1].isdigit():
        return spec
    _, found = _by_key().get(_key(chip.strip() + npu), ("", None))
    return found.spec if found and found.spec.family is spec.family else spec


def is_slice(text: str) -> bool:
    """Whether a name is a virtual slice's, which has less than its record says."""
    _, template = _key_and_template(text)
    return bool(template) and _is_known(text)


def _check_kind(kind: str) -> None:
    if kind not in _KINDS:
        raise ValueError(f"kind is one of {', '.join(_KINDS)}, not {kind!r}")


def _look_up(text: str, kind: str | None) -> _Name:
    key, template = _key_and_template(text)
    if template:
        kind = _SLICE_KINDS.get(key, kind)
    readings = " ".join(_AMBIGUOUS.get(key, ()))
    if (key, kind) in _BY_KIND:
        return _supported(_BY_KIND[key, kind], f"{text!r} with kind {kind}", readings)
    if readings:
        raise AmbiguousNameError(f"{text!r} is ambiguous: {readings}")
    if key in _by_key():
        return _supported(_BY_KEY[key][1], repr(text))
    if pattern := _unlisted_pattern(key):
        return _supported(_PATTERNS[pattern], repr(text))
    has_odd_space = any(it.isspace() and not it.isascii() for it in text[:80])
    odd = ", which has a no-break or full-width space" if has_odd_space else ""
    raise _unknown(f"SoC name {text[:80]!r}{odd}", key, _nearest(text))


def _unknown(what: str, key: object, nearest: tuple[str, ...]) -> UnknownNameError:
    hint = f"; the nearest are {', '.join(nearest)}" if nearest else ""
    if families := tuple(_SEVERAL_FAMILIES.get(key, ())):
        hint = f": it stands for several families, {' and '.join(families)}"
    error = UnknownNameError(f"unknown {what}{hint}")
    error.nearest, error.families = nearest, families
    return error


def _families_of(text: str) -> list[Family]:
    """The family of a name of kind family, or the several that it stands for."""
    try:
        return [resolve(text, "family").family]
    except UnknownNameError as error:
        if not error.families:
            raise
        return list(error.families)


def _is_known(text: str) -> bool:
    key = _key(text)
    return key in _by_key() or key in _AMBIGUOUS or bool(_unlisted_pattern(key))


def _by_key() -> dict[str, tuple[str, _Name | None]]:
    """For each key, a spelling and what it means."""
    if not _BY_KEY:
        # Later ones win: a SoC over the family of its name, and a user's over ours.
        rows = [*Family.__members__.items(), *Soc.__members__.items()]
        named = [(it.value if name == it.name else name, it) for name, it in rows]
        named += [(name, it) for it in _OTHER_NAMES for name in _OTHER_NAMES[it]]
        found = {_key(name): (name, member) for name, member in named}
        _BY_KEY.update({**found, **dict.fromkeys(_UNSUPPORTED, ("", None))})
    return _BY_KEY


def _unlisted_pattern(key: str) -> str | None:
    """The first name pattern that a key fits, unless the key is on record."""
    if key in _by_key() or key in _AMBIGUOUS:
        return None
    return next((pattern for pattern in _PATTERNS if _fits(key, pattern)), None)


def _nearest(text: str) -> tuple[str, ...]:
    """Similar names. If it has a name inside, only that and closer ones before it."""
    import difflib  # only now, since it would slow down every program's start

    def likeness(key: str) -> float:
        return difflib.SequenceMatcher(None, key, _key(text)).ratio()

    spellings = {key: name for key, (name, member) in _by_key().items() if member}
    close = difflib.get_close_matches(_key(text), spellings)
    if not (inside := _longest_name_in(text)):
        return tuple(spellings[key] for key in close)
    least = max(0.85, likeness(_key(inside)))
    closer = [spellings[key] for key in close if likeness(key) > least]
    return (*closer[:2], spellings.get(_key(inside), inside))


def _longest_name_in(text: str) -> str | None:
    """A word ends where Chinese starts, since no space comes before that."""
    spaced = ""
    for letter in text[:_LONGEST_NAME]:
        spaced += " " if letter.isascii() != spaced[-1:].isascii() else ""
        spaced += letter if letter.isalnum() or letter in "-_" else " "
    words = spaced.split()
    for count in range(min(len(words), 6), 0, -1):
        for start in range(len(words) - count + 1):
            if _is_known(run := " ".join(words[start : start + count])):
                return run
    return None


def _supported(name: _Name | None, what: str, readings: str = "") -> _Name:
    if name is None:
        cause = f"{what} is unsupported: this file has only {', '.join(Family)}"
        raise UnsupportedNameError(f"{cause}; {readings}" if readings else cause)
    return name
