"""A trapping in words, as the sheet, its printout and an old sheet all give it."""

from dataclasses import dataclass

from moves.rules.harm import SIZES
from moves.rules.trappings import BuiltTrapping
from moves.rules.words import number, number_name, signed
from sheets.models import Trapping
from sheets.vehicles.presenters import condition_of

SIGNED_NUMBERS = ("surplus", "fortune", "power", "looks", "weakness")
# A vehicle that has a speed shows all of these, even at 0.
DRIVING_NUMBERS = ("speed", "handling", "massive")


@dataclass(frozen=True)
class TrappingSummary:
    # Its numbers, such as "2-harm" and "surplus +1".
    figures: list[str]
    tags: list[str]
    # Its other lists of words by name, such as its wants.
    words: dict[str, list[str]]
    # What was picked, apart from the picks that only add to a list of words.
    features: list[str]
    # What its harm has done to a vehicle.
    condition: str


def summarize(trapping: Trapping) -> TrappingSummary:
    built = trapping.built
    return TrappingSummary(
        figures=[_figure(name, value) for name, value in built.numbers.items() if _is_shown(built, name, value)],
        tags=built.words.get("tags", []),
        words={name: words for name, words in built.words.items() if name != "tags"},
        features=[feature.text for group, feature in built.picked() if not group.into],
        condition=condition_of(trapping),
    )


def _is_shown(built: BuiltTrapping, name: str, value: int) -> bool:
    only_counts_picks = name not in SIGNED_NUMBERS and any(group.count_from == name for group in built.design.groups)
    is_driven = "speed" in built.design.numbers
    return not only_counts_picks and bool(value or name == "armor" or (is_driven and name in DRIVING_NUMBERS))


def _figure(name: str, value: int) -> str:
    if name == "size":
        return SIZES[value]
    if name in ("harm", "armor"):
        return f"{number(value)}-{name}"
    if name == "heads":
        return f"{value} strong"
    if name in SIGNED_NUMBERS:
        return f"{name} {signed(value)}"
    return f"{number_name(name)} {number(value)}"
