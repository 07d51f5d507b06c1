"""One function for each command; it returns the exit status."""

import sys
from argparse import Namespace
from pathlib import Path

from ..support import package_paths

DONE = 0
ANSWER_IS_NO = 1
BAD_INPUT = 2
INTERRUPTED = 130


def config_path(arguments: Namespace) -> Path:
    path: Path = arguments.config or Path(package_paths.CONFIG_NAME)
    return path


def remark(text: str) -> None:
    print(text, file=sys.stderr)
