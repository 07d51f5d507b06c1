"""HTML and SVG, for the catalogue and for users' templates."""

from .base import Language, Printable, plain


class Html(Language):
    name = "html"

    @staticmethod
    def literal(value: Printable) -> str:
        """Text for an element or a quoted attribute."""
        import html  # only here, since it loads a large table of entities

        return html.escape(plain(value))
