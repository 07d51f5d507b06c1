"""`generate` and `validate`."""

from argparse import Namespace
from pathlib import Path

from ..emit import drift
from ..emit.render import render
from ..load import config as configs
from ..support import installed
from ..support.errors import shown
from . import ANSWER_IS_NO, DONE


def generate(arguments: Namespace) -> int:
    config = configs.read(arguments.config or Path(installed.CONFIG_NAME))
    files = render(config, config.load())
    drifts = drift.find(config, files)
    if arguments.check and drifts:
        _report(drifts, config)
        return ANSWER_IS_NO
    if not arguments.check:
        drift.mend(config, drifts)
    for it in drifts:
        print("removed" if it.state == "left-over" else "wrote", shown(it.path))
    print(
        f"{len(files)} generated file{'s are' if len(files) != 1 else ' is'} up to date"
    )
    return DONE


def validate(arguments: Namespace) -> int:
    config = configs.read(arguments.config or Path(installed.CONFIG_NAME))
    database = config.load()
    render(config, database)
    print(f"valid: {len(database.socs)} SoCs in {len(database.families)} families")
    return DONE


def _report(drifts: list[drift.Drift], config: configs.Config) -> None:
    for it in drifts:
        remark = " (it has no banner; move or delete it first)" * it.is_foreign
        print(f"{it.state}: {shown(it.path)}{remark}")
        for line in it.short_diff() if it.state == "edited" else ():
            print(f"    {line}")
    folder = shown(config.path.parent)
    print(f"To mend this, run `{config.command}`{f' in {folder}' * (folder != '.')}.")
