"""Effects that happen once: on a result, on a pick, or on gaining a move or an improvement.

`who` is the character making the move, or the player's character that the card names as its target. With no such
target, as against an NPC, effects on the target are left to the story.

To add a kind, write its class in this package, and list it below and in `Effect`. Then register what it does in
`sheets/effects/handlers/`.
"""

from moves.rules.schema.effects.belongings import GainGear, GainTrapping, MoreFeatures, Restock, Scavenge
from moves.rules.schema.effects.bonuses import Aid, Amend, Forward, GiveHold, Lapse
from moves.rules.schema.effects.choosing import BLANK, TAKES_THE_HARM, Choose, Effect, McOffer, Option
from moves.rules.schema.effects.future import Advance, Begin, GainMove, TurnKey
from moves.rules.schema.effects.harm import Fate, HarmVehicle, Heal, HealNpc, Suffer, UseMidnightBox, VHarm
from moves.rules.schema.effects.numbers import ChangeHx, ChangeNumber, LoseHighlight, MarkXp
from moves.rules.schema.effects.story import Ally, AskForGig, CallFor, Countdown, FreeHit, InviteReliable, MakeTie

__all__ = [
    "BLANK",
    "TAKES_THE_HARM",
    "Advance",
    "Aid",
    "Ally",
    "Amend",
    "AskForGig",
    "Begin",
    "CallFor",
    "ChangeHx",
    "ChangeNumber",
    "Choose",
    "Countdown",
    "Effect",
    "Fate",
    "Forward",
    "FreeHit",
    "GainGear",
    "GainMove",
    "GainTrapping",
    "GiveHold",
    "HarmVehicle",
    "Heal",
    "HealNpc",
    "InviteReliable",
    "Lapse",
    "LoseHighlight",
    "MakeTie",
    "MarkXp",
    "McOffer",
    "MoreFeatures",
    "Option",
    "Restock",
    "Scavenge",
    "Suffer",
    "TurnKey",
    "UseMidnightBox",
    "VHarm",
]
