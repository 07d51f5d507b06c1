# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""`list`, `show` and `compare`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Mapping

from .._names import _families_of, from_torch_npu_code, is_slice, resolve
from .._records import Arch, Family, Soc, Spec
from .._slices import Slice, slice_of, slices
from .outcome import InputError, remark
from .printing import (
    check_fields,
    human,
    plain,
    print_json,
    print_record,
    print_rows,
    print_table,
    remark_on_limits,
    share_of,
    with_ids,
)

_LISTED = "soc family generation arch ai_cores ub_bytes memory_bytes".split()


def list_socs(arguments: Namespace) -> None:
    specs = [soc.spec for soc in Soc]
    if arguments.families:
        families = [it for name in arguments.families for it in _families_of(name)]
        specs = [spec for spec in specs if spec.family in families]
    if arguments.arches:
        arches = list(map(_arch, arguments.arches))
        specs = [spec for spec in specs if spec.arch in arches]

    if arguments.json:
        print_json([spec.as_dict() for spec in specs])
    elif arguments.fields:
        check_fields(arguments.fields, with_ids(next(iter(Family)).spec))
        for values in map(with_ids, specs):
            print("\t".join(plain(values[field]) for field in arguments.fields))
    else:
        print_rows([spec.as_dict() for spec in specs], _LISTED)


def _arch(text: str) -> Arch:
    """From its number, or from that as CANN's enum or its compiler spells it."""
    for arch in Arch:
        if text.strip().upper().replace("-", "_") in (str(arch), arch.name):
            return arch
    choices = ", ".join(map(str, Arch))
    raise InputError(f"unknown arch {text[:70]!r}; choose from {choices}")


def show(arguments: Namespace) -> None:
    name, code = arguments.name, arguments.torch_npu_code
    if arguments.fields and arguments.view:
        cause = f"--field prints plain values, so it cannot have --{arguments.view}"
        raise InputError(cause)
    if name is None:
        spec, share = from_torch_npu_code(code), None
        remark_on_limits(f"code {code}", spec)
    else:
        spec, share = _resolve(name, arguments.kind)

    if arguments.view == "slices":
        _show_slices(spec, arguments.json)
    elif arguments.view == "instructions":
        _show_instructions(spec, arguments.json)
    elif arguments.view == "sources":
        from .sources import show_sources

        show_sources(spec, share, arguments)
    else:
        print_record(spec, share, arguments, {})


def compare(arguments: Namespace) -> None:
    names = [arguments.first, *arguments.others]
    records = [_resolve(name, arguments.kind)[0].as_dict() for name in names]
    rows = []
    for field in records[0]:
        values = [record[field] for record in records]
        mark = "*" if len(set(values)) > 1 else ""
        rows.append([mark, field, *(human(field, value) for value in values)])
    titles = [str(it["soc"] or f"family {it['family']}") for it in records]
    print_table(["", "field", *titles], rows)
    print("\n* differs")


def _resolve(name: str, kind: str | None) -> tuple[Spec, Mapping[str, object] | None]:
    """The record of a name, and its own size if it is a slice's."""
    spec = resolve(name, kind)
    remark_on_limits(name, spec, is_slice(name))
    return spec, share_of(slice_of(name, kind), name) if is_slice(name) else None


def _show_slices(spec: Spec, as_json: bool) -> None:
    rows = [it.as_dict() for it in slices(spec)]
    if not rows:
        remark(f"No slices of {spec.soc or spec.family} are on record.")
    if as_json:
        print_json(rows)
    elif rows:
        print_rows(rows, Slice.__slots__)


def _show_instructions(spec: Spec, as_json: bool) -> None:
    from .. import instructions

    table = instructions.of(spec)
    if table is None:
        remark(f"No instructions of {spec.soc or spec.family} are on record.")
    else:
        remark("These are the platform file's lists. A missing type may still work.")
    if as_json:
        print_json(table and dict(table))
    elif table:
        for name, types in table.items():  # some are far wider than a screen
            print(f"{name}: {', '.join(types)}")
