"""`import`: keeping up with the vendor's platform files."""

import codecs
from argparse import Namespace
from pathlib import Path

from ..cann import platform_files, spec_writer
from ..cann.database_edits import DatabaseEdits
from ..cann.edits import Edits
from ..cann.findings import Findings
from ..cann.users_edits import UsersEdits
from ..emit.checks import check_outputs
from ..load import config as configs
from ..load import database, instructions
from ..load.entries import NO_ORIGIN
from ..model.config import Config
from ..support import atomic
from ..support.errors import InputError, Problems, shown
from ..support.text_files import read_text
from . import ANSWER_IS_NO, DONE, config_path, remark
from .compared_database import compared


def import_files(arguments: Namespace) -> int:
    as_read = _spec_files(arguments) if arguments.write else {}
    project = compared(arguments)
    (config, folder, ours), for_user = project, project.for_user
    if arguments.write and for_user:
        raise InputError(
            f"{shown(config_path(arguments))}: --write edits only the folder that a "
            "config names as `database:`; without it, `import` prints entries for a "
            "`specs:` file"
        )
    files = platform_files.read_all(arguments.path, ours.all_fields)
    source = arguments.source or NO_ORIGIN
    citation = spec_writer.text(source)
    citation = citation if source in ours.sources else f"{{text: {citation}}}"
    findings = Findings(ours, files)
    edits = (UsersEdits if for_user else DatabaseEdits)(ours, findings, citation)

    differences = [rename.summary for rename in findings.renames]
    differences += [line for _, line in findings.differences()]
    summary = (
        f"platform files: {len(files)}; differences: {len(differences)}; "
        f"SoCs without a file: {len(findings.without_file)}"
    )
    print(*differences, *findings.skipped, summary, sep="\n")
    _warn(findings, for_user)
    if config and arguments.write:
        with atomic.alone_in(folder):
            for path, content in as_read.items():
                atomic.require_unchanged(path, content)
            _write(_edited_texts(edits, folder, citation), config)
    elif edits.new_socs or edits.new_values or edits.new_tables:
        remark("With --write, new SoCs, values and instruction tables are written.")
    if edits.by_hand:
        print("\nTo edit by hand:", *edits.by_hand, sep="\n\n")
    remaining = edits.by_hand if arguments.write else differences
    return ANSWER_IS_NO if remaining else DONE


def _spec_files(arguments: Namespace) -> dict[Path, bytes]:
    """All of them count, since a new SoC's id must be free in every one."""
    if not (path := config_path(arguments)).exists():
        return {}
    files = configs.read(path).specs_folder.rglob("*.yaml")
    return {file: file.read_bytes() for file in files if file.is_file()}


def _warn(findings: Findings, for_user: bool) -> None:
    has_changes = findings.changed_values or findings.changed_instructions
    if has_changes and (newer := findings.newer_socs()):
        remark(
            f"warning: these files may be older than the specs: they lack {len(newer)} "
            f"SoCs that have platform files in later releases, such as {newer[0]}. "
            "Check that no newer value is replaced by an older one."
        )
    if for_user and findings.new_families:
        remark(
            "The installed PlatformAscendC lacks a new family, so GetInstance gives "
            "null for it. For headers that have it, run `import` in a clone of "
            "ascend-soc."
        )


def _edited_texts(edits: Edits, folder: Path, citation: str) -> dict[Path, str]:
    texts = {
        folder
        / instructions.FOLDER
        / f"{name}.yaml": "\n".join(["format: 1", *lines, ""])
        for name, lines in edits.new_tables.items()
    }
    for soc, values in edits.new_values.items():
        path = soc.place.path
        cited = {name: citation for name in values if name in soc.values}
        text = texts.get(path) or read_text(path)
        texts[path] = spec_writer.set_values(text, soc.name, values, cited)
    for family, entries in edits.new_socs.items():
        path = family.place.path
        texts[path] = spec_writer.append_socs(
            texts.get(path) or read_text(path), entries
        )
    return texts


def _write(texts: dict[Path, str], config: Config) -> None:
    try:
        edited = database.load(config.specs_folder, config.additions, texts)
        edited.read_instruction_tables()
        check_outputs(config, edited, problems := Problems())
        problems.raise_any()
    except InputError as error:
        cause = "nothing was written, since the edited specs would not be valid"
        raise InputError(f"{cause}:\n{error}") from None
    for path, text in texts.items():
        had_mark = path.exists() and path.read_bytes().startswith(codecs.BOM_UTF8)
        atomic.write(path, text.encode("utf-8-sig" if had_mark else "utf-8"))
        print(f"wrote {shown(path)}")
