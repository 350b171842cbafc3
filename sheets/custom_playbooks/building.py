"""Building a playbook for one character."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.events.changes import Change
from campaigns.house_rules import custom_content
from moves.homebrew.limits import RANGES
from moves.rules.decisions import moves_without_playbook
from moves.rules.errors import Refused
from moves.rules.schema import Edition, Playbook
from moves.rules.schema.editions import PsiRules
from moves.rules.words import listed, signed, stat_name, with_the
from sheets.characters import playbooks
from sheets.characters.events import CharacterChanged
from sheets.characters.history import log_for_character
from sheets.creation import actions as creation_actions
from sheets.models import Character

STARTING_MOVES = 2


@dataclass(frozen=True)
class PlaybookDesign:
    playbook: Playbook
    # None for a character who keeps the stats of their old life.
    stats: dict[str, int] | None
    goals: Sequence[str]


def moves_on_offer(rules: Edition, character: Character) -> set[str]:
    keys = {key for playbook in rules.playbooks_on_offer for key in playbook.moves}
    keys |= {move.key for move in moves_without_playbook(rules)}
    return keys - set(character.moves)


def stat_line_for(rules: Edition, stats: Mapping[str, int]) -> list[int]:
    """Stats that are kept from an old life may have grown past what a playbook can start with."""
    lowest, highest = RANGES["stat_lines"]
    return [max(lowest, min(stats[stat], highest)) for stat in rules.stats]


def check_can_build(character: Character) -> None:
    if not character.step:
        raise Refused(f"{character.title} has been made another way. Discard this draft.")
    playbooks.check_unsettled(character)


def check_stats(stats: Mapping[str, int], stat_set: Sequence[int]) -> None:
    if sorted(stats.values()) != sorted(stat_set):
        raise Refused(f"The stats must use each value of the set once: {listed(map(signed, stat_set))}.")


def check_can_start_with_psi(stats: Mapping[str, int], psi: PsiRules) -> None:
    if stats[psi.stat] != psi.at:
        raise Refused(f"Ψ 1 needs {stat_name(psi.stat)} {signed(psi.at)}.")


def check_moves(keys: Sequence[str]) -> None:
    if len(set(keys) - {""}) != STARTING_MOVES:
        raise Refused("Pick two different moves.")


def take_up_design(change: Change, character_id: str, design: PlaybookDesign) -> Playbook:
    """Logs nothing. What is left of creation is picking any trappings' options, and the Hx round."""
    playbook = design.playbook.model_copy(update={"key": custom_content.new_key()})
    custom_content.keep(change, {"playbooks": {playbook.key: playbook.stored()}})

    character = change.table.characters.get(id=character_id)
    next_step = "trappings" if playbook.trappings else "hx"
    creation_actions.take_up(change, character, playbook, next_step)
    if design.stats is not None:
        stats = {stat: value + design.stats[stat] for stat, value in character.stats.items()}
        change.update(character, stats=stats, stat_line=design.stats)

    goals = [goal for goal in (character.goals, *design.goals) if goal]
    change.update(character, goals="\n".join(goals))
    return playbook


def build_custom_playbook(
    change: Change, character_id: str, design: PlaybookDesign, *, name: str, pronouns: str, look: str, cause: str
) -> None:
    playbook = take_up_design(change, character_id, design)
    character = change.table.characters.get(id=character_id)
    change.update(character, creation_began=change.event_id, name=name, pronouns=pronouns, look=look)
    text = f"is {with_the(playbook.name)}, a custom playbook"
    log_for_character(change, character, CharacterChanged(), text, cause=cause)
