# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""How a name becomes a key, and which name pattern a key fits."""

from __future__ import annotations

from ._tables import _LONGEST_NAME, _PREFIXES, _SEPARATORS, _SLICE_MARKER


def _key(name: str) -> str:
    """A name without letter case, separators, prefixes and a slice's template."""
    return _key_and_template(name)[0]


def _key_and_template(name: str) -> tuple[str, str]:
    if len(name) > _LONGEST_NAME:
        return "", ""
    # As bytes, since only the letters and white space of ASCII count.
    folded = name.encode(errors="replace").strip().lower()
    key = folded.translate(None, _SEPARATORS.encode()).decode()
    for group in _PREFIXES:
        for prefix in group:
            if key.startswith(prefix):
                key = key[len(prefix) :]
                break
    chip, marker, rest = key.partition(_SLICE_MARKER)
    is_slice = rest.isascii() and rest[:1].isdigit() and rest.isalnum()
    return (chip, marker + rest) if is_slice else (key, "")


def _fits(key: str, pattern: str) -> bool:
    def fits(letter: str, wanted: str) -> bool:
        if wanted == "#":
            return letter.isdigit()
        return letter.isalnum() if wanted == "?" else letter == wanted

    wanted = _key(pattern)
    return key.isascii() and len(key) == len(wanted) and all(map(fits, key, wanted))
