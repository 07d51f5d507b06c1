# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Reads the variables that choose a SoC."""

from __future__ import annotations

import os


def _setting(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def _stated_kind(given: str | None) -> str | None:
    """How to read a setting with two meanings: as the caller or the user says."""
    if given not in (None, "soc", "family"):
        raise ValueError(f"kind is soc or family, not {given!r}")
    stated = given or _setting("ASCEND_SOC_KIND")
    if stated not in ("", "soc", "family"):
        raise RuntimeError(f"ASCEND_SOC_KIND is soc or family, not {stated}")
    return stated or None
