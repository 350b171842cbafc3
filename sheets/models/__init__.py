from sheets.models.belongings import Item, Trapping
from sheets.models.characters import Character, Fate, SheetRow
from sheets.models.decisions import Decision
from sheets.models.drafts import Draft, Letter
from sheets.models.machines import Machine
from sheets.models.past import PastLife
from sheets.models.prompts import Prompt
from sheets.models.rolls import Pick, Roll
from sheets.models.tokens import Bonus, Hold

__all__ = [
    "Bonus",
    "Character",
    "Decision",
    "Draft",
    "Fate",
    "Hold",
    "Item",
    "Letter",
    "Machine",
    "PastLife",
    "Pick",
    "Prompt",
    "Roll",
    "SheetRow",
    "Trapping",
]
