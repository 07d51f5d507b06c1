"""`import` and `diff`: keeping up with the vendor, and with our own releases."""

import codecs
import sys
from argparse import Namespace
from pathlib import Path

from ..cann import platform_files, spec_writer
from ..cann.edits import Edits
from ..cann.findings import Comparison
from ..load import config as configs
from ..load import database
from ..load.entries import NO_ORIGIN
from ..release import diff
from ..support import atomic, installed
from ..support.errors import InputError, shown
from ..support.text_files import read_text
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
    comparison = Comparison(ours, files)
    edits = Edits(ours, comparison, citation, for_user=is_installed)

    differences = list(comparison.differences())
    summary = (
        f"platform files: {len(files)}; differences: {len(differences)}; "
        f"SoCs without a file: {comparison.without_file}"
    )
    print(*differences, *comparison.skipped, summary, sep="\n")
    if arguments.write:
        _write(edits, folder, additions, citation)
    elif edits.new_socs or edits.new_figures:
        print("`--write` adds new SoCs and sets their own figures.", file=sys.stderr)
    if edits.by_hand:
        print("\nTo edit by hand:", *edits.by_hand, sep="\n\n")
    remaining = edits.by_hand if arguments.write else differences
    return ANSWER_IS_NO if remaining else DONE


def compare_releases(arguments: Namespace) -> int:
    changes = list(diff.changes(diff.read(arguments.old), diff.read(arguments.new)))
    for change in changes:
        print(f"BREAKING: {change.text}" if change.breaks else change.text)
    return ANSWER_IS_NO if changes else DONE


def _write(
    edits: Edits, folder: Path, additions: tuple[Path, ...], citation: str
) -> None:
    texts: dict[Path, str] = {}
    for soc, figures in edits.new_figures.items():
        path = soc.place.path
        text = texts.get(path) or read_text(path)
        texts[path] = spec_writer.set_figures(text, soc.name, figures, citation)
    for family, entries in edits.new_socs.items():
        path = family.place.path
        texts[path] = spec_writer.append_socs(
            texts.get(path) or read_text(path), entries
        )
    try:
        database.load(folder, additions, texts)
    except InputError as error:
        cause = "nothing was written, since the edited specs would not be valid"
        raise InputError(f"{cause}:\n{error}") from None
    for path, text in texts.items():
        had_mark = path.read_bytes().startswith(codecs.BOM_UTF8)
        atomic.write(path, text.encode("utf-8-sig" if had_mark else "utf-8"))
        print(f"wrote {shown(path)}")
