from collections.abc import Iterable
from typing import Any

from sheets import walk
from sheets.models import Character


def acquaintances(character: Character, cast: Iterable[Character]) -> list[dict[str, Any]]:
    others = [
        other for other in cast if character.can_know(other) and (walk.is_introduced(other) or other.id in character.hx)
    ]
    usual = character.playbook.hx if character.playbook else 1
    people = [(other.id, other.title, other) for other in others]
    outsiders = sorted(((id, name, None) for id, name in character.outsiders.items()), key=lambda each: each[1])
    return [
        {
            "id": id,
            "name": name,
            "other": other,
            "hx": character.hx_with(id),
            "usual": usual,
            "offer": character.hx.get(id, usual),
            "is_set": id in character.hx,
            "note": character.hx_notes.get(id, ""),
            "volunteered": character.volunteers.get(id),
            "back": other.hx.get(character.id) if other else None,
            "offered": other.volunteers.get(character.id) if other else None,
        }
        for id, name, other in [*people, *outsiders]
    ]


def unmet(character: Character, cast: Iterable[Character]) -> list[Character]:
    if character.playbook and not character.playbook.hx_tracked:
        return []
    return [
        other
        for other in cast
        if character.can_know(other) and walk.is_introduced(other) and other.id not in character.hx
    ]
