# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Look-ups that answer None where `resolve` raises an error."""

from __future__ import annotations

from ._key import _key
from ._names import _check_kind, _is_known, _unlisted_pattern, resolve
from ._package_facts import FORMER_SOC_NAMES
from ._records import Soc, Spec
from ._spelling import _spelt


def find(text: str | None, kind: str) -> Spec | None:
    """As `resolve`, but None for an unknown name, and for None."""
    _check_kind(kind)
    if text is None or (isinstance(text, str) and not _is_known(text)):
        return None
    return resolve(text, kind)


def cann_spelling(text: str | None, kind: str) -> str | None:
    """A SoC's name with CANN's letter case, prefix and separators.

    A former name stays, since an older CANN knows only that. A SoC need not be on
    record. The answer is None for a family, a product, an unknown name and None.
    """
    spec = find(text, kind)
    if text is None or spec is None:
        return None
    key = _key(text)
    if spec.soc is None:
        pattern = _unlisted_pattern(key)
        return _spelt(text, pattern) if pattern else None
    return next((it for it in _names_of(spec.soc) if _key(it) == key), spec.soc.value)


def _names_of(soc: Soc) -> list[str]:
    """Its name, and those that CANN gave it before."""
    return [soc.value, *FORMER_SOC_NAMES.get(soc.value, ())]
