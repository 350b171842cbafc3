"""What can make no sense in the fields that a fight uses."""

from collections.abc import Iterable, Iterator

from moves.homebrew.places import quoted, suggestion
from moves.rules import rounds
from moves.rules.links import FieldPath
from moves.rules.schema import Edition, Move, effects, standing
from moves.rules.schema.base import Content
from moves.rules.schema.effects import TAKES_THE_HARM

Faults = Iterator[tuple[FieldPath, str]]


def fight_faults(content: Content, rules: Edition) -> Faults:
    match content:
        case Move():
            yield from _move_faults(content)
            yield from _unknown_groups("points_to", [content.points_to], rules)
        case effects.Aid():
            if sum(map(bool, (content.picks, content.harm, content.spares, content.amount))) != 1:
                yield (), "this needs exactly one of “picks”, “harm”, “spares” and “amount”."
            yield from _unknown_groups("group", [content.group], rules)
        case effects.Option() if content.ally and content.needs_words:
            yield ("ally",), "an option that names an ally can’t also have words to fill in."
        case standing.Armor() if content.shared and not content.when:
            yield ("shared",), "shared armor is offered as a box to tick, so it needs a “when”."
        case standing.BattleSize():
            yield from _unknown_groups("groups", content.groups, rules)


def _unknown_groups(field: str, keys: Iterable[str], rules: Edition) -> Faults:
    for key in keys:
        if key and key not in rules.move_groups:
            advice = suggestion(key, list(rules.move_groups))
            yield (field,), f"this edition has no group of moves called {quoted(key)}.{advice}"


def _move_faults(move: Move) -> Faults:
    options = [option for listed in move.lists.values() for option in listed]
    if move.deals_on != "hit" and not move.fight:
        yield ("deals_on",), "only a move with a “fight” deals harm."
    if move.deals_on == "pick" and not any(option.mark == TAKES_THE_HARM for option in options):
        yield ("deals_on",), "this needs an option with the mark “harm”."
    if move.rounds and move.fight != "exchange":
        yield ("rounds",), "only a move whose “fight” is “exchange” has rounds."
    if move.rounds and move.once:
        yield ("rounds",), "a move that is made only “once” can’t have another round."
    for name in move.lists.keys() & rounds.LISTS.keys():
        yield ("lists", name), "the app keeps this name for a list of its own."
    if move.counts_as == move.key:
        yield ("counts_as",), "this must be another move."
    if move.no_roll_if and not move.stat:
        yield ("no_roll_if",), "this move has no roll to leave out."
    if move.variants and not move.lists.get("options"):
        yield ("variants",), "a variant replaces the last of the list “options”, so the move needs that list."
    names = [move.name, *(variant.name for variant in move.variants)]
    if len(set(names)) < len(names):
        yield ("variants",), "each variant needs a name of its own."
    for choice in (choice for _, result in move.results for choice in result.choices):
        if choice.if_extra and choice.by != "roller":
            yield (), "extra picks are the roller’s, so a choice with “if_extra” must be too."
