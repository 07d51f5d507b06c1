"""Gathers what detection needs to know of the hardware and its tools."""

import re

from ..model.database import Hardware, Report
from ..model.records import FamilyName
from ..support.errors import Problems
from .registry import Registry
from .yaml_reader import Mapping

_STATED_KEYS = """
    npu_labels hardware_labels filler_words vendor_words count_words leading_words
    doubt_words unreliable_names
    """.split()


def build(detection: Mapping, registry: Registry, problems: Problems) -> Hardware:
    stated = detection.get("stated", {})
    return Hardware(
        pci_vendor=detection["pci_vendor"],
        pci_ids=_pci_ids(detection, registry),
        other_chips=tuple(name.lower() for name in detection["other_chips"]),
        chip_kind_since_npu_smi=detection.get("chip_kind_since_npu_smi", 0),
        reports=tuple(_report(it, problems) for it in detection.get("reports", [])),
        error_logs=tuple(
            _report(it, problems) for it in detection.get("error_logs", [])
        ),
        stated={key: tuple(stated.get(key, ())) for key in _STATED_KEYS},
    )


def _pci_ids(detection: Mapping, registry: Registry) -> dict[str, FamilyName | None]:
    listed = [
        (text, None, at) for text, at in detection.located("unassigned_pci_devices")
    ] + [
        (it.text, it.owner, it.place)
        for it in registry.listed
        if it.key == "other_pci_ids"
    ]
    ids: dict[str, FamilyName | None] = {}
    for text, owner, place in listed:
        family = registry.current(owner) if owner else None
        pci_id = text if ":" in text else f"{detection['pci_vendor']}:{text}"
        what = "PCI device " + pci_id.removeprefix(f"{detection['pci_vendor']}:")
        registry.claims.take(what, family.label if family else "no family", place)
        ids[pci_id] = FamilyName(family.name) if family else None
    return dict(sorted(ids.items()))


def _report(entry: Mapping, problems: Problems) -> Report:
    pattern, place = entry["pattern"], entry.at["pattern"]
    try:
        groups = re.compile(pattern).groupindex.keys()
    except re.error as error:
        problems.add(place, f"pattern: {error}")
    else:
        if groups not in ({"name"}, {"name", "part"}, {"device"}, {"vendor", "device"}):
            cause = "it needs the group `name`, or `device` with or without `vendor`"
            problems.add(place, f"pattern: {cause}")
    return Report(entry["what"], entry["source"], pattern, entry.get("kind", "soc"))
