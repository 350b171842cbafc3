"""Takes an event back, with everything that rests on it."""

from django.core.exceptions import PermissionDenied

from campaigns import visibility
from campaigns.commands.consent import NeedsConsent
from campaigns.events.changes import Change
from campaigns.events.diffs import model_of
from campaigns.events.events import Undone
from campaigns.events.reversal import ChangedSince, reverse_diff
from campaigns.events.undoing import refusals
from campaigns.events.undoing.dependents import Chain, chain_from, in_effect_since, meant_by
from campaigns.events.undoing.questions import question_about
from campaigns.models import Event, Undo
from moves.rules.errors import Refused


def undo(change: Change, event: Event, agreed_to: int = 0) -> Event:
    """Returns the whole that was undone. `agreed_to` is the revision at which the seat saw what goes with it."""
    if event.undone_by:
        raise Refused(f"{event.undone_by} has already undone that.")
    chain = chain_from(meant_by(event))
    _check_permission(change, chain)
    if obstacles := chain.obstacles():
        raise refusals.later_changes(change.seat, obstacles)
    question = question_about(chain, change.seat, agreed_to)
    for each in chain.newest_first:
        _take_back(change, each)
    # Asked only now, so that nobody says yes to something that is then refused.
    if question:
        raise NeedsConsent(question)
    return chain.first


def _check_permission(change: Change, chain: Chain) -> None:
    if chain.first.undo == Undo.NOBODY:
        raise Refused("That can’t be undone.")
    if not visibility.may_undo(change.seat, chain.first):
        raise PermissionDenied("Only the MC can undo that.")
    if final := {event for event in chain.events if event.undo == Undo.NOBODY}:
        raise refusals.later_changes(change.seat, final)
    for_the_mc = [event for event in chain.events if event.undo == Undo.MC]
    if for_the_mc and not change.seat.is_mc:
        names = refusals.named(change.seat, for_the_mc) or "a change of their own"
        raise PermissionDenied(f"Something rests on that which only the MC can undo: {names}.")


def _take_back(change: Change, event: Event) -> None:
    diffs = [] if event.is_only_struck_out else event.diffs
    try:
        for diff in reversed(diffs):
            stays = diff["before"] is None and model_of(diff).outlives_undo
            if not stays:
                reverse_diff(change, diff)
    except ChangedSince as conflict:
        later = in_effect_since(event.table_id, event.revision)
        about_it = {each for row_id in conflict.ids for each in later.about(row_id)}
        raise refusals.later_changes(change.seat, refusals.that_changed(conflict, about_it)) from conflict
    change.update(event, undone_by=change.seat.name)
    # Addressed as the event was, so that undoing a secret tells nobody else of it.
    text = f"undoes “{event.sentence}”"
    change.log(Undone(), change.seat.name, text, to=event.audience, quiet=True, undo=Undo.NOBODY)
