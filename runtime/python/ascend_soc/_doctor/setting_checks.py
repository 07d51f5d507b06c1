# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether the environment's variables fit the machine."""

from __future__ import annotations

import os
import re

from .._find import find
from .._names import _KINDS
from .._tables import _SETTINGS
from .chips import Chips
from .findings import NO_CHIP, NOT_CHECKED, PASSED, PROBLEM, Finding, worst

_VISIBLE = "ASCEND_RT_VISIBLE_DEVICES"


def setting(chips: Chips) -> Finding:
    values = {variable: os.environ.get(variable, "").strip() for variable in _SETTINGS}
    findings = [_setting(it, values[it], chips) for it in _SETTINGS if values[it]]
    if not findings:
        return Finding(NOT_CHECKED, f"Neither {' nor '.join(_SETTINGS)} is set.")
    return worst(findings)


def _setting(variable: str, name: str, chips: Chips) -> Finding:
    shown = f"{variable}={name[:80]!r}"
    readings = [find(name, kind) for kind in _KINDS]
    families = list(dict.fromkeys(spec.family for spec in readings if spec))
    if fitting := [family for family in families if family in chips.families]:
        return Finding(PASSED, f"{shown} can mean the family {fitting[0]}.")
    if chips.has_unknown:
        return Finding(NOT_CHECKED, f"{shown} may name the unknown chip.")
    if families and not chips.known:
        return NO_CHIP
    cause = f"is of family {' or '.join(families)}" if families else "is no known name"
    names = [chip.cann_name or f"a SoC of {chip.spec.family}" for chip in chips.known]
    return Finding(
        PROBLEM,
        f"{shown} {cause}. Unset it, or set it to {' or '.join(names) or 'a SoC'}. "
        "This does not matter if you build for another machine.",
    )


def visible_devices(chips: Chips) -> Finding:
    value, count = os.environ.get(_VISIBLE), len(chips.devices)
    if value is None:
        return Finding(NOT_CHECKED, f"{_VISIBLE} is not set.")
    if not count:
        return Finding(NOT_CHECKED, "How many chips this machine has is not known.")
    shown = f"{_VISIBLE}={value[:80]!r}"
    items = value.rstrip(",").split(",")
    ids: list[int] = []
    for item in items:
        if not re.fullmatch("[0-9]{1,9}", item) or int(item) >= count:
            break
        ids.append(int(item))
    if not ids:
        cause = "selects no chip"
    elif ids != sorted(set(ids)):
        cause = "is refused, since its ids repeat or do not ascend"
    elif len(ids) < len(items):
        cause = f"is read only up to {items[len(ids)][:20]!r}, so it selects {len(ids)}"
    else:
        return Finding(PASSED, f"{shown} selects {len(ids)} of {count}.")
    return Finding(
        PROBLEM,
        f"{shown} {cause}. Give logic ids, not card ids: here 0 to {count - 1}, in "
        "ascending order and with no spaces. This does not matter if you use no NPU.",
    )
