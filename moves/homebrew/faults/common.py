from collections import Counter
from collections.abc import Iterable, Iterator

from moves.homebrew.places import quoted, suggestion
from moves.rules.links import FieldPath
from moves.rules.schema import Edition

# Where each fault is within the content, and its cause.
Faults = Iterator[tuple[FieldPath, str]]

BLANK_TEXT = "this can’t be blank."


def repeated(names: Iterable[str]) -> list[str]:
    return [name for name, times in Counter(names).items() if times > 1]


def unknown_move_groups(field: str, keys: Iterable[str], rules: Edition) -> Faults:
    for key in keys:
        if key and key not in rules.move_groups:
            advice = suggestion(key, list(rules.move_groups))
            yield (field,), f"this edition has no group of moves called {quoted(key)}.{advice}"
