"""POSIX shell."""

import re
from collections.abc import Iterable

from .base import WIDEST, Printable, plain
from .variables import VariableLanguage


class Shell(VariableLanguage):
    name = "shell"

    @staticmethod
    def literal(value: Printable) -> str:
        text = plain(value)
        return text if re.fullmatch(r"[A-Za-z0-9_.:-]+", text) else Shell.quoted(text)

    @staticmethod
    def quoted(text: str) -> str:
        return "'" + text.replace("'", "'\\''") + "'"

    def list_text(self, items: tuple[str, ...]) -> str:
        return "\n".join(items)

    def survives_in_list(self, item: str) -> bool:
        return "\n" not in item

    def word(self, text: str) -> str:
        """Text for a place where the shell would take a bare keyword for one."""
        keywords = ("esac", "in", "do", "done", "then", "fi", "else", "elif")
        return f"'{text}'" if text in keywords else self.literal(text)

    def any_word(self, texts: Iterable[str]) -> str:
        return " | ".join(map(self.word, texts))

    def branch(self, texts: Iterable[str], action: str) -> str:
        """A branch of a `case`, to stand after four spaces."""
        patterns = " | \\\n      ".join(self.wrap(map(self.word, texts), 100, " | "))
        last_line = f"    {patterns}) {action} ;;".rpartition("\n")[2]
        gap = " " if len(last_line) <= WIDEST else "\n      "
        return f"{patterns}){gap}{action} ;;"
