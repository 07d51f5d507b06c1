"""Records what this release promises; `make promises` runs it."""

import json
import sys

from ascend_soc_gen.release import diff
from support import DATA, GENERATED

RECORD = DATA / "promises.json"


def current():
    return diff.read(GENERATED / "json/ascend_soc.json")


def broken(release):
    """What the release breaks of the recorded promises."""
    recorded = diff.Release(json.loads(RECORD.read_bytes()), {})
    return [change.text for change in diff.changes(recorded, release) if change.breaks]


if __name__ == "__main__":
    if breaks := broken(current()):
        sys.exit("\n".join(["This would break users:", *breaks]))
    RECORD.write_text(json.dumps(current().promises, indent=2) + "\n")
