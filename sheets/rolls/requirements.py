"""What a move needs to be told before it can be rolled."""

from moves.rules.harm import MIDNIGHT
from moves.rules.links import nested_content
from moves.rules.schema import Move, effects
from moves.rules.sheet import Sheet
from sheets.characters import queries as character_queries
from sheets.models import Character

# These add a number that only the roller can give: Hx with someone, the harm suffered, or the amount spent.
STATS_THAT_NEED_AN_ANSWER = ("hx", "harm", "spent")


def must_ask_first(move: Move, sheet: Sheet, stat: str) -> bool:
    """Whether one tap isn't enough to make the move with this stat."""
    if _needs_a_target(move) or stat in STATS_THAT_NEED_AN_ANSWER:
        return True
    if move.no_roll_if or move.points_to:
        return True
    if move.asks or move.steps_in or move.handler in ("gigs", "lifestyle"):
        return True
    if move.vehicles == "both" or (move.vehicles and len(sheet.of_kind("vehicle")) != 1):
        return True
    return len(sheet.of_kind(*move.trappings)) > 1


def _needs_a_target(move: Move) -> bool:
    if move.target == "required" or move.patient:
        return True
    # With no roll it takes effect at once, so a target can't be named afterwards.
    if move.target and not move.stat:
        return True
    return any(choice.by == "target" and choice.how == "ask" for choice in move.full.choices)


def targets_for(character: Character, move: Move) -> list[Character]:
    if move.target == "npc":
        return []
    others = character_queries.others(character)
    if move.needs_hx or move.stat == "hx":
        return [other for other in others if character.can_know(other)]
    return list(others)


def treatable_harm(move: Move) -> range:
    """How hurt its target can be, in segments. Empty for a move that heals no one else."""
    if move.patient:
        least, most = move.patient
        return range(least, most + 1)
    for _, content in nested_content(move):
        if isinstance(content, effects.Heal) and content.who == "target":
            return range(1, MIDNIGHT + 1)
    return range(0)


def only_patient(characters: list[Character], harm: range) -> Character | None:
    """The one living character who is that hurt, if there is just one."""
    patients = [character for character in characters if character.harm in harm and not character.fate]
    return patients[0] if len(patients) == 1 else None
