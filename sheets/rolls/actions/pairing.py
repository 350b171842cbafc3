"""Two characters who each roll against the other share one exchange. Nothing here logs."""

from campaigns.events.changes import Change
from sheets.models import Roll
from sheets.rolls.open_cards import latest_card
from sheets.rolls.stored import ExchangeState


def both_may_roll(card: Roll) -> bool:
    return card.trades_harm and card.move.deals_on == "any"


def pair(change: Change, roll: Roll) -> None:
    """Notes on both cards that they answer each other. A card that is given another target starts afresh."""
    if not both_may_roll(roll):
        return
    state = roll.exchange.copy()
    state.pop("is_paired", None)
    state.pop("is_reply", None)
    if first := _card_answered_by(change, roll):
        change.update(first, exchange=first.exchange | ExchangeState(is_paired=True))
        state["is_paired"] = True
        if first.move.rounds and not first.exchange.get("is_reply"):
            state |= ExchangeState(is_reply=True, round=first.round)
    change.update(roll, exchange=state)


def _card_answered_by(change: Change, roll: Roll) -> Roll | None:
    enemy = change.table.characters.filter(id=roll.target_id or "").first()
    card = latest_card(enemy) if enemy else None
    if card is None or card.target_id != roll.character_id or not both_may_roll(card):
        return None
    is_over = card.harm_dealt or card.exchange.get("has_next_round") or card.round < roll.round
    return None if is_over or card.event.is_private else card
