"""Keeps every number, text and list within what a sheet can hold."""

import re
from typing import Any

from moves.files.links import walk
from moves.files.places import Place, quoted
from moves.rules.schema import Choice, Feature, Gear, Group, Move, Playbook, Trapping, effects, standing
from moves.rules.schema.base import Content
from moves.rules.schema.trappings import Counter
from moves.rules.words import number

MOST_ITEMS = 100
MOST_PARTS = 1000
DEEPEST = 24
USUAL_RANGE = (-20, 20)
# By field, and then for the fields that mean something else in one kind of content.
RANGES: dict[str | tuple[type[Content], str], tuple[int, int]] = {
    **dict.fromkeys(("count", "least", "most_spent", "pay"), (0, 20)),
    **dict.fromkeys(("stat_lines", "stat_set", "hx"), (-3, 3)),
    **dict.fromkeys(("numbers", "sets", "order"), (-999, 999)),
    "patient": (0, 6),
    "size": (0, 3),
    "slots": (1, 20),
    "improvement_cost": (1, 20),
    (Choice, "count"): (1, 20),
    (Counter, "start"): (0, 999),
    (Counter, "most"): (1, 999),
    (Gear, "armor"): (0, 20),
    (Gear, "count"): (0, 999),
    (Gear, "harm"): (0, 20),
    (Playbook, "picks"): (0, 20),
    (effects.ChangeHx, "to"): (-3, 3),
    (effects.Choose, "count"): (1, 20),
    (effects.Countdown, "lasts"): (0, 6),
    (effects.Countdown, "to"): (0, 6),
    (effects.GainGear, "count"): (0, 999),
    (effects.GiveHold, "amount"): (1, 20),
    (effects.Heal, "amount"): (0, 20),
    (effects.Heal, "to"): (0, 6),
    (effects.MarkXp, "amount"): (1, 20),
    (effects.Suffer, "amount"): (0, 20),
    (standing.FightsAs, "harm"): (0, 20),
}
USUAL_LENGTH = 4000
LENGTHS = {
    **dict.fromkeys(("name", "names", "key", "tags"), 80),
    **dict.fromkeys(("label", "looks", "blank", "blanks", "words", "adds", "drops"), 120),
    **dict.fromkeys(("when", "asks", "misses_if"), 300),
    **dict.fromkeys(("button", "counter"), 40),
}
PLAIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")
# These go in addresses and dotted paths, as do the keys of every table.
PLAIN_FIELDS = {(Choice, "of"), (Group, "key"), (Group, "into"), (Group, "count_from"), (effects.MoreFeatures, "group")}
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


def check_limits(content: Move | Playbook | Gear | Trapping, place: Place) -> None:
    owners: dict[tuple[str | int, ...], Content] = {}
    for path, value in walk(content):
        if isinstance(value, Content):
            owners[path] = value
            if len(path) > DEEPEST:
                raise place.at(*path[:2]).refuse("this is nested too deeply.")
            if len(owners) > MOST_PARTS:
                raise place.refuse(f"it has more than {MOST_PARTS} options, effects and other parts. Split it up.")
        elif value is not None and not isinstance(value, bool):
            depth = next(depth for depth in reversed(range(len(path))) if path[:depth] in owners)
            _check_value(value, type(owners[path[:depth]]), str(path[depth]), place.at(*path))


def _check_value(value: Any, model: type[Content], field: str, place: Place) -> None:
    if isinstance(value, int):
        low, high = RANGES.get((model, field)) or RANGES.get(field, USUAL_RANGE)
        if place.path[-1] == "size" and (model, field) in ((Trapping, "numbers"), (Feature, "sets")):
            low, high = RANGES["size"]
        if not low <= value <= high:
            raise place.refuse(f"this must be from {number(low)} to {number(high)}.")
    elif isinstance(value, str):
        if len(value) > (most := LENGTHS.get(field, USUAL_LENGTH)):
            raise place.refuse(f"this is {len(value)} characters long, and the most is {most}.")
        if UNPRINTABLE.search(value):
            raise place.refuse("this has a character that can’t be shown. Look for a backslash, or type it again.")
        if (model, field) in PLAIN_FIELDS and (value or field not in ("into", "count_from")):
            _check_plain(value, place, spaces=model is Choice)
        elif field == "name" and not value.strip():
            raise place.refuse("this can’t be blank.")
    elif len(value) > MOST_ITEMS:
        raise place.refuse(f"this has {len(value)} items, and the most is {MOST_ITEMS}.")
    elif isinstance(value, dict):
        for name in value:
            _check_plain(name, place, spaces=model is Move)


def _check_plain(name: str, place: Place, *, spaces: bool) -> None:
    """A move's lists may be named with several words, as some built-in ones are."""
    if not PLAIN.fullmatch(name.replace(" ", "-") if spaces else name):
        raise place.refuse(f"{quoted(name)} must be a plain word: up to 40 of a to z, digits, hyphens and underscores.")
