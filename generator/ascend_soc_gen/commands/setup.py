"""`path` and `init`: what a project needs to start."""

import os
from argparse import Namespace

from ..support import atomic, package_paths
from ..support.errors import InputError, shown
from . import DONE, config_path


def path(arguments: Namespace) -> int:
    print(package_paths.PATHS[arguments.what])
    return DONE


def init(arguments: Namespace) -> int:
    config = config_path(arguments)
    if os.path.lexists(config):
        raise InputError(f"{shown(config)}: already exists, and is left as it is")
    atomic.write(config, package_paths.STARTER_CONFIG.read_bytes())
    print(f"wrote {shown(config)}; edit it, then run `ascend-soc generate`")
    return DONE
