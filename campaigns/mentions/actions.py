from collections import defaultdict
from collections.abc import Iterable

from campaigns.events.changes import Change
from campaigns.mentions.directory import Nameable, nameables_like
from campaigns.mentions.finding import Finder, first_words
from campaigns.models import Naming


def note_names(change: Change, event_id: str, text: str) -> None:
    """Records who an entry's words name, as they now read. For a new entry, pass `change.event_id` before logging."""
    is_new = event_id == change.event_id
    earlier = {} if is_new else {naming.row_id: naming for naming in Naming.objects.filter(event_id=event_id)}
    words = first_words(text)
    candidates = nameables_like(change.table, words) if words else []
    typed_by_id = _typed_by_id(text, candidates, earlier.values()) if words else {}

    for row_id, naming in earlier.items():
        if row_id not in typed_by_id:
            change.delete(naming)
    players = {each.id: each.seat_id for each in candidates if each.seat_id != change.seat.id}
    for row_id, typed in typed_by_id.items():
        if row_id in earlier:
            change.update(earlier[row_id], typed=typed)
        else:
            called_id = players.get(row_id, "")
            change.create(
                Naming(table=change.table, event_id=event_id, row_id=row_id, called_id=called_id, typed=typed)
            )


def _typed_by_id(text: str, candidates: list[Nameable], earlier: Iterable[Naming]) -> dict[str, dict[str, str]]:
    """For each one who is named, what was typed for them, by where it starts in the text."""
    meant = {typed: naming.row_id for naming in earlier for typed in naming.typed.values()}
    typed_by_id: dict[str, dict[str, str]] = defaultdict(dict)
    for found in Finder(candidates, meant).find(text):
        typed_by_id[found.row_id][str(found.start)] = found.typed
    return typed_by_id
