"""HTML and SVG, for the catalogue and for users' templates."""

import html

from .base import Language, Printable, plain


class Html(Language):
    name = "html"

    @staticmethod
    def literal(value: Printable) -> str:
        """Text for an element or a quoted attribute."""
        return html.escape(plain(value))
