"""The rules last built for each table that this process has lately served."""

from collections import OrderedDict
from threading import Lock

from campaigns.house_rules.table_rules import BuiltRules, RulesKey

MOST_TABLES = 256
# Of them all together, in characters of JSON. Built rules take about eleven bytes for each.
MOST_SIZE = 4_000_000

_lock = Lock()
# By the table's id, with the most recently used last.
_recent: OrderedDict[str, BuiltRules] = OrderedDict()


def find(table_id: str, rules_key: RulesKey) -> BuiltRules | None:
    with _lock:
        built = _recent.get(table_id)
        if built is None or built.rules_key != rules_key:
            return None
        _recent.move_to_end(table_id)
        return built


def keep(table_id: str, built: BuiltRules) -> None:
    """The newest stays whatever its size, or else its table would build it for every request."""
    with _lock:
        _recent[table_id] = built
        _recent.move_to_end(table_id)
        while len(_recent) > 1 and _is_full():
            _recent.popitem(last=False)


def _is_full() -> bool:
    return len(_recent) > MOST_TABLES or sum(built.size for built in _recent.values()) > MOST_SIZE
