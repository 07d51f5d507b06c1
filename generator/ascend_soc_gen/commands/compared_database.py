"""The database that `import` and `upstream` compare the vendor's files with."""

from argparse import Namespace
from pathlib import Path
from typing import NamedTuple

from ..load import config as configs
from ..load import database
from ..model.config import Config
from ..model.database import Database
from ..support import package_paths
from . import config_path


class Compared(NamedTuple):
    config: Config | None
    folder: Path
    database: Database

    @property
    def for_user(self) -> bool:
        """Whether the folder is the installed one, which is not theirs to edit."""
        return not (self.config and self.config.has_own_database)


def compared(arguments: Namespace) -> Compared:
    """The config's, with its additions. Without a config, the installed one."""
    path = config_path(arguments)
    if not arguments.config and not path.exists():
        return Compared(None, package_paths.SPECS, database.load(package_paths.SPECS))
    config = configs.read(path)
    folder = config.specs_folder
    return Compared(config, folder, database.load(folder, config.additions))
