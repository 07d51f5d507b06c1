"""What CANN's platform files say, for the headers that answer in their place."""

from collections.abc import Iterable

from ..model.instructions import VENDOR_PREFIX, InstructionTable
from ..model.records import Field, Record


def instruction_lines(table: InstructionTable) -> list[str]:
    return [f"{VENDOR_PREFIX}{name}|{types}\n" for name, types in table.rows.items()]


def platform_file(soc: Record, fields: Iterable[Field]) -> list[str | None]:
    """The text under each field's key: empty if it has none, None if unknown.

    The vendor leaves out a flag that is off. If we have read a SoC's whole file,
    then what we do not know of it is not in that file either.
    """
    is_whole = soc.values.get("since_cann") and soc.instruction_table
    # The headers answer for a SoC with AI cores, and would say 0 for its vector cores.
    lacks_cores = not is_whole and soc.values.get("vector_cores") is None
    texts: list[str | None] = []
    for field in fields:
        is_hidden = lacks_cores and field.name == "ai_cores"
        value = None if is_hidden else soc.vendor_value(field.name)
        if value is None:
            texts.append("" if is_whole else None)
        elif isinstance(value, bool):
            texts.append("1" if value else "")
        else:
            texts.append(str(value))
    return texts
