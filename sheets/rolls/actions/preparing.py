"""Fills in a move's card before the dice are thrown. Nothing here writes."""

from dataclasses import dataclass, replace

from campaigns.events.changes import Change
from moves.rules import modifiers as modifier_rules
from moves.rules import rounds, variants
from moves.rules.errors import Refused
from moves.rules.handlers import HANDLERS, HandlerContext
from moves.rules.modifiers import Modifier, WayToRoll
from moves.rules.schema import Move
from moves.rules.sheet import Sheet
from moves.rules.trappings import BuiltTrapping
from moves.rules.words import listed, possessive
from sheets.harm import harm_moves
from sheets.models import Character, Roll
from sheets.rolls.actions.answers import Answers
from sheets.rolls.actions.checks import cancelled_by, check_answers
from sheets.rolls.stored import stored_modifiers, stored_weapon
from sheets.rolls.targets import fitted_to_target, name_on_the_card
from sheets.vehicles import borrowing, naming
from sheets.vehicles.queries import stored_vehicles
from sheets.vehicles.usual import usual_vehicles


@dataclass(frozen=True)
class Attempt:
    """One character's try at one move, with all that it asks for settled."""

    character: Character
    sheet: Sheet
    move: Move
    answers: Answers
    way: WayToRoll | None
    trapping: BuiltTrapping | None
    target_sheet: Sheet | None


def prepare(character: Character, move: Move, answers: Answers) -> Attempt:
    """Refuses if the move can't be made with these answers."""
    sheet = character.sheet
    answers = _with_vehicles(character, move, answers)
    move = variants.as_variant(move, answers.variant)
    if answers.no_roll:
        move = variants.with_no_roll(move)
        answers = replace(answers, way="", band=None)
    move = rounds.with_rounds(move)
    target_sheet = answers.target.sheet if answers.target else None
    cancelled = cancelled_by(answers.target, target_sheet, move)
    if cancelled:
        move = cancelled.model_copy(update={"stat": None, "interruptible": False})
        answers = replace(answers, way="", band=None)
    way = _way_to_roll(sheet, move, answers)
    check_answers(character, move, way, answers)
    trapping = _trapping_for(sheet, move, answers)
    if move.handler in HANDLERS:
        if trapping is None:
            raise Refused(f"{move.name} needs a trapping: {listed(move.trappings, 'or')}. Add it under Gear.")
        move = HANDLERS[move.handler](move, HandlerContext(sheet.edition, trapping, answers.gigs))
    return Attempt(character, sheet, fitted_to_target(move, answers.target), answers, way, trapping, target_sheet)


def _with_vehicles(character: Character, move: Move, answers: Answers) -> Answers:
    if not move.vehicles:
        return answers
    vehicles = answers.vehicles or usual_vehicles(character, move)
    if other := naming.other_as_target(character, vehicles):
        return replace(answers, vehicles=vehicles, target=other.owner, named=other)
    return replace(answers, vehicles=vehicles)


def _way_to_roll(sheet: Sheet, move: Move, answers: Answers) -> WayToRoll | None:
    if answers.band:
        return None
    ways = modifier_rules.ways_to_roll(sheet, move)
    if answers.way:
        names = listed([way.name for way in ways], "or") or "no stat"
        ways = [way for way in ways if way.stat == answers.way]
        if not ways:
            raise Refused(f"{move.name} is rolled with {names}.")
    if not ways:
        return None
    if ways[0].stat == "hx" and answers.target is None and move.npc_stat:
        return WayToRoll(move.npc_stat)
    if answers.target and not answers.named:
        return next((way for way in ways if way.against_pcs), ways[0])
    return ways[0]


def _trapping_for(sheet: Sheet, move: Move, answers: Answers) -> BuiltTrapping | None:
    """The one that was named, or else the first that suits."""
    if not move.trappings:
        return None
    for trapping in sheet.of_kind(*move.trappings):
        if not answers.trapping or trapping.id == answers.trapping:
            return trapping
    return None


def blank_card(change: Change, attempt: Attempt) -> Roll:
    """Unsaved. It takes the id of the event that is about to record it."""
    move = attempt.move
    answers = attempt.answers
    return Roll(
        id=change.event_id,
        event_id=change.event_id,
        table=change.table,
        character=attempt.character,
        target=answers.target,
        target_name=name_on_the_card(answers.target, answers.named),
        aimed_at=answers.named.id if answers.named else "",
        parent=answers.parent,
        how=answers.how,
        trapping=attempt.trapping.id if attempt.trapping else "",
        vehicles=stored_vehicles(answers.vehicles) if answers.vehicles else None,
        wording=move.stored(),
        stat=attempt.way.stat if attempt.way else "",
        band=answers.band or "",
        declared=move.interruptible and not answers.band,
        advanced=move.key in attempt.character.advanced,
        exchange=answers.exchange.copy(),
    )


def add_modifiers(roll: Roll, attempt: Attempt) -> None:
    """The stat comes first, then whatever the sheets and the weapon add."""
    sheet = attempt.sheet
    modifiers = []
    if attempt.way:
        modifiers.append(_stat_modifier(attempt, attempt.way))
    modifiers += modifier_rules.from_sheet(sheet, attempt.move, roll.stat, attempt.target_sheet)
    if attempt.way and attempt.answers.vehicles:
        modifiers += naming.modifiers_from(attempt.character.table, attempt.move, attempt.answers.vehicles)
    if attempt.move.fight:
        last_used = attempt.answers.weapon_id or attempt.character.wielding
        weapon = borrowing.usual_weapon(attempt.character, sheet, last_used)
        roll.wielded = stored_weapon(weapon)
        modifiers += borrowing.from_weapon(attempt.character, sheet, weapon)
    roll.modifiers = stored_modifiers(modifiers)


def _stat_modifier(attempt: Attempt, way: WayToRoll) -> Modifier:
    label = way.name
    if way.stat == "spent":
        label = f"{attempt.move.spends} spent"
    elif way.stat == "harm":
        label = f"{harm_moves.name_of_harm(attempt.move)} suffered"
    if way.source:
        label += f" ({way.source})"
    return Modifier(label, _value_of(attempt, way.stat), source="stat")


def _value_of(attempt: Attempt, stat: str) -> int:
    answers = attempt.answers
    if stat == "hx":
        return attempt.character.hx_with(answers.target.id) if answers.target else 0
    if stat == "harm":
        return -answers.amount if attempt.move.subtracts else answers.amount
    if stat == "spent":
        return answers.amount
    if stat == "fortune":
        return attempt.trapping.numbers.get("fortune", 0) if attempt.trapping else 0
    if stat not in attempt.sheet.rollable:
        raise Refused(f"{attempt.move.name} is rolled from the cockpit of a Lost Sword.")
    return attempt.sheet.rollable[stat]


def caveats(attempt: Attempt) -> list[str]:
    """The app lets anyone make any move, and tells the table what is odd about it."""
    sheet = attempt.sheet
    move = attempt.move
    found = []
    if not attempt.answers.band:
        if move.key and not sheet.has(move):
            found.append(f"Not one of {possessive(attempt.character.title)} moves")
        if lacking := sheet.lacks_for(move):
            found.append(f"It needs {lacking}, which isn’t on the sheet")
    if move.fight and sheet.cockpit and sheet.cockpit.why_stopped:
        found.append(f"{sheet.cockpit.name} is {sheet.cockpit.why_stopped}: its weapons work only if the MC says so")
    if attempt.answers.vehicles:
        found += naming.caveats(attempt.character.table, attempt.answers.vehicles)
    return found
