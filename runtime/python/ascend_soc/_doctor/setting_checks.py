# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Whether the environment's variables fit the machine."""

from __future__ import annotations

import os
import re

from .._find import find
from .._key import _key
from .._names import _KINDS
from .._settings import _setting, _stated_kind
from .._tables import _SETTINGS, _SEVERAL_FAMILIES
from .chips import Chips
from .findings import NOT_CHECKED, PASSED, PROBLEM, Finding, no_chip, worst

_VISIBLE = "ASCEND_RT_VISIBLE_DEVICES"


def setting(chips: Chips) -> Finding:
    try:
        kind = _stated_kind(None)
    except RuntimeError as error:
        return Finding(PROBLEM, f"{error}. Correct it, or unset it.")
    findings = [_of_setting(it, kind, chips) for it in _SETTINGS if _setting(it)]
    if not findings:
        return Finding(NOT_CHECKED, f"Neither {' nor '.join(_SETTINGS)} is set.")
    return worst(findings)


def _of_setting(variable: str, kind: str | None, chips: Chips) -> Finding:
    name = _setting(variable)
    shown = f"{variable}={name[:80]!r}"
    readings = [find(name, it) for it in ([kind] if kind else _KINDS)]
    families = list(dict.fromkeys(spec.family for spec in readings if spec))
    families += _SEVERAL_FAMILIES.get(_key(name), [])
    if fitting := [family for family in families if family in chips.families]:
        return Finding(PASSED, f"{shown} can mean the family {fitting[0]}.")
    if chips.has_unknown:
        return Finding(NOT_CHECKED, f"{shown} may name the unknown chip.")
    if families and not chips.known:
        return no_chip(chips)
    cause = f"is of family {' or '.join(families)}" if families else "is no known name"
    names = [
        (
            _in_case_of(name, it.cann_name)
            if it.cann_name
            else f"a SoC of {it.spec.family}"
        )
        for it in chips.known
    ]
    return Finding(
        PROBLEM,
        f"{shown} {cause}. Unset it, or set it to {' or '.join(names) or 'a SoC'}. "
        "This does not matter if you build for another machine.",
    )


def _in_case_of(written: str, name: str) -> str:
    """Some builds take a name only in the letter case that the user has."""
    if written.islower():
        return name.lower()
    return name.upper() if written.startswith("ASCEND") else name


def visible_devices(chips: Chips) -> Finding:
    value = os.environ.get(_VISIBLE)
    listed = sorted(it.logic_id for it in chips.devices if it.logic_id is not None)
    if value is None:
        return Finding(NOT_CHECKED, f"{_VISIBLE} is not set.")
    if not listed or len(listed) < len(chips.devices):
        return Finding(NOT_CHECKED, "The logic ids of this machine are not known.")
    shown = f"{_VISIBLE}={value[:80]!r}"
    # A chip that npu-smi could not read keeps its id, so the runtime counts it.
    count = listed[-1] + 1
    ids, rest = _as_the_runtime_reads(value, count)
    if not ids:
        cause = "selects no chip"
    elif ids != sorted(set(ids)):
        cause = "is refused, since its ids repeat or do not ascend"
    elif unlisted := [it for it in ids if it not in listed]:
        cause = f"selects chip {unlisted[0]}, which npu-smi does not list"
    elif ids != listed and re.search("[0-9]", rest):
        cause = f"is read only up to {rest[:20]!r}, so it selects {len(ids)}"
    else:
        return Finding(PASSED, f"{shown} selects {len(ids)} of {len(listed)}.")
    return Finding(
        PROBLEM,
        f"{shown} {cause}. Give logic ids, not card ids, in ascending order and with "
        f"no spaces. Here they are {','.join(map(str, listed))}. "
        "This does not matter if you use no NPU.",
    )


def _as_the_runtime_reads(value: str, count: int) -> tuple[list[int], str]:
    """The ids, and the text after them. It stops at an id that is too high."""
    ids: list[int] = []
    while len(ids) < count and (match := re.match("([0-9]{1,9})(,?)", value)):
        if int(match[1]) >= count:
            break
        ids.append(int(match[1]))
        value = value[match.end() :]
        if not match[2]:
            break
    return ids, value
