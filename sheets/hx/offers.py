"""Asks whether an outsider is someone at the table: beside their row, and in a dialog."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from campaigns.models import Seat
from sheets.hx.acquaintances import tracks_hx
from sheets.hx.linking import outsider_name
from sheets.hx.matches import likely_matches, player_of
from sheets.models import Character


@dataclass(frozen=True)
class Offer:
    """Someone whom an outsider could be linked to."""

    other_id: str
    name: str
    # Their playbook and player, which tell namesakes apart.
    about: str
    # The outsider's Hx, and the Hx that the sheet already has with them. None unless there are two to choose from.
    rival_values: tuple[int, int] | None


def present_offer(character: Character, outsider_id: str, other: Character, seats: Mapping[str, Seat]) -> Offer:
    player = player_of(other, seats)
    facts = [
        other.playbook.name if other.playbook else "",
        f"Played by {player.name}" if player else "Unclaimed",
        other.get_fate_display() if other.fate else "",
    ]
    theirs, already = character.hx.get(outsider_id), character.hx.get(other.id)
    rival_values = None
    if theirs is not None and already is not None and theirs != already and tracks_hx(character):
        rival_values = (theirs, already)
    return Offer(other.id, other.title, " · ".join(filter(None, facts)), rival_values)


@dataclass(frozen=True)
class LinkDialog:
    character: Character
    outsider_id: str
    name: str
    hx: int | None
    note: str
    likely: list[Offer]
    the_rest: list[Offer]


def present_link_dialog(
    character: Character, outsider_id: str, cast: Collection[Character], seats: Mapping[str, Seat]
) -> LinkDialog:
    name = outsider_name(character, outsider_id)
    likely = likely_matches(character, cast, seats).get(outsider_id, [])
    the_rest = [other for other in cast if character.can_know(other) and other not in likely]
    the_rest.sort(key=lambda other: bool(other.fate))
    return LinkDialog(
        character=character,
        outsider_id=outsider_id,
        name=name,
        hx=character.hx.get(outsider_id),
        note=character.hx_notes.get(outsider_id, ""),
        likely=[present_offer(character, outsider_id, other, seats) for other in likely],
        the_rest=[present_offer(character, outsider_id, other, seats) for other in the_rest],
    )
