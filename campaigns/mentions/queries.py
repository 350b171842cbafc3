from django.db.models import Q

from campaigns import visibility
from campaigns.events.undoing.reading import deleted, diffs_of, made
from campaigns.live.watches import EXISTS, ChangedFields
from campaigns.models import Event, Naming, Seat

# The newest of a seat's calls that can be waiting. It keeps their cost the same in a log of any length.
MOST_CALLS = 20
# What can change how a name reads. A character with no name goes by their playbook's.
NAME_CHANGES = {
    "character": {EXISTS, "name", "playbook_key"},
    "threat": {EXISTS, "name", "revealed"},
    "place": {EXISTS, "name", "revealed"},
}
# Older entries that name the same one are redrawn only by a reload, so that a rename's push has a limit.
MOST_REDRAWN = 100


def calls_to(seat: Seat) -> list[Naming]:
    """Where others have named the seat's characters, oldest first. A whisper that it can't read takes up no place."""
    calls = visibility.visible_to(seat, Naming.objects.filter(called_id=seat.id, event__undone_by=""))
    return list(calls.select_related("event").defer("event__diffs").order_by("-position")[:MOST_CALLS])[::-1]


def seats_with_changed_calls(events: list[Event]) -> set[str]:
    """The ids of those for whom `calls_to` may differ after these events."""
    namings = [naming for event in events for naming in (*made(event, Naming), *deleted(event, Naming))]
    seat_ids = {naming["called_id"] for naming in namings}
    diffs = [diff for event in events for model in (Event, Naming) for diff in diffs_of(event, model)]
    if updated_ids := [diff["id"] for diff in diffs if diff["before"] and diff["after"]]:
        updated = Naming.objects.filter(Q(id__in=updated_ids) | Q(event_id__in=updated_ids)).order_by()
        seat_ids.update(updated.values_list("called_id", flat=True))
    return seat_ids - {""}


def renamed_ids(changed: ChangedFields) -> list[str]:
    return [row_id for row_id in changed.within if changed.match_within(row_id, NAME_CHANGES)]


def entries_naming(viewer: Seat | None, row_ids: list[str]) -> set[str]:
    """The ids of the newest entries that name any of these."""
    namings = visibility.visible_to(viewer, Naming.objects.filter(row_id__in=row_ids))
    return set(namings.order_by("-position").values_list("event_id", flat=True)[:MOST_REDRAWN])
