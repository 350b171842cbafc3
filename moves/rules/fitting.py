"""Fits a move's lists to its target, for the choices that pick from something on the target's sheet."""

from collections.abc import Collection, Sequence

from moves.rules.schema import Edition, Move, Option, effects
from moves.rules.words import stat_name


def fitted_to(move: Move, rules: Edition, highlights: Sequence[str], boxes_used: Collection[str]) -> Move:
    """The options that it adds are marked, so that fitting the move to another target replaces them."""
    on_offer = {"highlights": _highlights(highlights), "ways_back": _ways_back(rules, boxes_used)}
    return _with_options(move, on_offer)


def fitted_to_nobody(move: Move) -> Move:
    return _with_options(move, {})


def _with_options(move: Move, on_offer: dict[str, list[Option]]) -> Move:
    additions = {choice.of: choice.adds for choice in move.possible_choices if choice.adds}
    if not additions:
        return move
    lists = dict(move.lists)
    for name, source in additions.items():
        written = [option for option in lists.get(name, ()) if option.mark != source]
        lists[name] = (*on_offer.get(source, ()), *written)
    return move.model_copy(update={"lists": lists})


def _highlights(stats: Sequence[str]) -> list[Option]:
    return [
        Option(
            text=stat_name(stat),
            mark="highlights",
            effects=(effects.LoseHighlight(kind="lose_highlight", stat=stat, who="target"),),
        )
        for stat in stats
    ]


def _ways_back(rules: Edition, boxes_used: Collection[str]) -> list[Option]:
    return [
        Option(
            text=option.text,
            mark="ways_back",
            effects=(effects.UseMidnightBox(kind="midnight_box", box=option.mark, who="target"),),
        )
        for option in rules.midnight_options
        if option.mark not in boxes_used and not any(isinstance(effect, effects.Fate) for effect in option.effects)
    ]
