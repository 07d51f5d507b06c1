"""The commands and their arguments, as `--help` shows them."""

from argparse import Action, ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from .. import __version__
from ..support import package_paths

# The commands of the generated library, which reads their arguments itself.
LOOK_UPS = {
    "list": "list the SoCs",
    "show": "show the record of a SoC or a family",
    "compare": "show several records side by side",
    "detect": "show the SoC that SOC_VERSION names, or else this machine's",
    "devices": "list the NPU chips of this machine",
    "doctor": "check that the software fits the chip",
}
# Takes a command's name, its module and function, and its purpose.
AddCommand = Callable[[str, str, str], ArgumentParser]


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

    for name, purpose in LOOK_UPS.items():
        commands.add_parser(name, help=purpose)
    _add_project_commands(add)
    return main


def _add_project_commands(add: AddCommand) -> None:
    command = add("path", "setup.path", "print where an installed folder or file is")
    command.add_argument("what", choices=package_paths.PATHS)

    _add_config(add("init", "setup.init", f"write a first {package_paths.CONFIG_NAME}"))

    command = add(
        "generate",
        "generate.generate",
        "write the regions and files that the config lists",
    )
    _add_config(command)
    command.add_argument(
        "--check",
        action="store_true",
        help="write nothing; exit with 1 if a file is out of date",
    )
    command.add_argument(
        "--exit-code", action="store_true", help="exit with 1 if a file was changed"
    )

    _add_config(
        add(
            "validate",
            "generate.validate",
            "check the config, specs, templates and markers",
        )
    )

    command = add(
        "import",
        "importing.import_files",
        "compare CANN's platform files with the specs",
    )
    command.add_argument(
        "path",
        metavar="PATH",
        type=Path,
        help="a folder of platform files, or a CANN install",
    )
    command.add_argument(
        "--write", action="store_true", help="edit the config's own database"
    )
    command.add_argument(
        "--source",
        action=_Once,
        metavar="TEXT",
        help="where the files come from: a key of sources.yaml, or free text",
    )
    _add_config(command)

    command = add(
        "upstream",
        "upstream.upstream",
        "report what the vendor's public sources have that the specs lack",
    )
    command.add_argument(
        "sources",
        metavar="KEY[=PATH]",
        nargs="*",
        help="a source of upstream.yaml (default: all); with PATH, a checkout or a "
        "wheel to read in place of the newest copy",
    )
    command.add_argument("--json", action="store_true", help="print JSON")
    _add_config(command)

    command = add(
        "diff", "diff.diff", "list what changed between two database JSON files"
    )
    command.add_argument("old", metavar="OLD.json", type=Path)
    command.add_argument("new", metavar="NEW.json", type=Path)


def _add_config(command: ArgumentParser) -> None:
    purpose = f"the config to use in place of ./{package_paths.CONFIG_NAME}"
    command.add_argument(
        "--config", action=_Once, type=Path, metavar="FILE", help=purpose
    )
