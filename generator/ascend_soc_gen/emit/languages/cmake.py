"""CMake 3.14 and later."""

import re
from collections.abc import Iterable, Iterator

from ...model.enums import Enum, Member
from ..matching import Matching
from .base import WIDTH, Printable, plain, remembered
from .variables import VariableLanguage


class CMake(VariableLanguage):
    name = "cmake"

    @staticmethod
    @remembered
    def literal(value: Printable) -> str:
        body = re.sub(r'["\\$@]', r"\\\g<0>", plain(value))
        return '"' + body.replace("\n", "\\n") + '"'

    def list_text(self, items: tuple[str, ...]) -> str:
        return ";".join(item.replace(";", "\\;") for item in items)

    @staticmethod
    def name_and_value(member: Member | None) -> str:
        return f"{member.name} {member.value}" if member else '"" ""'

    def branches(self, match: Matching) -> Iterator[tuple[str, Member | None]]:
        """Each test of `key` and `kind`, in order, with the member that it gives."""
        aliases = {(key, ""): member for key, member in match.aliases.items()}
        for (key, kind), member in {**aliases, **match.by_kind}.items():
            yield f'kind STREQUAL "{kind}" AND key STREQUAL {self.literal(key)}', member
        for member, patterns in match.rows:
            yield self.key_test(patterns), member

    def key_test(self, patterns: Iterable[str]) -> str:
        regexes = self.regexes(patterns, WIDTH - len("  elseif(key MATCHES )"))
        return "\n      OR ".join(f"key MATCHES {regex}" for regex in regexes)

    def attribute_settings(self, enum: Enum) -> Iterator[tuple[str, str]]:
        """Each member's value, and the lines that set its attributes for the caller."""
        variables = self.variables_of(enum)[2:]
        for member in [*enum.distinct_members, *([] if enum.default else [None])]:
            _, value, *attributes = self.member_row(enum, member)
            lines = map(self.result_setting, variables, attributes)
            yield plain(value), "\n".join(lines)

    def result_setting(self, variable: str, value: Printable) -> str:
        """A set() for the caller. A long list is wrapped between its items."""
        start = f'    set("${{prefix}}_{variable}"'
        line = f"{start} {self.literal(value)} PARENT_SCOPE)"
        if len(line) <= WIDTH:
            return line
        items = [*map(self.literal, plain(value).split(";")), "PARENT_SCOPE)"]
        return "\n      ".join([start, *self.wrap(items, WIDTH - 6)])

    def survives_in_list(self, item: str) -> bool:
        return item.count("[") == item.count("]") and not item.endswith("\\")

    def any_start(self, starts: Iterable[str]) -> str:
        """A literal that matches one of these, and takes the rest as group 2."""
        return self.literal(f"^({'|'.join(map(_escaped, starts))})(.*)")

    def regexes(self, patterns: Iterable[str], width: int) -> list[str]:
        """Literals of at most this width that together match just these patterns.

        They need the variables N and X, for a digit and for a letter or digit.
        """
        alternatives = []
        for start, endings in self.merged(patterns):
            escaped = self.literal(_escaped(start))[1:-1]
            wild = re.sub("[NX]", r"${\g<0>}", escaped)
            alternatives.append(f"{wild}[{endings}]" if endings else wild)
        lines = self.wrap(alternatives, width - len('"^()$"'), "|")
        return [f'"^({line})$"' for line in lines]


def _escaped(text: str) -> str:
    return re.sub(r"[][\\^$.*+?()|]", r"\\\g<0>", text)
