# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""The commands and their arguments, as `--help` shows them."""

from __future__ import annotations

from argparse import Action, ArgumentParser, Namespace

from .. import __version__
from .._tables import _SETTINGS

_VIEWS = {
    "sources": "also show where each value comes from",
    "slices": "show its virtual slices",
    "instructions": "show the data types that each instruction takes",
}


class _Once(Action):
    """An option with one value. argparse would keep the last of two in silence."""

    def __call__(
        self,
        parser: ArgumentParser,
        namespace: Namespace,
        value: object,
        option: str | None = None,
    ) -> None:
        if getattr(namespace, self.dest) not in (None, value):
            parser.error(f"{option} takes one value, but is given twice")
        setattr(namespace, self.dest, value)


def parser(program: str) -> ArgumentParser:
    main = ArgumentParser(
        prog=program,
        description="Looks up Huawei Ascend NPUs, and examines this machine.",
        epilog="The exit status is 0 for success, 1 if the answer is no, "
        "and 2 for bad usage or bad input.",
    )
    version = f"ascend-soc {__version__}"
    main.add_argument("--version", action="version", version=version)
    commands = main.add_subparsers(metavar="COMMAND", required=True)

    def add(name: str, handler: str, purpose: str) -> ArgumentParser:
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.set_defaults(handler=handler)
        return command

    _list(add("list", "records.list_socs", "list the SoCs"))
    _show(add("show", "records.show", "show the record of a SoC or a family"))
    _compare(add("compare", "records.compare", "show several records side by side"))
    chosen = "show the SoC that SOC_VERSION names, or else this machine's"
    _detect(add("detect", "machine.detect", chosen))
    _devices(add("devices", "machine.devices", "list the NPU chips of this machine"))
    _doctor(add("doctor", "doctor.doctor", "check that the software fits the chip"))
    return main


def _list(command: ArgumentParser) -> None:
    command.add_argument(
        "--family",
        dest="families",
        action="append",
        metavar="NAME",
        help="list only the SoCs of this family; repeat it for several",
    )
    command.add_argument(
        "--arch",
        dest="arches",
        action="append",
        metavar="N",
        help="list only the SoCs of this arch; repeat it for several",
    )
    formats = command.add_mutually_exclusive_group()
    formats.add_argument(
        "--json", action="store_true", help="print an array of records"
    )
    formats.add_argument(
        "--field",
        dest="fields",
        action="extend",
        nargs="+",
        metavar="F",
        help="print only these fields: a line for each SoC, with tabs between them",
    )


def _show(command: ArgumentParser) -> None:
    subject = command.add_mutually_exclusive_group(required=True)
    subject.add_argument(
        "name", metavar="NAME", nargs="?", help="its name, in any spelling"
    )
    subject.add_argument(
        "--torch-npu-code",
        action=_Once,
        type=int,
        metavar="N",
        help="the number from torch_npu.npu.get_soc_version(), in place of a name",
    )
    _add_kind(command)
    _add_formats(command)
    views = command.add_mutually_exclusive_group()
    for view, purpose in _VIEWS.items():
        views.add_argument(
            f"--{view}", dest="view", action="store_const", const=view, help=purpose
        )


def _compare(command: ArgumentParser) -> None:
    command.add_argument(
        "first", metavar="NAME", help="a SoC or a family, in any spelling"
    )
    command.add_argument(
        "others", metavar="NAME", nargs="+", help="the ones to compare it with"
    )
    _add_kind(command)


def _detect(command: ArgumentParser) -> None:
    origin = command.add_mutually_exclusive_group()
    origin.add_argument(
        "--hardware", action="store_true", help="ask only the hardware; read no setting"
    )
    origin.add_argument(
        "--expect",
        action="extend",
        metavar="NAME",
        nargs="+",
        help="exit with 1 unless the hardware is of the family of one of these names",
    )
    origin.add_argument(
        "--from",
        dest="files",
        action="extend",
        metavar="FILE",
        nargs="+",
        help="read a bug report or saved npu-smi output; - is standard input",
    )
    origin.add_argument(
        "--ask",
        action="extend",
        metavar="SOURCE",
        nargs="+",
        help=f"ask only some of {', '.join(_SETTINGS)}, npu-smi, acl and pci",
    )
    command.add_argument(
        "--kind",
        action=_Once,
        choices=["soc", "family"],
        help="how to read a setting with two meanings (default: ASCEND_SOC_KIND)",
    )
    _add_formats(command)


def _devices(command: ArgumentParser) -> None:
    command.add_argument(
        "--from",
        dest="files",
        action="extend",
        metavar="FILE",
        nargs="+",
        help="read saved npu-smi output; - is standard input",
    )
    command.add_argument("--json", action="store_true", help="print an array of chips")


def _doctor(command: ArgumentParser) -> None:
    purpose = "check for this SoC or family, and ask no hardware"
    command.add_argument("--soc", action=_Once, metavar="NAME", help=purpose)
    command.add_argument("--json", action="store_true", help="print JSON")


def _add_kind(command: ArgumentParser) -> None:
    command.add_argument(
        "--kind",
        action=_Once,
        choices=["soc", "family", "chip"],
        help="where a name with two meanings comes from: CANN (soc), "
        "an operator build (family) or npu-smi (chip)",
    )


def _add_formats(command: ArgumentParser) -> None:
    formats = command.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print JSON")
    formats.add_argument(
        "--field",
        dest="fields",
        action="append",
        metavar="F",
        help="print only the value of this field; repeat it for a line of each",
    )
