"""What each step of creation shows."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from moves.rules.schema import Move, Playbook
from moves.rules.schema.stats import Stat
from moves.rules.words import with_full_stop
from sheets.creation.presenters.playbook_step import PlaybookStep, present_playbook_step
from sheets.creation.steps import is_introduced
from sheets.decisions.presenters import DecisionPicker, present_decision
from sheets.hx.presenters import Relationship, present_relationships
from sheets.models import Character, Fate
from sheets.trappings.presenters import TrappingPanel, present_trapping

PRONOUNS = ("she/her", "he/him", "they/them")


@dataclass(frozen=True)
class NameStep:
    playbook: Playbook
    pronouns: tuple[str, ...]
    look_label: str


@dataclass(frozen=True)
class StatLine:
    stats: dict[Stat, int]
    is_chosen: bool


@dataclass(frozen=True)
class StatsStep:
    playbook: Playbook
    # A playbook has either lines to pick from or values to place.
    lines: list[StatLine]
    values_to_place: list[int]
    placed: Mapping[str, int]
    meanings: Mapping[Stat, str]


@dataclass(frozen=True)
class MovesStep:
    fixed_moves: list[Move]
    decisions: list[DecisionPicker]


@dataclass(frozen=True)
class ScavengeStep:
    decisions: list[DecisionPicker]


@dataclass(frozen=True)
class GearStep:
    decisions: list[DecisionPicker]
    so_far: str


@dataclass(frozen=True)
class TrappingsStep:
    decisions: list[DecisionPicker]
    trappings: list[TrappingPanel]
    # What they can do without comes last, and below it whatever they took of it.
    optional_decisions: list[DecisionPicker]
    optional_trappings: list[TrappingPanel]


@dataclass(frozen=True)
class Introduction:
    relationship: Relationship
    # Their playbook, pronouns and look.
    about: str
    outlook: str


@dataclass(frozen=True)
class HxStep:
    playbook: Playbook
    # A published playbook has Hx to set, and no history to set it from.
    needs_printed_playbook: bool
    introductions: list[Introduction]
    # Who has yet to arrive. Empty once everyone has.
    absences: str


StepContent = PlaybookStep | NameStep | StatsStep | MovesStep | ScavengeStep | GearStep | TrappingsStep | HxStep


def present_step(step: str, character: Character, cast: Collection[Character], *, is_mc: bool) -> StepContent:
    playbook, rules = character.playbook, character.table.rules
    if step == "playbook" or playbook is None:
        return present_playbook_step(character, cast, is_mc=is_mc)
    match step:
        case "name":
            return NameStep(playbook, PRONOUNS, rules.look)
        case "stats":
            return _stats_step(character, playbook)
        case "moves":
            return MovesStep([rules.moves[key] for key in playbook.fixed], _decisions(character, step))
        case "scavenge":
            return ScavengeStep(_decisions(character, step))
        case "gear":
            return GearStep(_decisions(character, step), _gear_so_far(character))
        case "trappings":
            return _trappings_step(character)
        case "hx":
            return _hx_step(character, playbook, cast)
    raise ValueError(f"Creation has no step called {step}.")


def _trappings_step(character: Character) -> TrappingsStep:
    decisions = [decision for decision in character.decisions.all() if decision.step == "trappings"]
    optional = [decision for decision in decisions if not decision.least]
    taken_ids = {diff["id"] for decision in optional for diffs in decision.gains.values() for diff in diffs}
    panels = [present_trapping(trapping, character, edits=True) for trapping in character.trappings.all()]
    return TrappingsStep(
        decisions=[present_decision(decision, character.table_id) for decision in decisions if decision.least],
        trappings=[panel for panel in panels if panel.trapping.id not in taken_ids],
        optional_decisions=[present_decision(decision, character.table_id) for decision in optional],
        optional_trappings=[panel for panel in panels if panel.trapping.id in taken_ids],
    )


def _decisions(character: Character, step: str) -> list[DecisionPicker]:
    decisions = [decision for decision in character.decisions.all() if decision.step == step]
    return [present_decision(decision, character.table_id) for decision in decisions]


def _stats_step(character: Character, playbook: Playbook) -> StatsStep:
    meanings = character.table.rules.stats
    lines = [dict(zip(meanings, line, strict=True)) for line in playbook.stat_lines]
    return StatsStep(
        playbook=playbook,
        lines=[StatLine(stats, is_chosen=stats == character.stat_line) for stats in lines],
        values_to_place=sorted(set(playbook.stat_set or ()), reverse=True),
        placed=character.stat_line,
        meanings=meanings,
    )


def _gear_so_far(character: Character) -> str:
    gear = "; ".join(item.title for item in character.items.all()) or "no gear"
    if character.table.rules.rolls_barter:
        return with_full_stop(gear)
    return f"{with_full_stop(gear)} {character.barter} barter."


def _hx_step(character: Character, playbook: Playbook, cast: Collection[Character]) -> HxStep:
    others = [other for other in cast if character.can_know(other) and other.fate == Fate.IN_PLAY]
    introductions = [_introduction(relationship) for relationship in present_relationships(character, others)]
    if still_coming := "; ".join(other.title for other in others if not is_introduced(other)):
        absences = f"Still on their way: {still_coming}."
    elif not introductions:
        absences = "Nobody else has a character yet."
    else:
        absences = ""
    return HxStep(
        playbook=playbook,
        needs_printed_playbook=playbook.hx_tracked and not playbook.history and not playbook.is_custom,
        introductions=introductions,
        absences=absences,
    )


def _introduction(relationship: Relationship) -> Introduction:
    other = relationship.person.other
    if other is None:
        return Introduction(relationship, about="", outlook="")
    playbook_name = other.playbook.name if other.playbook else ""
    described = [words for words in (other.pronouns, other.look) if words]
    return Introduction(relationship, about=" · ".join([playbook_name, *described]), outlook=other.outlook)
