"""Checks a config's names and options against the languages that it uses."""

from ..model.config import OPTIONS, Config, Output
from ..model.database import Database
from ..support.errors import Problems, quoted, shown
from . import languages
from .languages.base import Language


def check_outputs(config: Config, database: Database, problems: Problems) -> None:
    is_empty = not config.outputs and not config.regions
    for output in _every_target(config) if is_empty else config.outputs:
        languages.of(output, database).check(problems)
    targets = [
        languages.of(output, database)
        for output in config.outputs
        if output.origin == "target"
    ]
    for language in targets:
        _check_options(language, problems)
    _remark_on_twins(targets, problems)
    # A template may print any alias.
    if len(targets) == len(config.outputs) and not config.regions:
        _remark_on_idle_aliases(config, database, problems)


def _every_target(config: Config) -> list[Output]:
    """A config with no output yet may come to use any language, Python above all."""
    path = config.path
    names = sorted(languages.by_name(), key=lambda name: name != "python")
    return [Output("target", path, path, name) for name in names]


def _check_options(language: Language, problems: Problems) -> None:
    output = language.output
    for option in OPTIONS:
        if place := output.places.get(option):
            if option not in language.options:
                cause = f"the target {output.language} ignores `{option}`"
                problems.remark(place, cause)
            elif option == "slices" and output.only:
                problems.remark(place, "an enum file ignores `slices`")


def _remark_on_twins(targets: list[Language], problems: Problems) -> None:
    """It is no error, since no one program need use both files."""
    full_files = {it.scope: it.output for it in targets if not it.output.only}
    for language in targets:
        output = language.output
        if output.only and language.scope and (full := full_files.get(language.scope)):
            cause = f"{quoted(shown(full.path))} defines {output.only} too"
            effect = "so the two files do not compile together"
            remedy = f"give one of them another {language.scope_word}"
            problems.remark(output.places["only"], f"{cause}, {effect}; {remedy}")


def _remark_on_idle_aliases(
    config: Config, database: Database, problems: Problems
) -> None:
    with_enum_files = {output.only for output in config.outputs}
    for enum in database.enums:
        for member in enum.members:
            if member.aliases and enum.name not in with_enum_files:
                cause = f"aliases count only in an enum file, with `only: {enum.name}`"
                problems.remark(member.place, cause)
