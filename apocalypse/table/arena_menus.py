"""What one side of the MC's harm form offers as targets, in groups."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from apocalypse.table.actions.harm import Target
from apocalypse.table.arena import Arena
from campaigns.models import Threat
from sheets.models import Character, Machine, Trapping

NPCS, CHARACTERS, THEIRS, SCENERY = "NPCs", "Characters", "Gangs and rides", "Scenery"


@dataclass(frozen=True)
class Chip:
    id: str
    name: str
    is_gang: bool
    # What it hits back with.
    fill: str


@dataclass(frozen=True)
class Menu:
    """The likely targets are in view, and the rest are folded away."""

    likely: dict[str, list[Chip]]
    rest: dict[str, list[Chip]]


def _owner(target: Target) -> str | None:
    if isinstance(target, Character):
        return target.id
    if isinstance(target, Trapping):
        return target.character_id
    return target.pilot_id if isinstance(target, Machine) else None


def _group(target: Target) -> str:
    if isinstance(target, Character):
        return CHARACTERS
    if _owner(target):
        return THEIRS
    return NPCS if isinstance(target, Threat | Machine) else SCENERY


def _chip(arena: Arena, target: Target) -> Chip:
    size = target.built.size if isinstance(target, Trapping) else getattr(target, "size", 0)
    fill = arena.returned_by(target) | {"in_play": "", "in_book": ""}
    name = arena.name_of(target)
    if isinstance(target, Machine) and target.pilot_id:
        name = f"{name} ({arena.scene.characters[target.pilot_id].title})"
    return Chip(target.id, name, size > 0, json.dumps(fill))


def menu(arena: Arena, ticked: Collection[str], roller: str | None = None, *, in_return: bool = False) -> Menu:
    """`roller` is the character whose fight it is. Their blow can't land on their own side."""
    order = (NPCS, CHARACTERS, THEIRS, SCENERY) if roller else (CHARACTERS, NPCS, THEIRS, SCENERY)
    found = Menu({}, {})
    for target in sorted(arena.targets.values(), key=lambda each: order.index(_group(each))):
        group, is_own = _group(target), roller is not None and _owner(target) == roller
        if target.id in ticked:
            is_likely = True
        elif getattr(target, "capsule", False) or (is_own and not in_return):
            continue
        elif in_return:
            is_likely = is_own
        elif isinstance(target, Threat):
            # One that deals nothing, such as an opened capsule, is seldom in a fight.
            is_likely = target.deals > 0
        else:
            is_likely = isinstance(target, Character | Machine)
        # The roller's own side is short enough to need no headings.
        heading = "To" if in_return and is_likely else group
        (found.likely if is_likely else found.rest).setdefault(heading, []).append(_chip(arena, target))
    return found
