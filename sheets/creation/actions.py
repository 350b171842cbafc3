"""Making a character, from playbook to Hx. Choices apply to the real sheet at once, so creation can be resumed."""

from collections.abc import Collection, Sequence

from campaigns.commands.consent import NeedsConsent, Question
from campaigns.events.changes import Change
from moves.rules.decisions import scavenge_choice
from moves.rules.errors import Refused
from moves.rules.schema import Effect, Playbook, effects
from moves.rules.words import listed, signed, with_the
from sheets.characters import playbooks
from sheets.characters import queries as character_queries
from sheets.characters.actions import make_character
from sheets.characters.events import CharacterChanged
from sheets.characters.history import log_for_character
from sheets.creation import steps as creation_steps
from sheets.creation.common import close_creation, require_creation, set_stat_line, start_over
from sheets.effects.applying import EffectContext, apply_all
from sheets.hx.acquaintances import unmet
from sheets.improvements.experience import settle_xp
from sheets.models import Character, Decision
from sheets.prompts.steps import ask_for_latecomer


def _starting_effects(playbook: Playbook) -> dict[str, list[Effect]]:
    """What the playbook gives, by the step that shows it."""
    moves: list[Effect] = [effects.GainMove(kind="move", key=key) for key in playbook.fixed]
    if playbook.picks:
        moves.append(effects.Choose(kind="choose", name=f"{playbook.name} moves", count=playbook.picks, of="own_moves"))
    return {
        "moves": moves,
        "scavenge": [scavenge_choice(playbook)] if playbook.scavenge else [],
        "gear": list(playbook.gear),
        "trappings": list(playbook.trappings),
    }


def _by_stat(change: Change, values: Sequence[int]) -> dict[str, int]:
    return dict(zip(change.table.rules.stats, values, strict=True))


def choose_playbook(change: Change, character: Character, playbook: Playbook) -> None:
    require_creation(character)
    if playbook.key == character.playbook_key:
        go_to(change, character, "name")
        return
    playbooks.check_unsettled(character)
    playbooks.check_choice(character, playbook, by_mc=change.seat.is_mc)
    take_up(change, character, playbook)
    who = character.name.strip() or change.seat.name
    cause = character.creation_began or None
    change.log(CharacterChanged(), who, f"takes {with_the(playbook.name)}", about=[character.id], cause=cause)


def take_up(
    change: Change, character: Character, playbook: Playbook, step: str = "name", declined: Collection[str] = ()
) -> None:
    """Logs nothing. Gives what the playbook starts with, but for the `declined` steps."""
    start_over(change, character)
    change.update(character, playbook_key=playbook.key, step=step)
    if playbook.stat_set and not character.keeps_stats:
        set_stat_line(change, character, _by_stat(change, playbook.stat_set))
    with change.noting() as given:
        for name, gains in _starting_effects(playbook).items():
            if name not in declined:
                apply_all(gains, EffectContext(change, character.id, step=name))
    change.create(
        Decision(character=character, step="playbook", name="Playbook", gains={"0": given}, opened_by=change.event_id)
    )
    character.refresh_from_db()
    settle_xp(change, character)


def make_another(change: Change) -> Character:
    """A player who has a character gets another by improving, or a supporting one for nothing."""
    if change.seat.is_mc:
        return make_character(change)
    # Asking again, as by a second tap, leads to the one that was just begun.
    if begun := change.table.characters.filter(seat=change.seat, step="playbook").first():
        return begun
    if playbooks.has_lead_character(change.table, change.seat.id):
        return _make_supporting_character(change)
    return make_character(change)


def _make_supporting_character(change: Change) -> Character:
    rules = change.table.rules
    playbook = next((playbook for playbook in rules.playbooks_on_offer if playbook.supporting), None)
    if playbook is None:
        raise Refused(f"An additional character is an improvement, open after {rules.line}. Or ask the MC.")
    character = make_character(change)
    change.update(character, supporting_only=True)
    choose_playbook(change, character, playbook)
    return character


