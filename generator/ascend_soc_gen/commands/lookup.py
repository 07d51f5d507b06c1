"""`list`, `show`, `compare` and `detect`, answered by the installed library."""

import functools
import json
import sys
import warnings
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ascend_soc
from ascend_soc import Soc, Spec

from ..support.errors import InputError, did_you_mean, quoted
from ..support.text_files import read_stream, read_text
from . import ANSWER_IS_NO, DONE, printing

Command = Callable[[Namespace], None]


def _answers(command: Command) -> Callable[[Namespace], int]:
    """Turns the library's refusals into exit status 1."""

    @functools.wraps(command)
    def run(arguments: Namespace) -> int:
        try:
            command(arguments)
        except ascend_soc.AmbiguousNameError as error:
            _remark(f"{error}\nChoose with --kind soc, --kind family or --kind chip.")
        except (ascend_soc.UnknownNameError, ascend_soc.DetectionError) as error:
            _remark(str(error))
        else:
            return DONE
        return ANSWER_IS_NO

    return run


@_answers
def list_socs(arguments: Namespace) -> None:
    socs = tuple(Soc)
    if arguments.family is not None:
        socs = ascend_soc.resolve(arguments.family, kind="family").family.socs
    records = [soc.spec.as_dict() for soc in socs]
    print(
        json.dumps(records, indent=2) if arguments.json else printing.listing(records)
    )


@_answers
def show(arguments: Namespace) -> None:
    record = _resolve(arguments.name, arguments.kind).as_dict()
    if arguments.sources and arguments.field is not None:
        raise InputError("--field prints one plain value, so it cannot have --sources")
    if arguments.sources and arguments.json:
        record |= printing.provenance(record)
    _print_record(record, arguments, arguments.sources)


@_answers
def compare(arguments: Namespace) -> None:
    names = [arguments.first, *arguments.others]
    print(
        printing.side_by_side([_resolve(it, arguments.kind).as_dict() for it in names])
    )


@_answers
def detect(arguments: Namespace) -> None:
    if arguments.files:
        found = ascend_soc.detect_from(*map(_pasted, arguments.files))
    else:
        found = _detect_here(arguments.ask or ascend_soc.SOURCES)
    _remark_on_limits(found.name, found.spec, found.virtual)
    record = found.spec.as_dict() | {"source": found.source, "virtual": found.virtual}
    _print_record(record, arguments)


def _detect_here(sources: tuple[str, ...]) -> ascend_soc.Detection:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            found = ascend_soc.detect(sources)
        except ValueError as error:
            raise InputError(error) from None
    for warning in caught:
        _remark(f"warning: {warning.message}")
    return found


def _pasted(name: str) -> str:
    if name == "-":
        return read_stream(sys.stdin.buffer, Path(name), errors="replace")
    return read_text(Path(name), errors="replace")


def _resolve(name: str, kind: str | None) -> Spec:
    spec = ascend_soc.resolve(name, kind)
    _remark_on_limits(name, spec, ascend_soc.is_slice(name))
    return spec


def _remark_on_limits(name: str, spec: Spec, is_slice: bool) -> None:
    if spec.soc is None:
        known = f"Only the family of {name.strip()} is known"
        _remark(f"{known}: this is what all of {spec.family} share.")
    if is_slice:
        _remark("This is a virtual slice: it has less than the chip's record says.")


def _remark(text: str) -> None:
    print(text, file=sys.stderr)


def _print_record(
    record: dict[str, Any], arguments: Namespace, with_sources: bool = False
) -> None:
    if arguments.json:
        print(json.dumps(record, indent=2))
    elif arguments.field is None:
        print(
            printing.with_sources(record) if with_sources else printing.single(record)
        )
    elif arguments.field in record:
        value = record[arguments.field]
        print(json.dumps(value) if isinstance(value, int) else value or "")
    else:
        hint = did_you_mean(arguments.field, record)
        raise InputError(f"unknown field {quoted(arguments.field)}{hint}")
