"""Which of a character's cards is still in play, and what an ally's aid can go onto."""

from campaigns.sessions.queries import latest_turn
from moves.rules.schema import Move
from moves.rules.schema.effects import Aid
from sheets.models import Character, Roll


def latest_card(character: Character) -> Roll | None:
    """Since a session last began or ended."""
    since = latest_turn(character.table)
    cards = character.rolls.filter(event__undone_by="", event__position__gt=since, parent=None)
    if character.table.rules.harm_rules.offers_moves:
        # A harm move comes in the middle of an exchange, and doesn't end it.
        cards = cards.exclude(stat="harm")
    return cards.last()


def partner_of(card: Roll | None) -> Roll | None:
    """The opponent's own card in the same exchange, whatever either has rolled since."""
    if card is None or "paired_with" not in card.exchange:
        return None
    return card.table.rolls.filter(id=card.exchange["paired_with"], event__undone_by="").first()


def suits(aid: Aid, move: Move) -> bool:
    """Harm that is spared never goes on a card, since the danger may have none."""
    if aid.spares or (aid.group and aid.group != move.group):
        return False
    if aid.harm:
        return bool(move.fight)
    if aid.picks:
        return any(choice.by == "roller" for choice in move.possible_choices)
    return bool(move.stat)


def card_open_to(aid: Aid, ally: Character) -> Roll | None:
    """Their latest card, if everyone can see it and the aid could still change what comes of it."""
    card = latest_card(ally)
    if card is None or card.event.is_private or card.declared or card.harm_dealt:
        return None
    return card if suits(aid, card.move) else None
