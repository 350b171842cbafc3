"""What each kind of effect does. A handler changes the sheet, and returns a note that says how."""

from sheets.effects.handlers import (
    aid,
    allies,
    belongings,
    bonuses,
    cards,
    future,
    harm,
    npcs,
    numbers,
    questions,
    vehicles,
)

__all__ = [
    "aid",
    "allies",
    "belongings",
    "bonuses",
    "cards",
    "future",
    "harm",
    "npcs",
    "numbers",
    "questions",
    "vehicles",
]
