"""The program's entry point, and how a run ends."""

import contextlib
import gc
import importlib
import io
import os
import signal
import sys
from argparse import Namespace
from pathlib import Path
from typing import TextIO

from . import __version__
from .commands import BAD_INPUT, INTERRUPTED, remark
from .commands.arguments import LOOK_UPS, parser
from .support.errors import InputError, shown

_REPAIR = (
    "ascend-soc and ascend-soc-core share that package, so installing or removing one "
    "changes the other. Run `pip uninstall ascend-soc ascend-soc-core`, and then "
    "install ascend-soc again."
)


def run() -> int:
    # A short run that makes few cycles: looking for them only costs time.
    gc.disable()
    # These end a run as Ctrl-C does, with no child and no temporary file left.
    for stop in signal.Signals:
        is_ignored = signal.getsignal(stop) == signal.SIG_IGN  # as under nohup
        if stop.name in ("SIGTERM", "SIGHUP") and not is_ignored:
            signal.signal(stop, lambda number, _: sys.exit(128 + number))
    status = main(sys.argv[1:])
    gc.freeze()
    return status


def main(argv: list[str]) -> int:
    """Holds the output back, so that a reader who leaves early changes nothing."""
    if not argv:
        parser().print_help(sys.stderr)
        return BAD_INPUT
    if argv[0] in (*LOOK_UPS, "upstream") and (fault := _fault_of_library()):
        remark(f"ascend-soc: {fault}. {_REPAIR}")
        return BAD_INPUT
    if argv[0] in LOOK_UPS:
        # Only here, since `generate` must work before the library has been written.
        from ascend_soc._commands import main as look_up

        return look_up(argv, "ascend-soc")
    arguments = parser().parse_args(argv)
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = _status_of(arguments)
    try:
        _write(err.getvalue(), sys.stderr)
        _write(out.getvalue(), sys.stdout)
    except OSError as error:
        remark(f"ascend-soc: cannot write the output: {error.strerror}")
        return BAD_INPUT
    return status


def _fault_of_library() -> str | None:
    try:
        from ascend_soc import __version__ as found
    except ImportError:
        return "the package ascend_soc is missing"
    if found != __version__:
        return f"this is release {__version__}, but the package ascend_soc is {found}"
    return None


def _status_of(arguments: Namespace) -> int:
    module, function = arguments.handler.split(".")
    try:
        commands = importlib.import_module(f".commands.{module}", __package__)
        return int(getattr(commands, function)(arguments))
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        remark(str(error))
    except OSError as error:
        where = shown(Path(error.filename)) if error.filename else "ascend-soc"
        remark(f"{where}: {error.strerror}")
    return BAD_INPUT


def _write(text: str, stream: TextIO | None) -> None:
    if stream is None:  # it was closed before we started
        return
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="backslashreplace")
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Python flushes again on exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not isinstance(error, BrokenPipeError):
            raise
