"""Hand-written code. It is copied or included as text, and Jinja never parses it."""

import re
from pathlib import Path

from jinja2.loaders import split_template_path

from ..support.text_files import read_text

# As long as a banner, so that a line of the copy has the number of the line to edit.
_PLACE_OF_BANNER = re.compile(
    r"\A(#|//) Edit this file, and not its copy in generated/\.\r?\n"
    r"\1 In the copy, a banner takes the place of these two lines\."
)


def copied(path: Path, head: str) -> bytes:
    return _PLACE_OF_BANNER.sub(lambda _: head, read_text(path)).encode()


def included(folder: Path, name: str) -> str:
    """A file's text, without its last line end. The name cannot leave the folder."""
    return read_text(folder.joinpath(*split_template_path(name))).rstrip()
