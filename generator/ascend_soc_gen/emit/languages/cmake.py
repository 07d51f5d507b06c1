"""CMake 3.14 and later."""

import re
from collections.abc import Iterable

from .base import WIDEST, Printable, plain
from .variables import VariableLanguage


class CMake(VariableLanguage):
    name = "cmake"

    @staticmethod
    def literal(value: Printable) -> str:
        body = re.sub(r'["\\$@]', r"\\\g<0>", plain(value))
        return '"' + body.replace("\n", "\\n") + '"'

    def list_text(self, items: tuple[str, ...]) -> str:
        return ";".join(item.replace(";", "\\;") for item in items)

    def any_key(self, keys: Iterable[str]) -> str:
        """A condition on the variable `key`."""
        tests = (f"key STREQUAL {self.literal(key)}" for key in keys)
        return "\n      OR ".join(self.wrap(tests, 100, " OR "))

    def command(self, name: str, arguments: list[str], indent: str) -> str:
        words = [f"{name}({arguments[0]}", *arguments[1:]]
        lines = self.wrap(words, WIDEST - len(f"{indent}    )"))
        return indent + f"\n{indent}    ".join(lines) + ")"

    def result_setting(self, variable: str, value: Printable) -> str:
        """A set() for the caller. A long list is wrapped between its items."""
        items = [self.literal(value)]
        if len(items[0]) > WIDEST // 2:
            items = list(map(self.literal, plain(value).split(";")))
        return self.command(
            "set", [f"${{result}}_{variable}", *items, "PARENT_SCOPE"], "    "
        )

    def survives_in_list(self, item: str) -> bool:
        return item.count("[") == item.count("]") and not item.endswith("\\")

    def any_start(self, starts: Iterable[str]) -> str:
        """A literal that matches one of these, and takes the rest as group 2."""
        return self.literal(f"^({'|'.join(map(_escaped, starts))})(.*)")


def _escaped(text: str) -> str:
    return re.sub(r"[][\\^$.*+?()|]", r"\\\g<0>", text)
