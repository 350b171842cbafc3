"""Whom a seat can speak as: itself, the characters that it plays and, for the MC, any NPC."""

from dataclasses import dataclass
from typing import Any

from campaigns import visibility
from campaigns.messages.events import SpeakerSort
from campaigns.models import Seat, Threat
from campaigns.world.cast.listing import Cast
from moves.rules.errors import Refused

# A character with this fate has become an NPC, and speaks as that.
RUN_BY_THE_MC = "npc"


@dataclass(frozen=True)
class Speaker:
    sort: SpeakerSort
    # Empty for the seat itself.
    id: str
    # An NPC's has no namesake's number, which would count the secret ones.
    name: str
    picture_id: str = ""

    @property
    def is_secret(self) -> bool:
        return self.sort == "secret_npc"


@dataclass(frozen=True)
class Offer:
    speaker: Speaker
    # The name, with whatever tells it from its namesakes.
    label: str


def as_self(seat: Seat) -> Speaker:
    return Speaker("seat", "", seat.name)


def as_character(seat: Seat, character: Any) -> Speaker | None:
    """None unless the seat plays them. The dead may have last words."""
    if character is None or character.seat_id != seat.id or character.fate == RUN_BY_THE_MC:
        return None
    return Speaker("character", character.id, character.title, character.picture)


def as_npc(seat: Seat, npc_id: str) -> Speaker | None:
    npc = Threat.objects.filter(table_id=seat.table_id, id=npc_id).first() if seat.is_mc else None
    return _of_npc(npc) if npc else None


def _of_npc(npc: Threat) -> Speaker:
    if visibility.is_secret(npc):
        return Speaker("secret_npc", npc.id, npc.title)
    return Speaker("npc", npc.id, npc.title, npc.picture)


def find_speaker(seat: Seat, speaker_id: str) -> Speaker:
    if not speaker_id:
        return as_self(seat)
    character = seat.table.characters.filter(id=speaker_id).first()
    if speaker := as_character(seat, character) or as_npc(seat, speaker_id):
        return speaker
    if character:
        raise Refused(f"You don’t play {character.title}, so you can’t speak as them. Choose another speaker.")
    # A player gets the same answer for a secret NPC as for nobody.
    raise Refused("That isn’t someone you can speak as. They may have been deleted. Choose another speaker.")


def offers_to(seat: Seat) -> list[Offer]:
    """The seat, its characters, the NPCs in the scene, the rest, and lastly those who are gone."""
    offers = [Offer(as_self(seat), f"{seat.name} (yourself)")]
    for character in sorted(seat.characters.all(), key=lambda character: bool(character.fate)):
        if speaker := as_character(seat, character):
            offers.append(Offer(speaker, f"{speaker.name} ({character.fate})" if character.fate else speaker.name))
    if seat.is_mc:
        cast = Cast.known_to(seat)
        offers += [Offer(_of_npc(npc), cast.label_of(npc)) for npc in cast.nearest_first]
    return offers
