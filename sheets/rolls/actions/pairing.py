"""Two characters who each roll against the other share one exchange. Nothing here logs."""

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from sheets.models import Roll
from sheets.rolls.actions.card_warnings import warn
from sheets.rolls.open_cards import latest_card, partner_of
from sheets.rolls.stored import ExchangeState


def both_may_roll(card: Roll) -> bool:
    return card.trades_harm and card.move.deals_on == "any"


def pair(change: Change, roll: Roll, reply_to: str = "") -> None:
    """Notes on both cards that they answer each other. A card that is given another target starts afresh.

    `reply_to` is the id of the opponent's card, however old. Without it, only their latest can be answered.
    """
    if not both_may_roll(roll):
        return
    if former := partner_of(roll):
        _unpair(change, former)
        _unpair(change, roll)
    first = _card_replied_to(change, roll, reply_to) if reply_to else _card_answered_by(change, roll)
    if first is None:
        return
    change.update(first, exchange=first.exchange | ExchangeState(paired_with=roll.id))
    state = roll.exchange | ExchangeState(paired_with=first.id)
    if first.move.rounds:
        state |= ExchangeState(is_reply=True, round=first.round)
    change.update(roll, exchange=state)
    if first.harm_returned:
        change.update(roll, harm_dealt=True)
        warn(change, roll, f"{first.event.who} took the return blow before this was rolled, so it isn’t dealt again.")


def _unpair(change: Change, card: Roll) -> None:
    state = card.exchange.copy()
    state.pop("paired_with", None)
    state.pop("is_reply", None)
    change.update(card, exchange=state)


def _card_answered_by(change: Change, roll: Roll) -> Roll | None:
    enemy = change.table.characters.filter(id=roll.target_id or "").first()
    card = latest_card(enemy) if enemy else None
    return card if card and _is_open_to(card, roll) else None


def _card_replied_to(change: Change, roll: Roll, card_id: str) -> Roll:
    card = change.table.rolls.filter(id=card_id, character_id=roll.target_id, event__undone_by="").first()
    if card is None or not _is_open_to(card, roll):
        raise Refused("That card is no longer waiting for your roll.")
    return card


def _is_open_to(card: Roll, roll: Roll) -> bool:
    if card.target_id != roll.character_id or not both_may_roll(card):
        return False
    is_over = card.harm_dealt or card.has_next_round or card.round < roll.round
    return not (is_over or partner_of(card) or card.event.is_private)
