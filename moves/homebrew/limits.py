"""Keeps every number, text and list that a person enters within what a sheet can hold.

These are not constraints in the schema, because the schema also reads what tables have already stored, and what play
works out. Neither may become unreadable for being past a limit.
"""

import re
from typing import Any

from moves.homebrew.layout import CustomEntry
from moves.homebrew.places import Place, quoted
from moves.rules.links import nested_content
from moves.rules.schema import Choice, Feature, Gear, Group, Move, Playbook, Trapping, effects, standing
from moves.rules.schema.base import Content
from moves.rules.schema.trappings import TrappingCounter
from moves.rules.words import number

MOST_ITEMS = 100
MOST_PARTS = 1000
MOST_LEVELS = 24

USUAL_RANGE = (-20, 20)
# By field, and then for the fields that mean something else in one kind of content.
RANGES: dict[str | tuple[type[Content], str], tuple[int, int]] = {
    "count": (0, 20),
    "hx": (-3, 3),
    "hx_instead": (-3, 3),
    "improvement_cost": (1, 20),
    "least": (0, 20),
    "most_spent": (0, 20),
    "numbers": (-999, 999),
    "order": (-999, 999),
    "patient": (0, 6),
    "pay": (0, 20),
    "rarely": (1, 20),
    "sets": (-999, 999),
    "size": (0, 3),
    "slots": (1, 20),
    "stat_lines": (-3, 3),
    "stat_set": (-3, 3),
    (Choice, "count"): (1, 20),
    (TrappingCounter, "start"): (0, 999),
    (TrappingCounter, "most"): (1, 999),
    (Gear, "armor"): (0, 20),
    (Gear, "count"): (0, 999),
    (Gear, "harm"): (0, 20),
    (Playbook, "picks"): (0, 20),
    (effects.Aid, "picks"): (0, 20),
    (effects.AskForGig, "pay"): (1, 20),
    (effects.ChangeHx, "to"): (-3, 3),
    (effects.Choose, "count"): (1, 20),
    (effects.Countdown, "lasts"): (0, 6),
    (effects.Countdown, "to"): (0, 6),
    (effects.GainGear, "count"): (0, 999),
    (effects.GiveHold, "amount"): (1, 20),
    (effects.HarmVehicle, "amount"): (0, 20),
    (effects.Heal, "amount"): (0, 20),
    (effects.Heal, "to"): (0, 6),
    (effects.HealNpc, "to"): (0, 20),
    (effects.MarkXp, "amount"): (1, 20),
    (effects.Suffer, "amount"): (0, 20),
    (standing.BattleSize, "size"): (1, 3),
    (standing.FightsAs, "harm"): (0, 20),
    (standing.Supply, "amount"): (1, 20),
}
# These set a trapping's numbers outright, so a "size" among them must be a real size.
FIELDS_THAT_SET_SIZE = {(Trapping, "numbers"), (Feature, "sets")}

USUAL_LENGTH = 4000
LENGTHS = {
    "adds": 120,
    "asks": 300,
    "blank": 120,
    "blanks": 120,
    "button": 40,
    "counter": 40,
    "drops": 120,
    "gigs": 120,
    "key": 80,
    "label": 120,
    "looks": 120,
    "misses_if": 300,
    "name": 80,
    "names": 80,
    "question": 120,
    "no_roll_if": 300,
    "tags": 80,
    "when": 300,
    "words": 120,
}
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")

PLAIN_WORD = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")
# These go in addresses and dotted paths, as do the keys of every dictionary.
PLAIN_FIELDS = {(Choice, "of"), (Group, "key"), (effects.MoreFeatures, "group")}
PLAIN_OR_EMPTY_FIELDS = {(Group, "into"), (Group, "count_from"), (Group, "differs_from")}


def check_limits(entry: CustomEntry, place: Place) -> None:
    for count, (path, content) in enumerate(nested_content(entry), start=1):
        check_depth(place.at(*path))
        if count > MOST_PARTS:
            raise place.refuse(f"it has more than {MOST_PARTS} options, effects and other parts. Split it up.")
        for field, value in content:
            _check_value(value, type(content), field, place.at(*path, field))


def check_depth(place: Place) -> None:
    if len(place.path) > MOST_LEVELS:
        # The whole path would be too long to read.
        raise Place(place.owner, place.path[:2]).refuse("this is nested too deeply.")


def _check_value(value: Any, model: type[Content], field: str, place: Place) -> None:
    """A field's limit holds for each item, if it is a list or a dictionary. Nested content has fields of its own."""
    if type(value) is int:
        _check_number(value, model, field, place)
    elif isinstance(value, str):
        _check_text(value, model, field, place)
    elif isinstance(value, tuple):
        _check_count(len(value), place)
        for index, item in enumerate(value):
            _check_value(item, model, field, place.at(index))
    elif isinstance(value, dict):
        _check_count(len(value), place)
        for name, item in value.items():
            _check_plain_word(name, place, allow_spaces=model is Move)
            _check_value(item, model, field, place.at(name))


def _check_number(value: int, model: type[Content], field: str, place: Place) -> None:
    if place.path[-1] == "size" and (model, field) in FIELDS_THAT_SET_SIZE:
        low, high = RANGES["size"]
    elif (model, field) in RANGES:
        low, high = RANGES[model, field]
    else:
        low, high = RANGES.get(field, USUAL_RANGE)
    if not low <= value <= high:
        raise place.refuse(f"this must be from {number(low)} to {number(high)}.")


def _check_text(text: str, model: type[Content], field: str, place: Place) -> None:
    most = LENGTHS.get(field, USUAL_LENGTH)
    if len(text) > most:
        raise place.refuse(f"this is {len(text)} characters long, and the most is {most}.")
    if UNPRINTABLE.search(text):
        raise place.refuse("this has a character that can’t be shown. Look for a backslash, or type it again.")
    if field == "name" and not text.strip():
        raise place.refuse("this can’t be blank.")
    if (model, field) in PLAIN_FIELDS:
        _check_plain_word(text, place, allow_spaces=model is Choice)
    if text and (model, field) in PLAIN_OR_EMPTY_FIELDS:
        _check_plain_word(text, place, allow_spaces=False)


def _check_count(count: int, place: Place) -> None:
    if count > MOST_ITEMS:
        raise place.refuse(f"this has {count} items, and the most is {MOST_ITEMS}.")


def _check_plain_word(name: str, place: Place, *, allow_spaces: bool) -> None:
    """A move's lists may be named with several words, as some built-in ones are."""
    word = name.replace(" ", "-") if allow_spaces else name
    if not PLAIN_WORD.fullmatch(word):
        raise place.refuse(f"{quoted(name)} must be a plain word: up to 40 of a to z, digits, hyphens and underscores.")
