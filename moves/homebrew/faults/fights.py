"""What can make no sense in the fields that a fight uses."""

from moves.homebrew.faults.common import Faults, repeated, unknown_move_groups
from moves.rules import rounds
from moves.rules.schema import Edition, Move, effects, standing
from moves.rules.schema.base import Content
from moves.rules.schema.effects import TAKES_THE_HARM


def fight_faults(content: Content, rules: Edition) -> Faults:
    match content:
        case Move():
            yield from _dealing_faults(content)
            yield from _round_faults(content)
            yield from _variant_faults(content)
            yield from _extra_pick_faults(content)
            yield from unknown_move_groups("points_to", [content.points_to], rules)
        case effects.Aid():
            given = [number for number in (content.picks, content.harm, content.spares, content.amount) if number]
            if len(given) != 1:
                yield (), "this needs exactly one of “picks”, “harm”, “spares” and “amount”."
            yield from unknown_move_groups("group", [content.group], rules)
        case effects.Option() if content.ally and content.needs_words:
            yield ("ally",), "an option that names an ally can’t also have words to fill in."
        case standing.Armor() if content.shared and not content.when:
            yield ("shared",), "shared armor is offered as a box to check, so it needs a “when”."
        case standing.BattleSize():
            yield from unknown_move_groups("groups", content.groups, rules)


def _dealing_faults(move: Move) -> Faults:
    if move.deals_on != "hit" and not move.fight:
        yield ("deals_on",), "only a move with a “fight” deals harm."
    if move.deals_on == "pick" and not move.has_option_marked(TAKES_THE_HARM):
        yield ("deals_on",), "this needs an option with the mark “harm”."


def _round_faults(move: Move) -> Faults:
    if move.rounds and move.fight != "exchange":
        yield ("rounds",), "only a move whose “fight” is “exchange” has rounds."
    if move.rounds and move.once:
        yield ("rounds",), "a move that is made only “once” can’t have another round."
    for name in move.lists.keys() & rounds.LISTS.keys():
        yield ("lists", name), "the app keeps this name for a list of its own."


def _variant_faults(move: Move) -> Faults:
    """In the other forms that it can take: another move's, one with no roll, or one under another name."""
    if move.counts_as == move.key:
        yield ("counts_as",), "this must be another move."
    if move.no_roll_if and not move.stat:
        yield ("no_roll_if",), "this move has no roll to leave out."
    if move.variants and not move.lists.get("options"):
        yield ("variants",), "a variant replaces the last of the list “options”, so the move needs that list."
    if repeated([move.name, *(variant.name for variant in move.variants)]):
        yield ("variants",), "each variant needs a name of its own."


def _extra_pick_faults(move: Move) -> Faults:
    for _, result in move.results:
        if any(choice.if_extra and choice.by != "roller" for choice in result.choices):
            yield (), "extra picks are the roller’s, so a choice with “if_extra” must be too."
