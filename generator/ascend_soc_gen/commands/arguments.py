"""The commands and their arguments, as `--help` shows them."""

from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from .. import __version__
from ..support import installed

# Takes a command's name, its module and function, and its purpose.
AddCommand = Callable[[str, str, str], ArgumentParser]


def parser() -> ArgumentParser:
    main = ArgumentParser(
        prog="ascend-soc",
        description="Looks up Huawei Ascend NPUs, and writes their table as code.",
        epilog="The exit status is 0 for success, 1 if the answer is no, "
        "and 2 for bad usage or bad input.",
    )
    main.add_argument(
        "--version", action="version", version=f"ascend-soc {__version__}"
    )
    commands = main.add_subparsers(metavar="COMMAND", required=True)

    def add(name: str, handler: str, purpose: str) -> ArgumentParser:
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.set_defaults(handler=handler)
        return command

    _add_look_ups(add)
    _add_detect(add)
    _add_project_commands(add)
    return main


def _add_look_ups(add: AddCommand) -> None:
    it = add("list", "lookup.list_socs", "list the SoCs")
    it.add_argument(
        "--family", metavar="NAME", help="list only the SoCs of this family"
    )
    it.add_argument("--json", action="store_true", help="print an array of records")

    it = add("show", "lookup.show", "show the record of a SoC or a family")
    subject = it.add_mutually_exclusive_group(required=True)
    subject.add_argument(
        "name", metavar="NAME", nargs="?", help="its name, in any spelling"
    )
    subject.add_argument(
        "--torch-npu-code",
        type=int,
        metavar="N",
        help="the number from torch_npu.npu.get_soc_version(), in place of a name",
    )
    _add_kind(it)
    _add_formats(it)
    views = it.add_mutually_exclusive_group()
    for view, purpose in [
        ("sources", "also show where each value comes from"),
        ("slices", "show its virtual slices"),
        ("instructions", "show the data types that each instruction takes"),
    ]:
        views.add_argument(
            f"--{view}", dest="view", action="store_const", const=view, help=purpose
        )

    it = add("compare", "lookup.compare", "show several records side by side")
    it.add_argument("first", metavar="NAME", help="a SoC or a family, in any spelling")
    it.add_argument(
        "others", metavar="NAME", nargs="+", help="the ones to compare it with"
    )
    _add_kind(it)


def _add_detect(add: AddCommand) -> None:
    it = add(
        "detect",
        "lookup.detect",
        "show the SoC that SOC_VERSION names, or else this machine's",
    )
    origin = it.add_mutually_exclusive_group()
    origin.add_argument(
        "--hardware", action="store_true", help="ask only the hardware; read no setting"
    )
    origin.add_argument(
        "--expect",
        metavar="NAME",
        nargs="+",
        help="exit with 1 unless the hardware is of the family of one of these names",
    )
    origin.add_argument(
        "--from",
        dest="files",
        metavar="FILE",
        nargs="+",
        help="read a bug report or saved npu-smi output; - is standard input",
    )
    origin.add_argument(
        "--ask",
        metavar="SOURCE",
        nargs="+",
        help="ask only some of SOC_VERSION, ASCEND_SOC_VERSION, npu-smi, acl and pci",
    )
    _add_formats(it)


def _add_project_commands(add: AddCommand) -> None:
    it = add("path", "setup.path", "print where an installed folder or file is")
    it.add_argument("what", choices=installed.PATHS)

    _add_config(add("init", "setup.init", f"write a first {installed.CONFIG_NAME}"))

    it = add("generate", "generate.generate", "write the files that the config lists")
    _add_config(it)
    it.add_argument(
        "--check",
        action="store_true",
        help="write nothing; exit with 1 if a file is out of date",
    )

    _add_config(
        add("validate", "generate.validate", "check the config, specs and templates")
    )

    it = add(
        "import",
        "importing.import_files",
        "compare CANN's platform files with the specs",
    )
    it.add_argument(
        "path",
        metavar="PATH",
        type=Path,
        help="a folder of platform files, or a CANN install",
    )
    it.add_argument(
        "--write", action="store_true", help="edit the config's own database"
    )
    it.add_argument(
        "--source",
        metavar="TEXT",
        help="where the files come from: a key of sources.yaml, or free text",
    )
    _add_config(it)

    it = add("diff", "diff.diff", "list what changed between two database JSON files")
    it.add_argument("old", metavar="OLD.json", type=Path)
    it.add_argument("new", metavar="NEW.json", type=Path)


def _add_kind(command: ArgumentParser) -> None:
    command.add_argument(
        "--kind",
        choices=["soc", "family", "chip"],
        help="where a name with two meanings comes from: CANN (soc), "
        "an operator build (family) or npu-smi (chip)",
    )


def _add_formats(command: ArgumentParser) -> None:
    formats = command.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print JSON")
    formats.add_argument(
        "--field", metavar="F", help="print only the value of this field"
    )


def _add_config(command: ArgumentParser) -> None:
    purpose = f"the config to use in place of ./{installed.CONFIG_NAME}"
    command.add_argument("--config", type=Path, metavar="FILE", help=purpose)
