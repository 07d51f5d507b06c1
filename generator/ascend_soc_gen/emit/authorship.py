"""Tells from a file's banner who wrote it, and whether a person changed it since."""

import os
import re
import zlib
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote_to_bytes

from . import languages
from .banner import NO_CHECKSUM

_BEFORE_BANNER = re.compile(r'\W*| *"[$\w]+": "')  # a comment sign, or a JSON key
_BLOCK_COMMENT = re.compile(r"(?ms)^ *(/\*.*?\*/|<!--.*?-->)")
_CHECKSUM = r"(File id \w{8}\. Checksum )\w{8}"
_BANNER = (
    r"(?:Code g|G)enerated by ascend-soc from (?P<source>[^\n]{1,4096}?)\. "
    # An output that a user stored with 0.1.0 has no file id.
    r"(?:Do not edit; run `|(?:Do not edit|DO NOT EDIT)\. File id (?P<id>\w{8})\.)"
)


class FoundBanner(NamedTuple):
    source: str  # the config, by its path from the file
    file_id: str | None
    before: str  # the text of the file up to the banner

    @property
    def follows_only_comments(self) -> bool:
        """They have the banner's own sign, since `#include` is no comment."""
        *lines, sign = self.before.lstrip("\ufeff").split("\n")
        starts = tuple(sign.split()[:1])
        rest = _BLOCK_COMMENT.sub("", "\n".join(lines)).splitlines()
        return all(line.lstrip().startswith(starts) for line in rest if line.strip())

    def config_path(self, file: Path) -> Path:
        source = os.fsdecode(unquote_to_bytes(self.source))
        return Path(os.path.normpath(file.parent / source))


def banner_in(content: bytes, own_id: str) -> FoundBanner | None:
    """A file's banner. One that is quoted in a sentence counts only with `own_id`."""
    text = content.decode(errors="replace")
    for match in re.finditer(_wrapped(_BANNER), text):
        before = text[text.rfind("\n", 0, match.start()) + 1 : match.start()]
        if match["id"] == own_id or _BEFORE_BANNER.fullmatch(before):
            return FoundBanner(match["source"], match["id"], text[: match.start()])
    return None


def without_checksum(content: bytes) -> bytes:
    return _checksum_pattern().sub(rb"\g<1>" + NO_CHECKSUM.encode(), content)


def with_checksum(content: bytes) -> bytes:
    checksum = zlib.crc32(without_checksum(content))
    return _checksum_pattern().sub(rb"\g<1>%08x" % checksum, content)


def has_checksum(content: bytes) -> bool:
    return bool(_checksum_pattern().search(content))


def is_as_written(content: bytes) -> bool:
    """Whether a file has a checksum, and has not been changed since it got that."""
    return has_checksum(content) and with_checksum(content) == content


def is_all_ours(content: bytes) -> bool:
    """As `is_as_written`, but git may have changed the line ends."""
    return is_as_written(content) or is_as_written(content.replace(b"\r\n", b"\n"))


def _checksum_pattern() -> re.Pattern[bytes]:
    return re.compile(_wrapped(_CHECKSUM).encode())


def _wrapped(pattern: str) -> str:
    """At any space, a long banner may go on in the next line's comment."""
    signs = sorted({re.escape(it.comment_sign) for it in languages.by_name().values()})
    return pattern.replace(" ", rf"(?: |\r?\n(?:{'|'.join(signs)}) )")
