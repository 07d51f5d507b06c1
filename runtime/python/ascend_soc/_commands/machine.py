# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""`detect` and `devices`."""

from __future__ import annotations

import codecs
import sys
import warnings
from argparse import Namespace

from .. import _detection
from .._detection_result import Detection, DetectionError
from .._records import UnknownNameError
from .outcome import InputError, Refusal, remark
from .printing import print_json, print_record, print_table, remark_on_limits, share_of

_MOST_FILE_MIB = 4


def detect(arguments: Namespace) -> None:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            found = _found(arguments)
        except DetectionError as error:
            raise Refusal(error) from None
    for warning in caught:
        remark(f"warning: {warning.message}")
    remark_on_limits(found.name, found.spec, found.virtual)
    if found.error:
        remark(found.error)
    extras = {key: getattr(found, key) for key in ("source", "virtual", "cann_name")}
    share = share_of(found.slice, found.name) if found.virtual else None
    print_record(found.spec, share, arguments, extras)


def _found(arguments: Namespace) -> Detection:
    if arguments.kind and (arguments.files or arguments.expect or arguments.hardware):
        raise InputError("--kind is for a setting, but this command reads none")
    if arguments.files:
        from .._bug_reports import detect_from

        return detect_from(*map(_text_of, arguments.files))
    if arguments.expect:
        try:
            return _detection.require_hardware(*arguments.expect)
        except UnknownNameError as error:
            raise InputError(f"--expect: {error}") from None  # 1 means another chip
    if arguments.hardware:
        return _detection.detect_hardware()
    try:
        return _detection.detect(
            arguments.ask or _detection.SOURCES, kind=arguments.kind
        )
    except ValueError as error:
        raise InputError(error) from None


def devices(arguments: Namespace) -> None:
    from .. import _devices

    try:
        if arguments.files:
            found = _devices.devices_from(*map(_text_of, arguments.files))
        else:
            found = _devices.devices()
    except DetectionError as error:
        raise Refusal(error) from None
    if arguments.json:
        print_json([device.as_dict() for device in found])
        return
    ids = ["npu_id", "chip_id", "logic_id", "physical_id"]
    of_slices = ["slice"] if any(device.slice for device in found) else []
    rows = []
    for device in found:
        values = [getattr(device, it) for it in ids]
        values += [device.name, device.cann_name, device.spec and device.spec.family]
        if of_slices:
            values.append(device.slice.template if device.slice else "no")
        values += [_in_mib(device.memory_bytes), _in_mib(device.memory_used_bytes)]
        values += [device.health, device.bus_id]
        rows.append(["unknown" if it is None else str(it) for it in values])
    headings = [*ids, "name", "soc", "family", *of_slices]
    print_table([*headings, "memory", "used", "health", "bus_id"], rows)


def _in_mib(size: int | None) -> str | None:
    return None if size is None else f"{size // 2**20} MiB"


def _text_of(path: str) -> str:
    """A pasted file. A byte that is not UTF-8 spoils no more than its own word."""
    limit = _MOST_FILE_MIB * 2**20
    if path == "-" and sys.stdin is None:
        raise InputError("-: standard input is closed")
    try:
        if path == "-":
            content = sys.stdin.buffer.read(limit + 1)
        else:
            with open(path, "rb") as file:
                content = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(content) > limit:
        raise InputError(f"{path}:1:1: the file is over {_MOST_FILE_MIB} MiB")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        remedy = "save it again with the encoding UTF-8"
        raise InputError(f"{path}:1:1: the file is not UTF-8; {remedy}")
    return content.decode("utf-8-sig", "replace")
