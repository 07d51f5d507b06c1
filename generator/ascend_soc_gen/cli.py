"""The command line: arguments, and how failures end."""

import argparse
import gc
import importlib
import io
import os
import sys
from pathlib import Path

from .commands import BAD_INPUT, DONE, INTERRUPTED
from .support import installed
from .support.errors import InputError, shown


def run() -> int:
    """The program's entry point."""
    # A short run that makes few cycles: looking for them only costs time.
    gc.disable()
    status = main(sys.argv[1:])
    gc.freeze()
    return status


def main(argv: list[str]) -> int:
    arguments = _parser().parse_args(argv)
    module, function = arguments.handler.split(".")
    commands = importlib.import_module(f".commands.{module}", __package__)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status: int = getattr(commands, function)(arguments)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # Python flushes again on exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return DONE
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        where = shown(Path(error.filename)) if error.filename else "ascend-soc"
        print(f"{where}: {error.strerror}", file=sys.stderr)
    return BAD_INPUT


class _Version(argparse.Action):
    def __call__(
        self, parser: argparse.ArgumentParser, *_: object, **__: object
    ) -> None:
        from importlib.metadata import version  # too slow to import for every command

        print(parser.prog, version(parser.prog))
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ascend-soc",
        description="Names and figures of Huawei Ascend SoCs, for people and programs.",
        epilog="Exit status: 0 done, 1 the answer is no, 2 bad usage or bad input.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(name: str, handler: str, purpose: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=purpose, description=purpose)
        subparser.set_defaults(handler=handler)
        return subparser

    def add_kind(subparser: argparse.ArgumentParser) -> None:
        subparser.add_argument(
            "--kind",
            choices=["soc", "family", "chip"],
            help="where an ambiguous name is from: CANN, an operator build, or npu-smi",
        )

    def add_formats(subparser: argparse.ArgumentParser) -> None:
        formats = subparser.add_mutually_exclusive_group()
        formats.add_argument(
            "--json", action="store_true", help="print one JSON object"
        )
        formats.add_argument("--field", metavar="F", help="print one plain value")

    def add_config(subparser: argparse.ArgumentParser) -> None:
        default = f"default: ./{installed.CONFIG_NAME}"
        subparser.add_argument("--config", type=Path, metavar="FILE", help=default)

    it = command("list", "lookup.list_socs", "list the SoCs")
    it.add_argument("--family", metavar="NAME", help="only this family's")
    it.add_argument("--json", action="store_true", help="print an array of records")

    it = command("show", "lookup.show", "show the record of a SoC or family")
    it.add_argument("name", metavar="NAME", help="any spelling")
    add_kind(it)
    add_formats(it)
    it.add_argument(
        "--sources", action="store_true", help="say where figures come from"
    )

    it = command("compare", "lookup.compare", "show records side by side")
    it.add_argument("first", metavar="NAME", help="any spelling")
    it.add_argument("others", metavar="NAME", nargs="+", help="more of them")
    add_kind(it)

    it = command("detect", "lookup.detect", "identify this machine's SoC")
    origin = it.add_mutually_exclusive_group()
    origin.add_argument(
        "--from",
        dest="files",
        metavar="FILE",
        nargs="+",
        help="read saved npu-smi output instead; - is standard input",
    )
    origin.add_argument(
        "--ask",
        metavar="SOURCE",
        nargs="+",
        help="ask only these of SOC_VERSION, ASCEND_SOC_VERSION, npu-smi, acl and pci",
    )
    add_formats(it)

    it = command("path", "setup.path", "print where an installed folder or file is")
    it.add_argument("what", choices=installed.PATHS)

    add_config(
        command("init", "setup.init", f"write a starter {installed.CONFIG_NAME}")
    )

    it = command("generate", "generate.generate", "write the config's outputs")
    add_config(it)
    it.add_argument("--check", action="store_true", help="write nothing; report drift")

    add_config(command("validate", "generate.validate", "check the config and specs"))

    it = command("import", "upkeep.import_files", "compare CANN's files with the specs")
    it.add_argument(
        "path", metavar="PATH", type=Path, help="platform files, or a CANN install"
    )
    it.add_argument("--write", action="store_true", help="edit the config's database")
    it.add_argument(
        "--source",
        metavar="TEXT",
        help="a key of sources.yaml, or where the files are from",
    )
    add_config(it)

    it = command("diff", "upkeep.compare_releases", "compare two database JSON files")
    it.add_argument("old", metavar="OLD.json", type=Path)
    it.add_argument("new", metavar="NEW.json", type=Path)
    return parser
