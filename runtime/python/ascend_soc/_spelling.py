# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""CANN's name for a SoC that is not on record."""

from __future__ import annotations

from ._key import _key
from ._tables import _SEPARATORS, _SLICE_MARKER


def _spelt(name: str, pattern: str) -> str:
    """CANN's spelling of a name that fits a pattern. Its end stays as it was given."""
    import re

    start = re.split("[#?]", pattern)[0]
    length = len(_key(pattern)) - len(_key(start))
    gap = f"[{_SEPARATORS}]*"
    chip = re.split(f"(?i){_SLICE_MARKER}{gap}[0-9]", name)[0].strip()
    letters = re.findall(f"{gap}[^{_SEPARATORS}]", chip)  # each with its separator
    end = "".join(letters[len(letters) - length :])
    if start.endswith(tuple(_SEPARATORS)):
        end = end.lstrip(_SEPARATORS)
    return start + end.replace(" ", "_")
