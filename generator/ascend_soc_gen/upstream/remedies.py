"""What to do about a source's news: the command to run, or the YAML to add."""

import itertools
import re
import shlex
from pathlib import Path

from ..cann import spec_writer
from ..load.registry import free_ids
from ..model.database import Database
from ..model.names import overlap
from ..model.records import Field, Record, Value
from ..support.errors import shown
from .programs import git_in_shell
from .readings import Reading

_OTHERWISE = "If not, make it a family, an alias or a group's name, or `ignore` it."
_USERS_FILE = "a file that your config lists under `specs`"
_UPGRADE = "upgrade ascend-soc, or send us this report."


class Remedies:
    """`for_user` says that the database is not theirs to edit."""

    def __init__(
        self,
        database: Database,
        readings: list[Reading],
        for_user: bool,
        config: Path | None,
    ) -> None:
        self.for_user = for_user
        self._database, self._config = database, config
        # `import` takes the first free ids, so the other remedies start after those.
        imports = [reading.platform for reading in readings if reading.platform]
        socs = sum(len(it.files_of_new_socs) for it in imports)
        families = sum(len(it.new_families) for it in imports)
        self._soc_ids = itertools.islice(free_ids(database.socs, for_user), socs, None)
        self._family_ids = itertools.islice(
            free_ids(database.families, for_user), families, None
        )

    def to_import(self, reading: Reading) -> str:
        """Where our copy is gone, it gets a new one, and cites the commit of that."""
        source = reading.source
        if reading.folder:
            path, citation = map(shlex.quote, (shown(reading.folder), reading.citation))
        else:
            path = f'"$copy"/{shlex.quote(str(source.platform_files))}'
            citation = f'"{source.key}@$(git -C "$copy" rev-parse HEAD)"'
        command = f"ascend-soc import {path}"
        if not self.for_user:
            command += f" --write --source {citation}"
        if self._config:
            command += f" --config {shlex.quote(shown(self._config))}"
        if reading.folder:
            return f"Run: {command}"
        scratch = """copy=$(mktemp -d) && trap 'rm -rf "$copy"' EXIT"""
        clone = git_in_shell(["clone", "--depth=1", "--", str(source.origin)])
        return f'Run: ({scratch} && {clone} "$copy" && {command})'

    def to_add(
        self, name: str, code: int | None, citation: str, family_name: str = ""
    ) -> str:
        names = self._database.names
        family = names.find(names.key(family_name), "family") if family_name else None
        key = names.chip_key(name)
        if fitting := [it for it in names.patterns if overlap(key, it.pattern)]:
            family, start = fitting[0].family, re.split("[#?]", fitting[0].spelt)[0]
            name = re.sub(f"(?i)^{re.escape(start)}", start, name)  # in CANN's case
        entry = {"name": spec_writer.text(name), "id": str(next(self._soc_ids))}
        entry["source"] = _cited(citation)
        if code is not None:
            entry["torch_npu_code"] = str(code)
        lines = spec_writer.block(entry, "  - ")
        if self.for_user:
            lines[:0] = [f"family: {family or family_name or '<its family>'}", "socs:"]
            where, otherwise = _USERS_FILE, f"If not, {_UPGRADE}"
        else:
            where = shown(family.place.path) if family else "the file of its family"
            otherwise = _OTHERWISE
        lines = [f"If it is a SoC, add this to {where}:", *lines, otherwise]
        return "\n".join(lines) + self._from_old_owner(code)

    def to_add_family(self, name: str, citation: str) -> str:
        where = _USERS_FILE if self.for_user else f"families/{name.lower()}.yaml"
        entry = {"family": spec_writer.text(name), "id": str(next(self._family_ids))}
        lines = spec_writer.block(entry | {"source": _cited(citation)})
        lines += spec_writer.what_files_lack(self._database.all_fields)
        return "\n".join([f"Create {where}:", *lines])

    def to_take(self, record: Record, field: Field, value: Value, citation: str) -> str:
        """A value from a template, which `import` passes over."""
        if self.for_user and not record.added:
            return _UPGRADE.capitalize()
        line = f"{field.name}: {spec_writer.value(field, value)}"
        return (
            f"State `{line}` for {record.label} ({record.place}), and cite "
            f"{_cited(citation)} for it under `sources`. If a release has another "
            "value, keep that, and `ignore` the template's name."
        )

    def to_state(self, code: int, record: Record | None) -> str:
        line = f"torch_npu_code: {code}"
        if record and (record.added or not self.for_user):
            remedy = f"State `{line}` for {record.label} ({record.place})."
        elif not self.for_user:
            remedy = (
                f"State `{line}` for its SoC or family. If it stands for several, "
                f"state `torch_npu_codes: [{code}]` for their group in naming.yaml."
            )
        elif record and record.record_type == "soc":
            entry = f"  - {{name: {record}, {line}}}"
            lines = [f"family: {record['family']}", "socs:", entry]
            remedy = "\n".join([f"Add this to {_USERS_FILE}:", *lines])
        else:
            remedy = f"If one SoC has it, state `{line}` for that in {_USERS_FILE}. "
            remedy += f"If not, {_UPGRADE}"
        return remedy + self._from_old_owner(code)

    def _from_old_owner(self, code: int | None) -> str:
        """A code has one owner. But what a user states wins over the database."""
        owner = None if code is None else self._database.torch_npu_codes.get(code)
        if owner and (owner.added or not self.for_user):
            return f"\nAlso take code {code} from {owner.label} ({owner.place})."
        groups = () if self.for_user else self._database.family_groups
        if any(code in group.torch_npu_codes for group in groups):
            return f"\nAlso take code {code} from its group in naming.yaml."
        return ""


def _cited(citation: str) -> str:
    return f"{{text: {spec_writer.text(citation)}}}"
