from sheets.models.belongings import Item, Trapping
from sheets.models.characters import Character, Fate, SheetRow
from sheets.models.decisions import Decision
from sheets.models.prompts import Prompt
from sheets.models.rolls import Pick, Roll
from sheets.models.tokens import Bonus, Hold

__all__ = ["Bonus", "Character", "Decision", "Fate", "Hold", "Item", "Pick", "Prompt", "Roll", "SheetRow", "Trapping"]