def choose_stat_line(change: Change, character: Character, index: int) -> None:
    require_creation(character)
    lines = character.playbook.stat_lines if character.playbook else ()
    if index >= len(lines):
        raise Refused("That isn’t one of this playbook’s stat lines.")
    if set_stat_line(change, character, _by_stat(change, lines[index])):
        log_for_character(change, character, CharacterChanged(), "picks a stat line", quiet=True)


def place_stat(change: Change, character: Character, stat: str, value: int) -> None:
    """Swaps with a stat that has the value, so that the set stays whole."""
    require_creation(character)
    stat_set = character.playbook.stat_set if character.playbook else None
    line = dict(character.stat_line) if stat_set else {}
    if stat_set and not character.keeps_stats and sorted(line.values()) != sorted(stat_set):
        # The MC has rewritten the playbook's stats since it was taken.
        line = _by_stat(change, stat_set)
    if stat not in line or value not in line.values():
        raise Refused(f"This playbook’s stats aren’t placed with a {signed(value)}.")
    if line[stat] != value:
        other = next(name for name in reversed(change.table.rules.stats) if line[name] == value)
        line |= {other: line[stat], stat: value}
    if set_stat_line(change, character, line):
        log_for_character(change, character, CharacterChanged(), "places a stat", quiet=True)


def go_to(change: Change, character: Character, step: str) -> None:
    """Going back is free. Going on needs the steps in between to be done."""
    require_creation(character)
    steps = list(creation_steps.steps_for(character))
    if step == "playbook":
        playbooks.check_unsettled(character)
    if step not in steps:
        raise Refused("Choose a playbook first.")
    _require_done(character, steps[: steps.index(step)])
    if change.update(character, step=step):
        text = f"goes on to “{creation_steps.STEPS[step]}”"
        log_for_character(change, character, CharacterChanged(), text, quiet=True)


def _require_done(character: Character, steps: list[str]) -> None:
    missing = []
    for step in steps:
        missing += creation_steps.still_needed(character, step)
    if missing:
        raise Refused(f"Still to do: {listed(missing)}.")


def _require_every_step_done(character: Character) -> Playbook:
    """Returns the playbook, which the first step chose."""
    require_creation(character)
    _require_done(character, list(creation_steps.steps_for(character)))
    assert character.playbook is not None
    return character.playbook


def _hx_left_out(character: Character, playbook: Playbook) -> list[Character]:
    """Where the playbook has history options, choosing one is a choice about everyone else too.

    That isn't so if it has two values for everyone else.
    """
    others = character_queries.others(character)
    has_one_value_for_the_rest = len(playbook.hx_for_the_rest) == 1
    if playbook.history and has_one_value_for_the_rest and any(other.id in character.hx for other in others):
        return []
    return unmet(character, others)


def ask_about_gaps(change: Change, character: Character) -> None:
    """A name and Hx can wait, but shouldn't be left out by accident."""
    playbook = _require_every_step_done(character)
    gaps = []
    if not character.name.strip():
        gaps.append(f"No name: they will be called “{character.title}”.")
    if strangers := _hx_left_out(character, playbook):
        names = listed(other.title for other in strangers)
        gaps.append(f"No Hx chosen with {names}: it will be {signed(playbook.hx)}.")
    if gaps:
        question = Question(
            title="Start playing already?",
            text="This character isn’t quite finished.",
            items=gaps,
            advice="You can fill that in now, or later on the sheet.",
            button="Start anyway",
            revision=change.table.revision,
        )
        raise NeedsConsent(question)


def finish(change: Change, character: Character) -> None:
    playbook = _require_every_step_done(character)
    default_hx = {
        other.id: playbook.hx
        for other in character_queries.others(character)
        if character.can_know(other) and creation_steps.is_introduced(other)
    }
    change.update(character, hx=default_hx | character.hx)
    close_creation(change, character)
    # With no name, they are already called by their playbook.
    text = f"{with_the(playbook.name)} is ready to play" if character.name.strip() else "is ready to play"
    log_for_character(change, character, CharacterChanged(), text, cause=character.creation_began or None)
    ask_for_latecomer(change, character)
