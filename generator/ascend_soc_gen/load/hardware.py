"""Gathers what detection needs to know of the hardware and its tools."""

import re

from ..model.database import Hardware, Report
from ..model.names import Names
from ..model.records import FamilyName
from ..support.errors import Problems
from .catalogue import Catalogue
from .yaml_reader import Mapping


def build(
    detection: Mapping, catalogue: Catalogue, names: Names, problems: Problems
) -> Hardware:
    pci_ids = _pci_ids(detection, catalogue)
    soc_aliases = {}
    family_keys: dict[str | None, dict[str, None]] = {}
    for row in names.spellings:
        record = names.find(row.key, "chip")
        if not record or row.is_product or not re.fullmatch("[0-9a-z]+", row.key):
            continue  # npu-smi prints no such name
        if record.kind == "soc" and row.text in record.aliases:
            soc_aliases[row.key] = str(record)
        # npu-smi shows only the families that are sold as cards or servers.
        if record.kind == "family" and (record.pci_device or record.board_query):
            family_keys.setdefault(record.board_query, {})[row.key] = None
    starts = {it.start for it in names.patterns if it.family and it.family.board_query}
    starts |= {
        names.key(it.name) for it in catalogue.families.values() if it.board_query
    }
    shortest = [it for it in starts if not it.startswith(tuple(starts - {it}))]
    return Hardware(
        pci_vendor=detection["pci_vendor"],
        pci_ids=pci_ids,
        other_chips=tuple(name.lower() for name in detection["other_chips"]),
        soc_aliases=soc_aliases,
        family_keys={query: list(keys) for query, keys in family_keys.items()},
        board_starts=tuple(sorted(shortest)),
        reports=tuple(_report(it, problems) for it in detection.get("reports", [])),
    )


def _pci_ids(detection: Mapping, catalogue: Catalogue) -> dict[str, FamilyName | None]:
    listed = [
        (text, None, at) for text, at in detection.located("unassigned_pci_devices")
    ] + [
        (it.text, it.owner, it.place)
        for it in catalogue.listed
        if it.key == "other_pci_ids"
    ]
    ids: dict[str, FamilyName | None] = {}
    for text, owner, place in listed:
        family = catalogue.current(owner) if owner else None
        pci_id = text if ":" in text else f"{detection['pci_vendor']}:{text}"
        what = "PCI device " + pci_id.removeprefix(f"{detection['pci_vendor']}:")
        catalogue.claims.take(what, family.label if family else "no family", place)
        ids[pci_id] = FamilyName(family.name) if family else None
    return dict(sorted(ids.items()))


def _report(entry: Mapping, problems: Problems) -> Report:
    pattern, place = entry["pattern"], entry.at["pattern"]
    try:
        groups = re.compile(pattern).groupindex.keys()
    except re.error as error:
        problems.add(place, f"pattern: {error}")
    else:
        if groups not in ({"name"}, {"device"}, {"vendor", "device"}):
            cause = "it needs the group `name`, or `device` with or without `vendor`"
            problems.add(place, f"pattern: {cause}")
    return Report(entry["what"], entry["source"], pattern, entry.get("kind", "soc"))
