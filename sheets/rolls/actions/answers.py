"""What a move may ask before it is rolled."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from moves.rules.dice import Band
from moves.rules.driving import NamedVehicles
from sheets.models import Character, Roll
from sheets.rolls.stored import ExchangeState
from sheets.rolls.targets import NamedTarget


@dataclass(frozen=True)
class Answers:
    # The stat to roll, where there is a choice.
    way: str = ""
    target: Character | None = None
    # What it is aimed at, if that isn't a player's character.
    named: NamedTarget | None = None
    # The card that it steps in on.
    parent: Roll | None = None
    # The id of the opponent's card on which Roll too was pressed.
    reply_to: str = ""
    how: str = ""
    # What the character does. No rule reads it, unlike `how`.
    line: str = ""
    # The harm suffered, or how much is spent.
    amount: int = 0
    trapping: str = ""
    gigs: Sequence[int] = ()
    vehicles: NamedVehicles | None = None
    variant: str = ""
    # The story leaves nothing to roll for.
    no_roll: bool = False
    # For a later round of a fight, with the id of the weapon that the last one used.
    exchange: ExchangeState = field(default_factory=ExchangeState)
    weapon_id: str = ""
    # Set when the story decides the result, with no roll.
    band: Band | None = None
    # The prompt that it was made from, if several ask for the move.
    prompt_id: str = ""
    # The event that this follows from, other than a card. A private one makes the card private.
    cause: str | None = None


NO_ANSWERS = Answers()
