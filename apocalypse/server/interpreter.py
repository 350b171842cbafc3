"""Python's own settings, for a server whose threads mostly do a few milliseconds' work."""

import gc
import sys

# A thread gives up Python's lock at each query, and waits this long for it beside a busy one. At the usual 5 ms, a
# download would add a second to another table's roll.
SWITCH_SECONDS = 0.0002
# At the usual 700, the collector runs several times in each roll.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


def tune() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
