"""How a move that is being written will look in play."""

from dataclasses import dataclass

from moves.reference.workings import workings
from moves.rules.dice import Band
from moves.rules.schema import Choice, Edition, Move, Result
from moves.rules.words import stat_name

CHOOSERS = {"mc": "The MC: ", "target": "Their target: "}
# The list that the move editor writes.
MAIN_LIST = "options"


@dataclass(frozen=True)
class OptionPreview:
    text: str
    effects: list[str]


@dataclass(frozen=True)
class ChoicePreview:
    heading: str
    options: list[OptionPreview]


@dataclass(frozen=True)
class ResultPreview:
    # None for a move with no roll.
    band: Band | None
    totals: str
    text: str
    choices: list[ChoicePreview]
    effects: list[str]


@dataclass(frozen=True)
class MovePreview:
    name: str
    trigger: str
    button_label: str
    workings: list[str]
    effects: list[str]
    results: list[ResultPreview]
    unused_options: list[OptionPreview]


def present_move_preview(move: Move, rules: Edition) -> MovePreview:
    results: list[tuple[Band | None, Result]] = list(move.results)
    if not move.stat:
        results.append((None, move.use))
    lists_in_use = {choice.of for _, result in results for choice in result.choices}
    effects = [effect.describe(rules) for effect in move.gain]
    effects += [effect.describe(rules) for effect in move.standing]
    return MovePreview(
        name=move.name or "Its name",
        trigger=move.when,
        button_label="Declare" if move.interruptible else stat_name(move.stat or "use"),
        workings=workings(move, rules),
        effects=effects,
        results=[_result(move, band, result, rules) for band, result in results],
        unused_options=[] if MAIN_LIST in lists_in_use else _options(move, MAIN_LIST, rules),
    )


def _result(move: Move, band: Band | None, result: Result, rules: Edition) -> ResultPreview:
    return ResultPreview(
        band=band,
        totals=_totals(band),
        text=result.text or move.text,
        choices=[ChoicePreview(_heading(choice), _options(move, choice.of, rules)) for choice in result.choices],
        effects=[effect.describe(rules) for effect in result.effects],
    )


def _totals(band: Band | None) -> str:
    if band is None:
        return ""
    return "6−" if band is Band.MISS else band.range


def _heading(choice: Choice) -> str:
    chooser = CHOOSERS.get(choice.by, "")
    return f"{chooser}{choice.verb.capitalize()} {choice.count}"


def _options(move: Move, list_name: str, rules: Edition) -> list[OptionPreview]:
    previews = []
    for option in move.lists.get(list_name, ()):
        target = "the ally" if option.ally else "their target"
        effects = [effect.describe(rules, target) for effect in option.effects]
        effects += [effect.describe(rules) for effect in option.standing]
        if option.otherwise:
            effects.append(f"if not picked: {option.otherwise}")
        effects += [f"if not picked: {effect.describe(rules)}" for effect in option.otherwise_effects]
        previews.append(OptionPreview(option.text, effects))
    return previews
