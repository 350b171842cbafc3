"""A move's full text, as templates/reference/move_text.jinja draws it on sheets, in dialogs and on paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.utils.text import capfirst

from moves.reference.workings import workings
from moves.rules import rounds
from moves.rules.dice import Band
from moves.rules.schema import Edition, Move
from moves.rules.schema.effects import Option
from moves.rules.schema.moves import Choice, Result

ONCE = {"session": "Once a session.", "target": "Once with each person."}
ADDED_OPTIONS = {
    "highlights": "When your target is to lose a highlight, the card lists theirs to pick from.",
    "ways_back": "The card also lists the usual ways back from 12:00 that your target hasn’t used.",
}
ROUNDS = (
    "After the exchange, each side says whether to stop or go on. If both go on, roll again. "
    "If only one would stop, they must run, surrender or fight on."
)


@dataclass(frozen=True)
class ResultText:
    band: Band
    range: str
    text: str
    # Such as "They pick 1."
    instructions: Sequence[str]
    needs_advancing: bool


@dataclass(frozen=True)
class OptionList:
    # A list has no name of its own, so one of several is labelled with the results that pick from it.
    has_labels: bool
    labels: Sequence[str]
    # It starts with all of the move's main list, which `options` doesn't repeat.
    extends_main_list: bool
    options: Sequence[Option]


@dataclass(frozen=True)
class MoveText:
    move: Move
    text: str
    instructions: Sequence[str]
    results: Sequence[ResultText]
    option_lists: Sequence[OptionList]
    hints: Sequence[str]


def present_move_text(move: Move, rules: Edition, *, with_needs: bool = True) -> MoveText:
    """Leave out what the move needs where the page already warns that the character lacks it."""
    move = rounds.as_written(move)
    needs = [f"Needs {need.text}." for need in move.needs] if with_needs else []
    return MoveText(
        move=move,
        text=move.text or move.use.text,
        instructions=_instructions(move.use),
        results=[_result_text(move, band, result) for band, result in move.results],
        option_lists=[_option_list(move, name) for name, options in move.lists.items() if options],
        hints=workings(move, rules) + _added_options(move) + needs + _limits(move),
    )


def _result_text(move: Move, band: Band, result: Result) -> ResultText:
    return ResultText(
        band=band,
        range=move.range_of(band),
        text=result.text,
        instructions=_instructions(result),
        needs_advancing=band is Band.ADVANCED,
    )


def _instructions(result: Result) -> list[str]:
    # Extra picks are the exception, so they follow what always happens.
    choices = sorted(result.choices, key=lambda choice: choice.if_extra)
    return [_instruction(choice) for choice in choices if not _goes_without_saying(choice)]


def _goes_without_saying(choice: Choice) -> bool:
    """One pick that follows from another is explained by the label on its list."""
    return bool(choice.after and choice.label) and choice.count == 1


def _instruction(choice: Choice) -> str:
    if choice.how == "keep":
        return "Settle it later."
    sentence = f"{_who_does_what(choice)}\N{NO-BREAK SPACE}{choice.count}."
    if choice.until and choice.is_hold:
        sentence = f"{sentence.removesuffix('.')}, until {choice.until}."
    if choice.if_extra:
        return f"For each extra pick that you are given, {sentence}"
    if choice.label:
        return capfirst(f"{choice.label}: {sentence}")
    if choice.if_granted:
        return f"If the MC allows, {sentence}"
    return capfirst(sentence)


def _who_does_what(choice: Choice) -> str:
    verb = choice.verb
    if choice.optional and not choice.if_granted:
        chooser = {"roller": "you", "target": "they", "mc": "the MC"}[choice.by]
        return f"{chooser} may {verb}"
    return {"roller": verb, "target": f"they {verb}", "mc": f"the MC {verb}s"}[choice.by]


def _option_list(move: Move, name: str) -> OptionList:
    options = move.lists[name]
    repeated = _count_repeated_options(move, name)
    has_labels = len(move.lists) > 1
    return OptionList(
        has_labels=has_labels,
        labels=_list_labels(move, name) if has_labels else [],
        extends_main_list=repeated > 0,
        options=options[repeated:],
    )


def _count_repeated_options(move: Move, name: str) -> int:
    """The length of the main list, if this is the second list and only lengthens it."""
    options = move.lists[name]
    main_list = move.lists.get("options") or move.lists.get("questions", ())
    is_second = list(move.lists).index(name) == 1
    lengthens_main_list = len(options) > len(main_list) and options[: len(main_list)] == main_list
    return len(main_list) if is_second and lengthens_main_list else 0


def _list_labels(move: Move, name: str) -> list[str]:
    labels = []
    for band, result in move.results:
        rolled = move.range_of(band)
        choice_labels = [_label_of(choice) for choice in result.choices if choice.of == name]
        for label, _repeats in groupby(choice_labels):
            labels.append(f"{rolled}: {label}" if label else rolled)
    return labels + [choice.label or "Options" for choice in move.use.choices if choice.of == name]


def _label_of(choice: Choice) -> str:
    return choice.label or ("Extra picks" if choice.if_extra else "")


def _added_options(move: Move) -> list[str]:
    sources = dict.fromkeys(choice.adds for choice in move.possible_choices)
    return [ADDED_OPTIONS[source] for source in sources if source]


def _limits(move: Move) -> list[str]:
    limits = []
    if move.once:
        limits.append(ONCE[move.once])
    if move.no_roll_if:
        limits.append(f"{move.no_roll_if}? Then there is no roll. {move.use.text}")
    if move.rounds:
        limits.append(ROUNDS)
    if move.misses_if:
        limits.append(f"{move.misses_if}? Then it is a miss, with no roll.")
    if move.interruptible:
        limits.append("Highly interruptible: declare it first, so that others can step in.")
    return limits
