"""A fight in rounds. After each exchange both sides say whether to stop, and whoever alone would stop must choose.

What they say is picked on the card like anything else, from lists that are added to the move as it is made.
"""

from collections.abc import Collection
from typing import Literal

from moves.rules.schema import Choice, Move, Option, Result

Side = Literal["roller", "target"]
SIDES: tuple[Side, Side] = ("roller", "target")
# "open": someone has yet to say. "split": one side would stop, and has yet to say how.
FightState = Literal["open", "split", "goes_on", "stopped", "ran", "surrendered"]

SAYINGS = {"stops": "Stop", "goes-on": "Go on"}
WAYS_OUT = {"runs": "Run", "surrenders": "Surrender", "fights-on": "Fight on"}


def saying_list(side: Side) -> str:
    return f"round-{side}"


def way_out_list(side: Side) -> str:
    return f"split-{side}"


def _options(side: Side, texts: dict[str, str]) -> tuple[Option, ...]:
    return tuple(Option(text=text, mark=f"{side}-{word}") for word, text in texts.items())


LISTS = {
    **{saying_list(side): _options(side, SAYINGS) for side in SIDES},
    **{way_out_list(side): _options(side, WAYS_OUT) for side in SIDES},
}
CHOICES = (
    *(Choice(count=1, of=saying_list(side), by=side, optional=True, label="After the exchange") for side in SIDES),
    *(
        Choice(
            count=1, of=way_out_list(side), by=side, optional=True, label="If the other goes on", after=f"{side}-stops"
        )
        for side in SIDES
    ),
)


def _with_choices(move: Move, added: tuple[Choice, ...], lists: dict[str, tuple[Option, ...]]) -> Move:
    def changed(result: Result) -> Result:
        own = tuple(choice for choice in result.choices if choice.of not in LISTS)
        return result.model_copy(update={"choices": (*own, *added)})

    names = ("full", "partial", "miss", "advanced") if move.stat else ("use",)
    results = {name: changed(result) for name in names if (result := getattr(move, name))}
    own_lists = {name: options for name, options in move.lists.items() if name not in LISTS}
    return move.model_copy(update={**results, "lists": own_lists | lists})


def with_rounds(move: Move) -> Move:
    return _with_choices(move, CHOICES, LISTS) if move.rounds else move


def as_written(move: Move) -> Move:
    """Without what `with_rounds` added."""
    return _with_choices(move, (), {}) if move.rounds else move


def has_said(side: Side, marks: Collection[str]) -> bool:
    return any(f"{side}-{word}" in marks for word in SAYINGS)


def alone_in_stopping(marks: Collection[str]) -> Side | None:
    """`marks` are those of the options picked."""
    for side, other in (SIDES, SIDES[::-1]):
        if f"{side}-stops" in marks and f"{other}-goes-on" in marks:
            return side
    return None


def state_of(marks: Collection[str]) -> FightState:
    if not all(has_said(side, marks) for side in SIDES):
        return "open"
    side = alone_in_stopping(marks)
    if side is None:
        return "stopped" if "roller-stops" in marks else "goes_on"
    outcomes: dict[str, FightState] = {"runs": "ran", "surrenders": "surrendered", "fights-on": "goes_on"}
    for word, outcome in outcomes.items():
        if f"{side}-{word}" in marks:
            return outcome
    return "split"
