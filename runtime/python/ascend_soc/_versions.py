# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""The order of versions. CANN and the driver have another than Python packages."""

from __future__ import annotations

import re

_LEADING_NUMBERS = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,9}){1,2}(?![0-9])")
_RELEASE = re.compile(
    r"""[0-9]+ \. [0-9]+ \.
    (?P<candidate>rc)? (?P<third>[0-9]{1,9}) (?: \. (?P<fourth>[0-9]{1,9}))?
    (?: [._-]? (?P<stage>alpha|beta|rc) [._-]? (?P<number>[0-9]{0,9}))?""",
    re.VERBOSE,
)
_STAGES = ["alpha", "beta", "rc", None]
_PACKAGE_RELEASE = re.compile(
    r"""v? (?P<numbers>[0-9]{1,9} (?:\.[0-9]{1,9})*)
    (?: (?P<stage>a|b|rc) (?P<number>[0-9]{1,9}))?
    (?: \.post (?P<post>[0-9]{1,9}))? (?P<dev>\.dev[0-9]*)? (?:\+.*)?""",
    re.VERBOSE,
)


def is_at_least(version: str, least: str) -> bool:
    own, wanted = version.strip().lower(), least.strip().lower()
    own_numbers, wanted_numbers = _numbers(version), _numbers(least)
    for own_number, wanted_number in zip(own_numbers, wanted_numbers):
        if own_number != wanted_number:
            return own_number > wanted_number
    if own == wanted or re.fullmatch(r"[0-9]+\.[0-9]+", wanted):
        return True
    own_place, wanted_place = _place(own), _place(wanted)
    if own_place and wanted_place:
        return own_place >= wanted_place
    raise ValueError(f"the versions {version} and {least} have no known order")


def _numbers(version: str) -> list[int]:
    """The two or three that it starts with. They order a weekly or test build too."""
    if not (match := _LEADING_NUMBERS.match(version.strip())):
        forms = "9.0, 8.3.RC1, 8.5.0 or 9.0.0-beta.2"
        raise ValueError(f"cannot read the version {version!r}; write it like {forms}")
    return [int(number) for number in match[0].split(".")]


def _place(version: str) -> tuple[int, ...] | None:
    """That of a release among those with the same first two numbers."""
    if not (match := _RELEASE.fullmatch(version)):
        return None
    return (
        not match["candidate"],  # X.Y.RCn is a release of its own, before X.Y.0
        int(match["third"]),
        int(match["fourth"] or 0),
        _STAGES.index(match["stage"]),
        int(match["number"] or 0),
    )


def package_is_at_least(version: str, least: str) -> bool:
    """By PEP 440. It is false for a version that is not in the usual form."""
    own, wanted = _package_place(version), _package_place(least)
    return bool(own and wanted and own >= wanted)


def _package_place(version: str) -> tuple[list[int], int, int, int, bool] | None:
    if not (match := _PACKAGE_RELEASE.fullmatch(version)):
        return None
    numbers = [int(it) for it in re.sub(r"(\.0+)+$", "", match["numbers"]).split(".")]
    stage = ["a", "b", "rc", None].index(match["stage"])
    if match["dev"] and not (match["stage"] or match["post"]):
        stage = -1  # it comes before every pre-release
    number, post = int(match["number"] or 0), int(match["post"] or -1)
    return numbers, stage, number, post, not match["dev"]
