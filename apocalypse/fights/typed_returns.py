"""What was typed in for an NPC's return blow is filled in again for the next round of the same fight."""

from collections.abc import Sequence

from apocalypse.fights import attacks
from apocalypse.fights.attacks import Attack
from apocalypse.fights.hits import Hit
from campaigns.events.changes import Change
from campaigns.models import Threat
from moves.rules.harm import Blow
from sheets.models import Roll
from sheets.rolls.stored import TypedReturn


def remember(change: Change, hits: Sequence[Hit]) -> None:
    """Logs nothing. Only the card's first return counts, and only if it is a single blow."""
    returns = [hit for hit in hits if hit.fight and hit.fight == hit.aim.answers]
    if len(returns) != 1:
        return
    card, attack = returns[0].fight, returns[0].aim.attack
    if card is None or not card.move.rounds or card.target_id or card.harm_returned:
        return
    state = card.exchange.copy()
    state.pop("typed_return", None)
    if _is_typed(attack, card):
        state["typed_return"] = _as_stored(attack.blow, card)
    change.update(card, exchange=state)


def _is_typed(attack: Attack, card: Roll) -> bool:
    """The opponent's own numbers are read afresh each round, since the MC may change them."""
    attacker = attack.attacker
    if isinstance(attacker, Threat) and attacker.id == card.aimed_at and attack == attacks.by_threat(attacker):
        return False
    return isinstance(attacker, Threat | None) and not attack.blow.impact


def _as_stored(blow: Blow, card: Roll) -> TypedReturn:
    # The working of other types doesn't show the attacker's size.
    size = blow.size if blow.harm_type == "harm" else 0
    return TypedReturn(
        opponent=card.aimed_at, weapon=blow.weapon, harm=blow.harm, ap=blow.ap, harm_type=blow.harm_type, size=size
    )


def recalled(card: Roll) -> Blow | None:
    typed = card.exchange.get("typed_return")
    if typed is None or card.target_id or typed["opponent"] != card.aimed_at:
        return None
    return Blow(typed["harm"], typed["ap"], typed["harm_type"], typed["size"], weapon=typed["weapon"])
