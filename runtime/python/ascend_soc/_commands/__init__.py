# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""The look-up commands. Builds call them often, so each imports only its needs."""

from __future__ import annotations

import contextlib
import io
import os
import sys
from argparse import Namespace
from importlib import import_module

from .._names import AmbiguousNameError
from .._records import UnknownNameError
from .arguments import parser
from .outcome import ANSWER_IS_NO, BAD_INPUT, INTERRUPTED, InputError, Refusal, remark


def main(argv: list[str], program: str) -> int:
    """Holds the output back, so that a reader who leaves early changes no status."""
    if not argv:
        parser(program).print_help(sys.stderr)
        return BAD_INPUT
    arguments = parser(program).parse_args(argv)
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = _status_of(arguments)
    try:
        _write(err.getvalue(), "stderr")
        _write(out.getvalue(), "stdout")
    except OSError as error:
        remark(f"ascend-soc: cannot write the output: {error.strerror}")
        return BAD_INPUT
    return status


def _status_of(arguments: Namespace) -> int:
    module, function = arguments.handler.split(".")
    try:
        getattr(import_module(f".{module}", __name__), function)(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        remark(str(error))
        return BAD_INPUT
    except AmbiguousNameError as error:
        remark(f"{error}\nChoose with --kind soc, --kind family or --kind chip.")
        return ANSWER_IS_NO
    except (UnknownNameError, Refusal) as error:
        if error.args:
            remark(str(error))
        return ANSWER_IS_NO
    return 0


def _write(text: str, name: str) -> None:
    stream = getattr(sys, name)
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
