"""Which characters at the table a sheet's outsiders are likely to be. Only the owner's answers are stored."""

from collections.abc import Collection, Mapping

from campaigns.models import Seat
from sheets.creation.steps import is_introduced
from sheets.hx.likeness import are_alike, are_the_same
from sheets.models import Character


def pair_key(outsider_id: str, other: Character) -> str:
    """A key of `Character.ruled_out`."""
    return f"{outsider_id}-{other.id}"


def player_of(character: Character, seats: Mapping[str, Seat]) -> Seat | None:
    """`seats` are those that haven't been removed, by id."""
    return seats.get(character.seat_id or "")


def likely_matches(
    character: Character, cast: Collection[Character], seats: Mapping[str, Seat]
) -> dict[str, list[Character]]:
    """By the id of each outsider who has any, with the likeliest first."""
    if not character.outsiders:
        return {}
    candidates = [other for other in cast if character.can_know(other) and is_introduced(other)]
    names = {other.id: _names_of(other, cast) for other in candidates}
    matches = {}
    for outsider_id, name in character.outsiders.items():
        left = [other for other in candidates if pair_key(outsider_id, other) not in character.ruled_out]
        by_name = [other for other in left if any(are_alike(name, each) for each in names[other.id])]
        by_name.sort(key=lambda other: not are_the_same(name, other.name))
        if found := by_name or [other for other in left if _is_their_playbook_or_player(name, other, seats)]:
            matches[outsider_id] = found
    return matches


def _names_of(other: Character, cast: Collection[Character]) -> set[str]:
    """Once one sheet has said that The Doc is Sorrel, the rest are asked too."""
    return {other.name, *(each.linked_names[other.id] for each in cast if other.id in each.linked_names)}


def _is_their_playbook_or_player(name: str, other: Character, seats: Mapping[str, Seat]) -> bool:
    if other.playbook and are_the_same(name, other.playbook.name):
        return True
    player = player_of(other, seats)
    return player is not None and are_alike(name, player.name)
