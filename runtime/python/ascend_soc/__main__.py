# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
"""`python -m ascend_soc`."""

import sys

from ._commands import main

if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:], f"python -m {__package__}"))
