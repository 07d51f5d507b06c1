# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""The order of the versions of CANN and the driver, which is not PEP 440's."""

from __future__ import annotations

import re
from typing import NamedTuple

_VERSION = re.compile(
    r"""(?P<major>[0-9]{1,9}) \. (?P<minor>[0-9]{1,9})
    (?: \. (?:
        (?P<candidate>rc)? (?P<third>[0-9]{1,9}) (?: \. (?P<fourth>[0-9]{1,9}))?
        (?: [._-]? (?P<stage>alpha|beta|rc) [._-]? (?P<number>[0-9]{0,9}))?
      | (?P<test_build> t[0-9][\w.]* | [\w.]+ \. (?:b|spc)[0-9]+)
    ))?""",
    re.VERBOSE,
)
_STAGES = ["alpha", "beta", "rc", None]


class _Version(NamedTuple):
    series: tuple[int, int]
    place: tuple[int, ...] | None  # in that series, if it is known
    is_only_series: bool


def is_at_least(version: str, least: str) -> bool:
    own, wanted = _read(version), _read(least)
    if own.series != wanted.series or wanted.is_only_series:
        return own.series >= wanted.series
    if own.place and wanted.place:
        return own.place >= wanted.place
    if version.lower() == least.strip().lower():
        return True
    raise ValueError(f"the versions {version} and {least} have no known order")


def _read(text: str) -> _Version:
    if not (match := _VERSION.fullmatch(text.strip().lower())):
        forms = "9.0, 8.3.RC1, 8.5.0 or 9.0.0-beta.2"
        raise ValueError(f"cannot read the version {text!r}; it is none like {forms}")
    series = int(match["major"]), int(match["minor"])
    if not match["third"]:
        return _Version(series, None, is_only_series=not match["test_build"])
    place = (
        not match["candidate"],  # X.Y.RCn is a release of its own, before X.Y.0
        int(match["third"]),
        int(match["fourth"] or 0),
        _STAGES.index(match["stage"]),
        int(match["number"] or 0),
    )
    return _Version(series, place, is_only_series=False)
