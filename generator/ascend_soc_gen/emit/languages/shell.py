"""POSIX shell."""

import re
from collections.abc import Iterable

from ...model.enums import Member
from .base import WIDTH, Printable, plain, remembered
from .variables import VariableLanguage

_WILDCARDS = {"N": "${N}", "X": "${X}"}


class Shell(VariableLanguage):
    name = "shell"

    @staticmethod
    @remembered
    def literal(value: Printable) -> str:
        text = plain(value)
        if re.fullmatch(r"[A-Za-z0-9_.:-]+", text):
            return text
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

    @staticmethod
    def answer(member: Member | None) -> str:
        """A command that prints a member's name and value."""
        return f"echo {member.name} {member.value}" if member else ":"

    def branch(self, patterns: Iterable[str], action: str) -> str:
        """A branch of a `case`, to stand after four spaces."""
        text = " | \\\n      ".join(self.case_lines(patterns, 82)) + ")"
        line = f"    {text} {action} ;;".rpartition("\n")[2]
        gap = " " if len(line) <= WIDTH else "\n      "
        return f"{text}{gap}{action} ;;"

    def case_lines(self, patterns: Iterable[str], width: int) -> list[str]:
        """The patterns of one branch of a `case`, in lines of at most this width.

        They need the variables N and X, for a digit and for a letter or digit.
        """
        globs = []
        for start, endings in self.merged(patterns):
            parts = filter(None, re.split("([NX])", start))
            glob = "".join(_WILDCARDS.get(part) or self.word(part) for part in parts)
            globs.append(f"{glob}[{endings}]" if endings else glob)
        return self.wrap(globs, width - len(" | \\"), " | ")
