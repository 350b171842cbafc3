"""Puts a move's words in the log for everyone to read, without making it."""

from campaigns.events.changes import Change
from moves.rules.dice import Band
from moves.rules.errors import Refused
from moves.rules.schema import Choice, Move, Result
from moves.rules.words import stat_name
from sheets.rolls.events import ListWords, MoveShown, MoveWords, ResultWords

CHOOSERS = {"roller": "You", "target": "They", "mc": "The MC"}


def _choice_in_words(choice: Choice) -> str:
    if choice.how == "keep":
        return "Settle it later."
    verb = choice.verb
    if choice.optional or choice.if_granted:
        verb = f"may {verb}"
    elif choice.by == "mc":
        verb += "s"
    label = f"{choice.label}: " if choice.label else ""
    condition = ", if the MC allows" if choice.if_granted else ""
    if choice.if_extra:
        condition = " for each extra pick that you are given"
    return f"{label}{CHOOSERS[choice.by]} {verb} {choice.count}{condition}."


def _result_in_words(move: Move, band: Band, result: Result) -> ResultWords:
    sentences = [result.text, *map(_choice_in_words, result.choices)]
    if band is Band.ADVANCED:
        sentences.insert(0, "Once advanced:")
    return ResultWords(band=band.value, label=move.range_of(band), text=" ".join(sentences))


def _heading_of(move: Move, list_name: str) -> str:
    """A list has no name of its own, so one of several is known by the choices that pick from it."""
    if len(move.lists) == 1:
        return ""
    ranges = []
    for band, result in [(None, move.use), *move.results]:
        for choice in result.choices:
            if choice.of == list_name and choice.label:
                return choice.label
            if choice.of == list_name and band:
                ranges.append(move.range_of(band))
    return ", ".join(dict.fromkeys(ranges))


def show_move(change: Change, move: Move) -> None:
    """The entry keeps the words as they now read, as a card does."""
    if move.kind == "stat":
        raise Refused("A plain roll of a stat has no words to show.")
    lists = [
        ListWords(heading=_heading_of(move, name), options=tuple(option.text for option in options))
        for name, options in move.lists.items()
        if options
    ]
    words = MoveWords(
        when=f"{move.when}, roll {stat_name(move.stat)}" if move.when and move.stat else move.when,
        text=move.text or move.use.text,
        results=tuple(_result_in_words(move, band, result) for band, result in move.results),
        high_is_bad=move.high_is_bad,
        lists=tuple(lists),
    )
    change.log(MoveShown(words=words), change.seat.name, f"shows {move.name}")
