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
from ascend_soc import Detection, Slice, Soc, Spec

from ..support.errors import InputError, did_you_mean, quoted
from ..support.text_files import read_stream, read_text
from . import ANSWER_IS_NO, DONE, printing, remark

Command = Callable[[Namespace], None]


def _answers(command: Command) -> Callable[[Namespace], int]:
    """Turns the library's refusals into exit status 1."""

    @functools.wraps(command)
    def run(arguments: Namespace) -> int:
        try:
            command(arguments)
        except ascend_soc.AmbiguousNameError as error:
            remark(f"{error}\nChoose with --kind soc, --kind family or --kind chip.")
        except (ascend_soc.UnknownNameError, ascend_soc.DetectionError) as error:
            remark(str(error))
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
    name, code = arguments.name, arguments.torch_npu_code
    if arguments.field is not None and arguments.view:
        cause = f"--field prints one plain value, so it cannot have --{arguments.view}"
        raise InputError(cause)
    if name is None:
        spec, share = ascend_soc.from_torch_npu_code(code), None
        _remark_on_limits(f"code {code}", spec)
    else:
        spec, share = _resolve(name, arguments.kind)

    if arguments.view == "slices":
        _show_slices(spec, arguments.json)
    elif arguments.view == "instructions":
        _show_instructions(spec, arguments.json)
    elif arguments.view == "sources" and arguments.json:
        record = spec.as_dict()
        _print_record(record | printing.provenance(record), share, arguments)
    elif arguments.view == "sources":
        print(printing.with_sources(spec.as_dict()))
    else:
        _print_record(spec.as_dict(), share, arguments)


@_answers
def compare(arguments: Namespace) -> None:
    names = [arguments.first, *arguments.others]
    records = [_resolve(name, arguments.kind)[0].as_dict() for name in names]
    print(printing.side_by_side(records))


@_answers
def detect(arguments: Namespace) -> None:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        found = _detection(arguments)
    for warning in caught:
        remark(f"warning: {warning.message}")
    _remark_on_limits(found.name, found.spec, found.virtual)
    if found.error:
        remark(found.error)
    extras = {key: getattr(found, key) for key in ("source", "virtual", "cann_name")}
    share = _share(found.slice, found.name) if found.virtual else None
    _print_record(found.spec.as_dict() | extras, share, arguments)


def _detection(arguments: Namespace) -> Detection:
    if arguments.files:
        return ascend_soc.detect_from(*map(_pasted, arguments.files))
    if arguments.expect:
        try:
            return ascend_soc.require_hardware(*arguments.expect)
        except ascend_soc.UnknownNameError as error:
            raise InputError(f"--expect: {error}") from None  # 1 means another chip
    if arguments.hardware:
        return ascend_soc.detect_hardware()
    try:
        return ascend_soc.detect(arguments.ask or ascend_soc.SOURCES)
    except ValueError as error:
        raise InputError(error) from None


def _pasted(name: str) -> str:
    if name != "-":
        return read_text(Path(name), errors="replace")
    if sys.stdin is None:
        raise InputError("-: standard input is closed")
    return read_stream(sys.stdin.buffer, Path(name), errors="replace")


def _resolve(name: str, kind: str | None) -> tuple[Spec, dict[str, Any] | None]:
    """The record of a name, and its own size if it is a slice's."""
    spec, is_slice = ascend_soc.resolve(name, kind), ascend_soc.is_slice(name)
    _remark_on_limits(name, spec, is_slice)
    return spec, _share(ascend_soc.slice_of(name, kind), name) if is_slice else None


def _share(known: Slice | None, name: str) -> dict[str, Any]:
    if known:
        return known.as_dict()
    start = name.lower().find(printing.slice_marker())
    template = name[start:].strip() if start >= 0 and "," not in name else None
    return dict.fromkeys(Slice.__slots__) | {"template": template}


def _remark_on_limits(name: str, spec: Spec, is_slice: bool = False) -> None:
    if spec.soc is None:
        known = f"Only the family of {name.strip()} is known"
        remark(f"{known}. These are the values that all SoCs of {spec.family} share.")
    if is_slice:
        remark(
            "This is a virtual slice. It has fewer cores and less memory than its chip."
        )


def _show_slices(spec: Spec, as_json: bool) -> None:
    rows = [it.as_dict() for it in ascend_soc.slices(spec)]
    if not rows:
        remark(f"No slices of {spec.soc or spec.family} are on record.")
    if as_json or rows:
        print(json.dumps(rows, indent=2) if as_json else printing.slices(rows))


def _show_instructions(spec: Spec, as_json: bool) -> None:
    from ascend_soc import instructions

    table = instructions.of(spec)
    if table is None:
        remark(f"No instructions of {spec.soc or spec.family} are on record.")
    if as_json:
        print(json.dumps(table and dict(table), indent=2))
    elif table:
        print(printing.instructions(table))


def _print_record(
    record: dict[str, Any], share: dict[str, Any] | None, arguments: Namespace
) -> None:
    if arguments.json:
        print(json.dumps(record | {"slice": share} if share else record, indent=2))
    elif arguments.field is None:
        print(printing.single(record, share))
    elif arguments.field in record:
        value = record[arguments.field]
        print(json.dumps(value) if isinstance(value, int) else value or "")
    else:
        hint = did_you_mean(arguments.field, record)
        raise InputError(f"unknown field {quoted(arguments.field)}{hint}")
