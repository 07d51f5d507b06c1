# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""CANN's name for a SoC that is not on record."""

from __future__ import annotations

from ._key import _key, _key_and_template
from ._tables import _SEPARATORS, _SLICE_MARKER


def _spelt(name: str, pattern: str) -> str:
    """CANN's spelling of a name that fits a pattern. Its end stays as it was given."""
    start = pattern.partition("#")[0].partition("?")[0]
    length = len(_key(pattern)) - len(_key(start))
    chip, (_, template) = name, _key_and_template(name)
    if template:
        chip = name[: name.lower().find(_SLICE_MARKER)]
    letters = [at for at, it in enumerate(chip.rstrip()) if it not in _SEPARATORS]
    end = chip[letters[-length - 1] + 1 : letters[-1] + 1]
    if start.endswith(tuple(_SEPARATORS)):
        end = end.lstrip(_SEPARATORS)
    return start + end.replace(" ", "_")
