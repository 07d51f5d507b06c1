"""What to do about a source's news: the command to run, or the YAML to add."""

import re
import shlex
from pathlib import Path

from ..cann import spec_writer
from ..load.registry import free_ids
from ..model.database import Database
from ..model.names import overlap
from ..model.records import Record
from ..model.upstream import Source
from ..support.errors import shown

_OTHERWISE = "If not, make it a family, an alias or a group's name, or `ignore` it."


class Remedies:
    """`for_user` says that the database is not theirs to edit."""

    def __init__(self, database: Database, for_user: bool, config: Path | None) -> None:
        self._patterns = database.names.patterns
        self._for_user, self._config = for_user, config
        self._free_ids = free_ids(database.socs, for_user)
        self._ids: dict[str, int] = {}  # so that a name has one id in all sources

    def to_import(self, source: Source, folder: Path | None, citation: str) -> str:
        """With no folder, the copy that was read is gone."""
        path = shown(folder) if folder else f"{source.key}/{source.platform_files}"
        command = ["ascend-soc", "import", path]
        if not self._for_user:
            command += ["--write", "--source", citation]
        if self._config:
            command += ["--config", shown(self._config)]
        clone = ["git", "clone", "--depth=1", str(source.origin), source.key]
        commands = [command] if folder else [clone, command]
        return "Run: " + " && ".join(map(shlex.join, commands))

    def to_add(self, name: str, key: str, code: int | None, citation: str) -> str:
        family = None
        if fitting := [it for it in self._patterns if overlap(key, it.pattern)]:
            family, start = fitting[0].family, re.split("[#?]", fitting[0].spelt)[0]
            name = re.sub(f"(?i)^{re.escape(start)}", start, name)  # in CANN's case
        if key not in self._ids:
            self._ids[key] = next(self._free_ids)
        entry = {
            "name": spec_writer.text(name),
            "id": str(self._ids[key]),
            "source": f"{{text: {spec_writer.text(citation)}}}",
        }
        if code is not None:
            entry["torch_npu_code"] = str(code)
        lines = spec_writer.block(entry, "  - ")
        where = shown(family.place.path) if family else "the file of its family"
        if self._for_user:
            where = "a file that your config lists under `specs`"
            lines[:0] = [f"family: {family or '<its family>'}", "socs:"]
        return "\n".join([f"If it is a SoC, add this to {where}:", *lines, _OTHERWISE])


def to_state(code: int | None, record: Record | None) -> str:
    if record:
        return f"State `torch_npu_code: {code}` for {record.label} ({record.place})."
    return (
        f"State `torch_npu_code: {code}` for its SoC or family. If it stands for "
        f"several, state `torch_npu_codes: [{code}]` for their group in naming.yaml."
    )
