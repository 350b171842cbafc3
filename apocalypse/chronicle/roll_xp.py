"""Which rolls earned XP. A card notes that first, in a list to which an amendment can add notes of its own."""

from django.db.models import Q

from campaigns.events.diffs import Values
from campaigns.events.undoing.reading import diffs_of
from campaigns.models import Event
from sheets.models import Roll


def xp_notes(cards: list[Roll]) -> dict[str, str]:
    """By the id of the card."""
    noted = [card for card in cards if card.earned]
    amended_ids = {card.id for card in noted if card.amended_by}
    without_xp = amended_ids - _earned_by_rolling(amended_ids)
    return {card.id: card.earned[0] for card in noted if card.id not in without_xp}


def _earned_by_rolling(card_ids: set[str]) -> set[str]:
    """XP is noted only as the dice are thrown, or as the roll switches to another stat."""
    has_earned: dict[str, bool] = {}
    events = Event.objects.filter(Q(id__in=card_ids) | Q(cause_id__in=card_ids), undone_by="")
    for event in events.order_by("position"):
        card_id = event.id if event.id in card_ids else event.cause_id or ""
        written = _written_on(card_id, event)
        if "earned" in written and ("dice" in written or "stat" in written):
            has_earned[card_id] = bool(written["earned"])
    return {card_id for card_id in has_earned if has_earned[card_id]}


def _written_on(card_id: str, event: Event) -> Values:
    written: Values = {}
    for diff in diffs_of(event, Roll):
        if diff["id"] == card_id:
            written.update(diff["after"] or {})
    return written
