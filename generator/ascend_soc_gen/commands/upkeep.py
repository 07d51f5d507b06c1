"""`import` and `diff`: keeping up with the vendor, and with our own releases."""

import codecs
from argparse import Namespace
from pathlib import Path

from .. import atomic, database, diff, installed, platform_files, spec_writer
from .. import config as configs
from ..entries import NO_ORIGIN
from ..errors import InputError, shown
from ..importer import Comparison
from ..text_files import read_text
from . import ANSWER_IS_NO, DONE


def import_files(arguments: Namespace) -> int:
    path = arguments.config or Path(installed.CONFIG_NAME)
    config = configs.read(path) if arguments.config or path.exists() else None
    is_installed = not (config and config.database_folder)
    if arguments.write and is_installed:
        raise InputError(
            f"{shown(path)}: --write edits only the folder that a config names as "
            "`database:`; without it, `import` prints entries for a `specs:` file"
        )
    folder = config.specs_folder if config else installed.SPECS
    additions = config.additions if config else ()
    ours = database.load(folder, additions)
    files = platform_files.read_all(arguments.path, ours.all_fields)
    source = arguments.source or NO_ORIGIN
    citation = spec_writer.text(source)
    citation = citation if source in ours.sources else f"{{text: {citation}}}"
    comparison = Comparison(ours, files, citation, for_user=is_installed)

    for line in [
        *comparison.differences,
        *(f"skipped {it}" for it in comparison.skipped),
    ]:
        print(line)
    print(
        f"platform files: {len(files)}; differences: {len(comparison.differences)}; "
        f"SoCs without a file: {comparison.without_file}"
    )
    if arguments.write:
        _write(comparison, folder, additions, citation)
    else:
        _print_entries(comparison)
    if comparison.manual_edits:
        print("\nTo edit by hand:", *comparison.manual_edits, sep="\n")
    remaining = comparison.manual_edits if arguments.write else comparison.differences
    return ANSWER_IS_NO if remaining else DONE


def compare_releases(arguments: Namespace) -> int:
    changes = list(diff.changes(diff.read(arguments.old), diff.read(arguments.new)))
    for change in changes:
        print(f"BREAKING: {change.text}" if change.breaks else change.text)
    return ANSWER_IS_NO if changes else DONE


def _print_entries(comparison: Comparison) -> None:
    for family, entries in comparison.new_socs.items():
        print(f"\nfamily: {family}\nsocs:")
        for entry in entries:
            print(*spec_writer.block(entry, "  - "), sep="\n")


def _write(
    comparison: Comparison, folder: Path, additions: tuple[Path, ...], citation: str
) -> None:
    edits: dict[Path, str] = {}
    for soc, figures in comparison.new_figures.items():
        path = soc.place.path
        text = edits.get(path) or read_text(path)
        edits[path] = spec_writer.set_figures(text, soc.name, figures, citation)
    for family, entries in comparison.new_socs.items():
        path = family.place.path
        edits[path] = spec_writer.append_socs(
            edits.get(path) or read_text(path), entries
        )
    try:
        database.load(folder, additions, edits)
    except InputError as error:
        cause = "nothing was written, since the edited specs would not be valid"
        raise InputError(f"{cause}:\n{error}") from None
    for path, text in edits.items():
        had_mark = path.read_bytes().startswith(codecs.BOM_UTF8)
        atomic.write(path, text.encode("utf-8-sig" if had_mark else "utf-8"))
        print(f"wrote {shown(path)}")
