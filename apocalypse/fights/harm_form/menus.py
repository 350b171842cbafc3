"""What one side of the MC's harm form offers as targets, in groups."""

from collections.abc import Collection
from dataclasses import dataclass

from campaigns.models import Threat
from sheets.harm.fighters import Fighters, Target, defender_of, owner_of
from sheets.models import Character, LostSword

SCENE = "In this scene"
NPCS, CHARACTERS, THEIRS, SCENERY = "NPCs", "Characters", "Gangs and rides", "Scenery"


@dataclass(frozen=True)
class Chip:
    id: str
    name: str
    is_gang: bool
    is_ticked: bool


@dataclass(frozen=True)
class Menu:
    """The likely targets are in view, and the rest are folded away."""

    likely: dict[str, list[Chip]]
    rest: dict[str, list[Chip]]


def _group(target: Target) -> str:
    if isinstance(target, Character):
        return CHARACTERS
    if isinstance(target, Threat) and target.in_scene:
        return SCENE
    if owner_of(target):
        return THEIRS
    return NPCS if isinstance(target, Threat | LostSword) else SCENERY


def _chip(fighters: Fighters, target: Target, *, is_ticked: bool) -> Chip:
    name = fighters.label_of(target)
    if isinstance(target, LostSword) and target.pilot:
        name = f"{name} ({target.pilot.title})"
    return Chip(target.id, name, is_gang=defender_of(target).size > 0, is_ticked=is_ticked)


def menu(fighters: Fighters, ticked: Collection[str], roller: Character | None, *, in_return: bool = False) -> Menu:
    """`roller` is the character whose fight it is. Their blow can't land on their own side."""
    order = (SCENE, NPCS, CHARACTERS, THEIRS, SCENERY) if roller else (SCENE, CHARACTERS, NPCS, THEIRS, SCENERY)
    found = Menu({}, {})
    has_scene = any(threat.in_scene for threat in fighters.threats)
    for target in sorted(fighters.on_offer(ticked), key=lambda each: order.index(_group(each))):
        is_own = roller is not None and owner_of(target) == roller
        is_ticked = target.id in ticked
        is_capsule = isinstance(target, Threat) and target.capsule
        if not is_ticked and (is_capsule or (is_own and not in_return)):
            continue
        is_likely = is_ticked or (is_own if in_return else _is_a_likely_enemy(target, has_scene))
        # The roller's own side is short enough to need no headings.
        heading = "To" if in_return and is_likely else _group(target)
        groups = found.likely if is_likely else found.rest
        groups.setdefault(heading, []).append(_chip(fighters, target, is_ticked=is_ticked))
    return found


def _is_a_likely_enemy(target: Target, has_scene: bool) -> bool:
    if not isinstance(target, Threat):
        return isinstance(target, Character | LostSword)
    if has_scene:
        return target.in_scene
    # A person who deals nothing, such as an opened capsule, is seldom in a fight.
    return target.deals > 0 or bool(target.nature)
