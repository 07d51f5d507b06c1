# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""`show --sources`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Mapping

from .._provenance import CITATIONS, CORRECTIONS, NOTES, SOURCES
from .._records import Spec
from .printing import human, print_record, print_table


def show_sources(
    spec: Spec, share: Mapping[str, object] | None, arguments: Namespace
) -> None:
    record, family = spec.as_dict(), f"family {spec.family}"
    label = f"SoC {spec.soc}" if spec.soc else family
    cited = {**CITATIONS[family], **CITATIONS[label]}
    known = [field for field, value in record.items() if value is not None]
    citations = {field: cited[field] for field in known if field in cited}
    corrections = CORRECTIONS.get(label, {})
    if arguments.json:
        sources = {
            field: [SOURCES.get(key, {"text": key}) for key in keys]
            for field, keys in citations.items()
        }
        extras = {"sources": sources, "corrections": corrections}
        print_record(spec, share, arguments, extras)
        return

    origins = {it: ", ".join(citations.get(it, ["derived"])) for it in known}
    origins.update(dict.fromkeys(corrections, "corrected"))
    rows = ([it, human(it, record[it]), origins.get(it, "")] for it in record)
    print_table(["field", "value", "source"], rows)
    print()
    for key, source in SOURCES.items():
        if any(key in keys for keys in citations.values()):
            note = f" ({source['note']})" if "note" in source else ""
            print("{}: {repository}@{commit} {path}".format(key, **source) + note)
    for field, correction in corrections.items():
        vendor = human(field, correction["vendor"])
        print(f"{field} is corrected; the vendor says {vendor}.")
        print("  {reason} Evidence: {evidence}".format(**correction))
    if label in NOTES:
        print(f"Note: {NOTES[label]}")
