"""`path` and `init`: what a project needs to start."""

from argparse import Namespace
from pathlib import Path

from ..support import atomic, installed
from ..support.errors import InputError, shown
from . import DONE


def path(arguments: Namespace) -> int:
    print(installed.PATHS[arguments.what])
    return DONE


def init(arguments: Namespace) -> int:
    config = arguments.config or Path(installed.CONFIG_NAME)
    if config.exists():
        raise InputError(f"{shown(config)}: already exists, and is left as it is")
    atomic.write(config, installed.STARTER_CONFIG.read_bytes())
    print(f"wrote {shown(config)}; edit it, then run `ascend-soc generate`")
    return DONE
