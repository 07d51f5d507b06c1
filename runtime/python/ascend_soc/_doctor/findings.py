# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""What a check finds. A false alarm, or false comfort, is worse than silence."""

from __future__ import annotations

from typing import NamedTuple

from .chips import Chips

PROBLEM, NOT_CHECKED, PASSED = "problem", "not checked", "passed"


class Finding(NamedTuple):
    status: str
    message: str


def no_chip(chips: Chips) -> Finding:
    if chips.has_unknown:
        return Finding(NOT_CHECKED, "This ascend-soc does not know the chip.")
    return Finding(NOT_CHECKED, "There is no chip to check for.")


def unreadable(error: OSError) -> Finding:
    return Finding(NOT_CHECKED, f"Cannot read {error.filename}: {error.strerror}.")


def only_family(family: str) -> Finding:
    return Finding(NOT_CHECKED, f"Only the family {family} is known, not the SoC.")


def worst(findings: list[Finding]) -> Finding:
    """The worst status, with every message in that order."""
    order = [PROBLEM, NOT_CHECKED, PASSED]
    ranked = sorted(dict.fromkeys(findings), key=lambda it: order.index(it.status))
    return Finding(ranked[0].status, " ".join(it.message for it in ranked))


def for_machine(findings: list[Finding], chips: Chips) -> Finding:
    """One finding from those for each kind of chip."""
    if chips.has_unknown:
        findings = [*findings, Finding(NOT_CHECKED, "One kind of chip is unknown.")]
    status, message = worst(findings)
    if status == PROBLEM and any(it.status != PROBLEM for it in findings):
        message += " The problem does not matter if you use only the other chips."
    return Finding(status, message)
