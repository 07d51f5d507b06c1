"""One function for each command; it returns the exit status.

Each module imports only what its commands need, which keeps look-ups quick.
"""

DONE = 0
ANSWER_IS_NO = 1
BAD_INPUT = 2
INTERRUPTED = 130
