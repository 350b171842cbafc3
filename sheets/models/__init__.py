from sheets.models.characters import Bonus, Character, SheetRow
from sheets.models.rolls import Roll

__all__ = ["Bonus", "Character", "Roll", "SheetRow"]
