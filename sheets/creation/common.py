"""What making a character step by step and entering a written sheet both do."""

from collections.abc import Mapping

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from sheets.effects.gains import take_back
from sheets.models import Character


def require_creation(character: Character) -> None:
    if not character.step:
        raise Refused(f"{character.title} is already made. Change the sheet itself instead.")


def set_stat_line(change: Change, character: Character, line: Mapping[str, int]) -> bool:
    """Keeps whatever moves have added on top of the old line."""
    stats = {}
    for stat, value in character.stats.items():
        added = value - character.stat_line.get(stat, 0)
        stats[stat] = line.get(stat, 0) + added
    return change.update(character, stats=stats, stat_line=dict(line))


def start_over(change: Change, character: Character) -> None:
    for chosen in character.decisions.filter(step="playbook"):
        take_back(change, chosen.gains["0"])
        change.delete(chosen)
    character.refresh_from_db()
    if not character.keeps_stats:
        set_stat_line(change, character, {})


def close_creation(change: Change, character: Character) -> None:
    for decision in character.decisions.exclude(step=""):
        change.delete(decision)
    change.update(character, step="")
