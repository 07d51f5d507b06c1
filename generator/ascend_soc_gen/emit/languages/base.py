"""What every language must say about itself."""

import dataclasses
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, cast

from ...model.config import Output
from ...model.database import Database
from ...model.enums import Enum
from ...model.records import Record, Value, identifier
from ...support.errors import Place, Problems
from ..banner import Banner

WIDTH = 88  # of Python, and of banners
WIDEST = 120  # of the other languages
USED = "is a name that the generated code uses"
Printable = Value | Record


def plain(value: Printable) -> str:
    """A value as bare text: unknown is empty."""
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, int | float | str | Record | None):
        raise TypeError(f"a {type(value).__name__} has no literal; print its parts")
    return "" if value is None else str(value)


@dataclasses.dataclass(eq=False, repr=False)
class Language:
    """A language, for one output. Its own templates see this object as `lang`."""

    database: Database
    output: Output

    defined: ClassVar[dict[str, type["Language"]]] = {}
    name: ClassVar[str]  # of its target, and of its filter in templates
    options: ClassVar[tuple[str, ...]] = ()  # those of an output that it takes
    comment_sign: ClassVar[str] = "#"
    item_separator: ClassVar[str] = ", "
    default_namespace: ClassVar[str] = "ascend_soc"
    slices_by_default: ClassVar[bool] = False
    unknown_may_be_zero: ClassVar[bool] = False  # then its filter refuses an unknown
    scope_word: ClassVar[str] = "`namespace`"  # what keeps two outputs' names apart

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            cls.defined[cls.name] = cls

    @staticmethod
    def literal(value: Printable) -> str:
        """A value as source code, in which text stays text."""
        return plain(value)

    @classmethod
    def filter(cls) -> Callable[[Any], str]:
        """Prints a value as a literal, and a list as its items."""

        def apply(value: Any) -> str:
            if not isinstance(value, (str, Mapping)) and isinstance(value, Iterable):
                return cls.item_separator.join(map(cls.literal, value))
            return cls.literal(cast(Printable, value))

        return apply

    def why_not_a_name(self, name: str, role: str) -> str | None:
        """Why a name cannot be that of a record, field, enum, member or the like."""
        return None

    def check(self, problems: Problems) -> None:
        """Reports each name of the user's or the database's that would not work."""
        for name, role, place in self.names():
            if cause := self.why_not_a_name(name, role):
                problems.add(place, f"{name!r} {cause}; choose another name")

    def names(self) -> Iterator[tuple[str, str, Place]]:
        """The names that this output declares, each with its role and place."""
        if self.output.namespace and "namespace" in self.options:
            yield self.output.namespace, "namespace", self.output.places["namespace"]
        if not self.output.only:
            for field in self.database.fields:
                yield field.name, "field", field.place
            for record in self.database.records:
                yield record.identifier, "record", record.place
        for enum in self.enums:
            yield enum.name, "enum", enum.place
            for member in enum.members:
                yield member.name, "member", member.place
            for attribute in enum.attributes:
                yield attribute.name, "attribute", attribute.place

    @property
    def namespace(self) -> str:
        return self.output.namespace or self.default_namespace

    @property
    def scope(self) -> Hashable | None:
        """Two outputs with the same scope cannot both define an enum."""
        return None

    @property
    def has_slices(self) -> bool:
        if self.output.slices is None:
            return self.slices_by_default or self.output.origin != "target"
        return self.output.slices

    @property
    def enums(self) -> list[Enum]:
        only = self.output.only
        return [enum for enum in self.database.enums if only in (None, enum.name)]

    def former_identifiers(self, record: Record) -> list[str]:
        """The enumerators that a renamed record keeps, where they can be declared."""
        names = self.database.names
        return [
            name
            for name in dict.fromkeys(map(identifier, record.former_names))
            if name.isascii()
            and name.isidentifier()
            and name[0].isalpha()
            and name != record.identifier
            and names.find(names.key(name), record.record_type) == record
            and not self.why_not_a_name(name, "record")
        ]

    def head(self, banner: Banner) -> str:
        """The comment that a file starts with: the user's header, then the banner."""
        lines = [*self.output.header, *self.banner_lines(banner)]
        return "\n".join(self.comment(line) for line in lines)

    def banner_lines(self, banner: Banner) -> list[str]:
        return self.wrapped_comment(banner.origin) + self.wrapped_comment(banner.advice)

    def wrapped_comment(self, text: str) -> list[str]:
        return self.wrap(text.split(" "), WIDTH - len(self.comment_sign) - 1)

    def comment(self, line: str) -> str:
        printable = "".join(it if it.isprintable() else " " for it in line)
        return f"{self.comment_sign} {printable}".rstrip()

    @staticmethod
    def wrap(words: Iterable[str], width: int, between: str = " ") -> list[str]:
        """The words in as few lines as fit; no word is ever cut."""
        lines: list[str] = []
        for word in words:
            if lines and len(lines[-1] + between + word) <= width:
                lines[-1] += between + word
            else:
                lines.append(word)
        return lines
