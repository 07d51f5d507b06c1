"""`diff`: keeping up with our own releases."""

from argparse import Namespace

from ..release import snapshot
from ..release.diff import Diff
from . import ANSWER_IS_NO, DONE


def diff(arguments: Namespace) -> int:
    old, new = snapshot.read(arguments.old), snapshot.read(arguments.new)
    changes = list(Diff(old, new).changes())
    for change in changes:
        print(f"BREAKING: {change.text}" if change.breaks else change.text)
    return ANSWER_IS_NO if changes else DONE
