"""The map's own Undo button, which takes back the last thing that its user did there."""

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.events.reversal import stored_row
from campaigns.events.undo import undo
from campaigns.events.undoing.dependents import chain_from, in_effect_since
from campaigns.maps.events import MapChanged
from campaigns.maps.undo_rules import is_pinned_by_others
from campaigns.models import Event, EventQuerySet, Seat, Zone
from moves.rules.errors import Refused

MOST_PASSED_OVER = 200


def undo_latest(change: Change, zone: Zone) -> Event:
    """Passes over what someone has since erased or moved, which would otherwise block the button for good."""
    for event in _own_changes(change.seat, zone).order_by("-revision")[:MOST_PASSED_OVER]:
        if _can_take_back(change.seat, event):
            return undo(change, _with_what_it_added(change.seat, event))
    raise Refused("You have nothing left to undo on this map.")


def undo_command(change: Change, zone: Zone, command: str) -> Event | None:
    """For a change that was taken back before its answer came. It may have been refused, or changed since."""
    event = _own_changes(change.seat, zone).filter(command=command).first()
    if event is None or not _can_take_back(change.seat, event):
        return None
    return undo(change, event)


def _own_changes(seat: Seat, zone: Zone) -> EventQuerySet:
    return seat.table.events.of_kind(MapChanged).about(zone.id).filter(actor=seat, undone_by="")


def _can_take_back(seat: Seat, event: Event) -> bool:
    if not visibility.may_undo(seat, event):
        return False
    later = in_effect_since(event.table_id, event.revision)
    for diff in event.diffs:
        row = stored_row(diff)
        is_hidden = row is not None and not visibility.sees(seat, row)
        if is_hidden or later.about(diff["id"]).exists():
            return False
    return True


def _with_what_it_added(seat: Seat, event: Event) -> Event:
    """A place or an NPC that was made for a pin goes with the pin, unless something else has come to rest on it."""
    adding = event.cause
    if adding is None or not visibility.may_undo(seat, adding):
        return event
    chain = chain_from(adding)
    is_alone = chain.events == {adding, event} and not chain.obstacles() and not is_pinned_by_others(adding)
    return adding if is_alone else event
