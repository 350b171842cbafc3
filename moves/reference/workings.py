"""Puts in words what a move's card does by itself, for a move whose writer may not have said."""

from moves.rules.indexes import printed_moves
from moves.rules.schema import Edition, Move
from moves.rules.schema.effects import TAKES_THE_HARM
from moves.rules.words import listed

VEHICLES_ADD = {
    "speed": "Add your vehicle’s speed.",
    "handling": "Add your vehicle’s handling.",
    "massive": "Add your vehicle’s Massive.",
    "relative_speed": "Add your speed, less theirs.",
    "speed_gap": "The gap between your speed and theirs comes off your roll.",
}


def workings(move: Move, rules: Edition) -> list[str]:
    """An edition's own moves say these in their text, and so does a copy that has kept that text."""
    if move.key and not move.is_custom:
        return []
    originals = [each for each in printed_moves(rules) if move.text and each.text == move.text]
    already_said = {sentence for original in originals for sentence in _sentences(original, rules)}
    return [each for each in _sentences(move, rules) if each not in already_said and each not in move.text]


def _sentences(move: Move, rules: Edition) -> list[str]:
    sentences = []
    if move.vehicles_add:
        sentences.append(VEHICLES_ADD[move.vehicles_add])
    if move.fight:
        sentences.append(_when_harm_is_dealt(move))
    if other := rules.moves.get(move.counts_as or ""):
        sentences.append(f"Whatever helps you with {other.name} helps with this too.")
    if group := rules.move_groups.get(move.points_to):
        sentences.append(f"Go on to whichever {group.name.lower()} move fits.")
    return sentences


def _when_harm_is_dealt(move: Move) -> str:
    dealing = "Both sides deal their harm" if move.fight == "exchange" else "You deal your harm"
    dealers = dict.fromkeys(f"“{option.text}”" for option in move.possible_options if option.mark == TAKES_THE_HARM)
    if move.deals_on == "pick":
        return f"{dealing} only if {listed(dealers, 'or') or 'the option for it'} is picked."
    if not move.stat:
        return f"{dealing}."
    return f"{dealing} whatever you roll." if move.deals_on == "any" else f"{dealing} on a hit."
