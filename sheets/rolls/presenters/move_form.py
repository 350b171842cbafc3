"""The form in a move's dialog, which asks whatever the move needs to know."""

from dataclasses import dataclass

from moves.rules.handlers import gigs_of
from moves.rules.harm import hour
from moves.rules.schema import Move
from moves.rules.words import signed
from sheets.bonuses import ongoing
from sheets.gigs.presenters import asks_for_a_gig, gigs_on_offer
from sheets.harm import harm_moves
from sheets.models import Character
from sheets.rolls import requirements
from sheets.rolls.presenters.buttons import is_played_at_once, roll_url
from sheets.rolls.presenters.fields import FieldOption, no_target_options, way_options
from sheets.rolls.presenters.moves import SheetMove
from sheets.rolls.targets import named_targets
from sheets.vehicles.presenters import VehicleFields, present_vehicle_fields
from sheets.vehicles.v_harm_offers import likely_attacker_id, likely_vehicles


@dataclass(frozen=True)
class Gigs:
    most: int
    options: list[FieldOption]


@dataclass(frozen=True)
class MoveQuestions:
    """A question that the move doesn't ask is None, or empty."""

    move: Move
    character: Character
    url: str
    throws_dice: bool
    vehicles: VehicleFields | None
    targets: list[FieldOption] | None
    subjects_held: list[str]
    playbook_gigs: tuple[str, ...]
    ways: list[FieldOption]
    variants: list[FieldOption]
    harm_suffered: int | None
    harm_label: str
    asks_amount_spent: bool
    gigs: Gigs | None
    trappings: list[FieldOption]
    may_miss_with_no_roll: bool
    submit_label: str


def present_questions(
    character: Character, sheet_move: SheetMove, prompt_id: str, asked_for_stat: str
) -> MoveQuestions:
    move = sheet_move.move
    return MoveQuestions(
        move=move,
        character=character,
        url=roll_url(character, move, prompt_id),
        throws_dice=bool(move.stat) and is_played_at_once(move),
        vehicles=_vehicles(character, move, prompt_id),
        targets=_targets(character, move, prompt_id) if sheet_move.names_a_target else None,
        subjects_held=ongoing.subjects_held(character, move.key) if move.names_its_ongoing else [],
        playbook_gigs=gigs_on_offer(character, move),
        ways=way_options(sheet_move, asked_for_stat),
        variants=_variants(move),
        harm_suffered=harm_moves.likely_amount(character, move, prompt_id) if move.stat == "harm" else None,
        harm_label=_harm_label(move),
        asks_amount_spent=move.stat == "spent",
        gigs=_gigs(sheet_move),
        trappings=_trappings(sheet_move),
        may_miss_with_no_roll=bool(move.misses_if),
        submit_label=_submit_label(sheet_move),
    )


def _harm_label(move: Move) -> str:
    return "Harm suffered, after armor" if move.follows == "harm" else f"{harm_moves.name_of_harm(move)} suffered"


def _variants(move: Move) -> list[FieldOption]:
    if not move.variants:
        return []
    return [FieldOption("", move.name), *(FieldOption(variant.name, variant.name) for variant in move.variants)]


def _vehicles(character: Character, move: Move, prompt_id: str) -> VehicleFields | None:
    if not move.vehicles:
        return None
    return present_vehicle_fields(character, move, likely_vehicles(character, move, prompt_id))


def _targets(character: Character, move: Move, prompt_id: str) -> list[FieldOption]:
    attacker_id = likely_attacker_id(character, move, prompt_id)
    others = requirements.targets_for(character, move)
    treatable_harm = requirements.treatable_harm(move)
    likeliest = _named_by_prompt(character, prompt_id, others) or requirements.only_patient(others, treatable_harm)
    named = named_targets(character, move)
    options = no_target_options(move)
    options += [FieldOption(each.id, each.label) for each in named if each.is_in_scene]
    for other in others:
        label = _with_harm(other) if treatable_harm else _with_hx(other, character)
        options.append(FieldOption(other.id, label, is_chosen=other == likeliest or other.id == attacker_id))
    options += [FieldOption(each.id, each.label) for each in named if not each.is_in_scene]
    return options


def _named_by_prompt(character: Character, prompt_id: str, others: list[Character]) -> Character | None:
    prompt = character.prompts.filter(id=prompt_id).first() if prompt_id else None
    return next((other for other in others if prompt and other.id in prompt.among), None)


def _with_harm(patient: Character) -> str:
    state = "past help" if patient.fate else hour(patient.harm)
    return f"{patient.title} ({state})"


def _with_hx(other: Character, roller: Character) -> str:
    if other.id not in roller.hx:
        return other.title
    return f"{other.title} (Hx {signed(roller.hx[other.id])})"


def _gigs(sheet_move: SheetMove) -> Gigs | None:
    if sheet_move.move.handler != "gigs" or not sheet_move.trappings:
        return None
    trapping = sheet_move.trappings[0]
    options = []
    for index, feature in enumerate(gigs_of(trapping)):
        gig = feature.gig
        assert gig is not None
        profit = f"{gig.pay} barter." if gig.pay else gig.profit
        detail = f"Profit: {profit} Catastrophe: {gig.catastrophe}"
        options.append(FieldOption(str(index), feature.text, detail=detail))
    if not options:
        return None
    return Gigs(most=trapping.numbers.get("juggling", 0), options=options)


def _trappings(sheet_move: SheetMove) -> list[FieldOption]:
    if len(sheet_move.trappings) < 2:
        return []
    return [FieldOption(trapping.id, trapping.name) for trapping in sheet_move.trappings]


def _submit_label(sheet_move: SheetMove) -> str:
    move = sheet_move.move
    if move.interruptible:
        return "Declare it"
    if move.handler == "war":
        return "Lay out the positions"
    if asks_for_a_gig(move):
        return "Ask the MC"
    if not move.stat:
        return f"{sheet_move.label} it"
    if len(sheet_move.ways) == 1 and not sheet_move.asks_first:
        return f"Roll {sheet_move.label}"
    return "Roll"
