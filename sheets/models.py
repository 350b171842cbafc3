from sheets.bonuses.models import Bonus, Hold
from sheets.characters.models import Character, Fate, SheetRow
from sheets.decisions.models import Decision
from sheets.drafts.models import Draft
from sheets.essential_threats.models import EssentialThreat
from sheets.gear.models import Item
from sheets.improvements.models import PastLife
from sheets.letters.models import Letter
from sheets.lost_swords.models import LostSword
from sheets.npc_links.models import NpcLink
from sheets.prompts.models import Prompt
from sheets.rolls.models import Pick, Roll
from sheets.ties.models import Tie, WebSpot
from sheets.trappings.models import Trapping

__all__ = [
    "Bonus",
    "Character",
    "Decision",
    "Draft",
    "EssentialThreat",
    "Fate",
    "Hold",
    "Item",
    "Letter",
    "LostSword",
    "NpcLink",
    "PastLife",
    "Pick",
    "Prompt",
    "Roll",
    "SheetRow",
    "Tie",
    "Trapping",
    "WebSpot",
]
