"""Reads the lists that are typed with one thing to a line."""

import re
from dataclasses import replace

from campaigns.models.base import LINE_LENGTH, NAME_LENGTH
from moves.homebrew.places import folded
from moves.homebrew.values import with_plain_signs
from moves.rules.schema import Edition
from sheets.bounds import HIGHEST_ON_GEAR
from sheets.written.sheet import WrittenGear

NAME_AND_BRACKETS = re.compile(r"(?P<name>[^()]+)\((?P<inside>[^()]*)\)(?P<after>.*)")
HARM = re.compile(r"\b(\d{1,3})[- ]?harm\b", re.IGNORECASE)
STRANGE_HARM = re.compile(r"\b(?:(\d)[- ]?)?(s|ψ|psi)-harm\b", re.IGNORECASE)
ARMOR = re.compile(r"\b(\d{1,3})[- ]?armou?r\b", re.IGNORECASE)
AMMO = re.compile(r"\bammo:? ?(\d{1,3})\b|\b(\d{1,3})[- ]?ammo\b", re.IGNORECASE)
COUNT_FIRST = re.compile(r"(?P<count>\d{1,3}) ?[x×]? (?P<name>.+)", re.IGNORECASE)
COUNT_LAST = re.compile(r"(?P<name>.+?)(?: ?[×:,(] ?| x ?| )(?P<count>\d{1,3})\)?", re.IGNORECASE)


class Unreadable(Exception):
    """Says what is wrong with a line."""


def gear_in(line: str, rules: Edition) -> WrittenGear:
    """As in "Fire axe (3-harm hand messy)". A thing that has the name of one in the rulebook starts as that one."""
    parts = NAME_AND_BRACKETS.fullmatch(line)
    name = parts["name"].strip() if parts else line
    if len(name) > NAME_LENGTH:
        return WrittenGear(name=f"{name[: NAME_LENGTH - 1]}…", text=line)
    known = next((gear for gear in rules.gear.values() if folded(gear.name) == folded(name)), None)
    gear = WrittenGear(key=known.key) if known else WrittenGear(name=name)
    if parts is None:
        return _with_ratings(gear, name)[0]
    rated, rest = _with_ratings(gear, parts["inside"])
    after = parts["after"].strip(" ,.:;")
    tags = [word for word in re.split(r"[\s,;]+", rest) if word]
    are_all_tags = all(part.lower() in rules.tags for word in tags for part in word.split("/"))
    if (rated != gear or are_all_tags) and len(", ".join(tags)) <= LINE_LENGTH:
        return replace(rated, tags=tuple(tags), text=after)
    return replace(rated, text=f"{parts['inside']} {after}".strip())


def _with_ratings(gear: WrittenGear, words: str) -> tuple[WrittenGear, str]:
    """Also returns the words that are no rating."""
    words = with_plain_signs(words)
    if found := STRANGE_HARM.search(words):
        gear = replace(gear, harm=int(found[1] or 0), harm_type="s" if found[2].lower() == "s" else "psi")
    elif found := HARM.search(words):
        gear = replace(gear, harm=_within_bounds(found[1], "harm"), harm_type="harm")
    if found:
        words = words.replace(found[0], "", 1)
    if found := ARMOR.search(words):
        gear = replace(gear, armor=_within_bounds(found[1], "armor"))
        words = words.replace(found[0], "", 1)
    if found := AMMO.search(words):
        gear = replace(gear, counter="ammo", count=int(found[1] or found[2]))
        words = words.replace(found[0], "", 1)
    return gear, words


def _within_bounds(digits: str, rating: str) -> int:
    if int(digits) > HIGHEST_ON_GEAR[rating]:
        raise Unreadable(f"{digits}-{rating} is too much. The most is {HIGHEST_ON_GEAR[rating]}.")
    return int(digits)


def supply_in(line: str) -> tuple[str, int]:
    """As in "Bandages ×2" or "2 bandages". With no number, there is one."""
    found = COUNT_FIRST.fullmatch(line) or COUNT_LAST.fullmatch(line)
    name, count = (found["name"].strip(), int(found["count"])) if found else (line, 1)
    if len(name) > NAME_LENGTH:
        raise Unreadable(f"“{name[:20]}…” is too long. A name takes at most {NAME_LENGTH} characters.")
    return name, count
