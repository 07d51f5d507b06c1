"""Markdown, for the generated pages and for users' templates."""

import re

from .base import Language, Printable, plain

_MARKUP = r"[\\`*\[\]<>|&~$#]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])"


class Markdown(Language):
    name = "markdown"

    @staticmethod
    def literal(value: Printable) -> str:
        """Text for a paragraph or a table cell."""
        return re.sub(_MARKUP, r"\\\g<0>", plain(value)).replace("\n", "<br>")
