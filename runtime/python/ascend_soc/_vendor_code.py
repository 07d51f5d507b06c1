# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""Reads chip names and codes in torch_npu's and vllm-ascend's source code.

The doctor and `ascend-soc upstream` both use this. So if the vendor changes a file,
`upstream` fails before the doctor goes blind.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

_CPP_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_ENUMERATOR = re.compile(r"(\w+)(?:\s*=\s*(\S.*))?", re.DOTALL)
_LONGEST_RANGE = 2000


def enumerators(text: str, enum: str) -> dict[str, int]:
    """The members of a C++ enum. It raises ValueError for one that it cannot read."""
    pattern = rf"\benum\s+(?:class\s+)?{enum}\b[^{{;]*\{{([^}}]*)\}}"
    body = re.search(pattern, _CPP_COMMENT.sub("", text))
    numbers: dict[str, int] = {}
    number = -1
    for member in filter(None, map(str.strip, body[1].split(","))) if body else ():
        if not (match := _ENUMERATOR.fullmatch(member)):
            raise ValueError(f"cannot read {member[:70]!r} in enum {enum}")
        name, value = match.groups()
        if value is None:
            number += 1
        elif value in numbers:
            number = numbers[value]
        elif re.fullmatch("-?(0|[1-9][0-9]{0,8}|0x[0-9A-Fa-f]{1,8})", value):
            number = int(value, 0)
        else:
            raise ValueError(f"cannot read the value of {member[:70]!r}")
        numbers[name] = number
    return numbers


def compared_codes(text: str, patterns: Iterable[str]) -> list[range]:
    """The torch_npu codes that Python code tests for, by upstream.yaml's patterns."""
    code = re.sub("#.*", "", text)
    ranges = []
    for match in (it for pattern in patterns for it in re.finditer(pattern, code)):
        groups = {name: it for name, it in match.groupdict().items() if it}
        for first in re.findall("[0-9]+", groups.get("each") or groups["first"]):
            end = int(groups.get("end") or int(groups.get("last", first)) + 1)
            ranges.append(range(int(first), end))
            if end - int(first) > _LONGEST_RANGE:
                raise ValueError(f"the range of codes from {first} on is too long")
    return list(dict.fromkeys(ranges))
