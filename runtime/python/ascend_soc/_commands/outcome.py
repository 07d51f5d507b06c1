# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""How a command ends, if not with success."""

import sys

ANSWER_IS_NO = 1
BAD_INPUT = 2
INTERRUPTED = 130


class Refusal(Exception):
    """The answer is no."""


class InputError(Exception):
    """Bad input or usage."""


def remark(text: str) -> None:
    print(text, file=sys.stderr)
