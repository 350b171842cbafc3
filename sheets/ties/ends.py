"""Whoever and whatever a tie can join, as one viewer knows them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum

from django.db.models import QuerySet

from campaigns import visibility
from campaigns.models import Nature, Place, Table, Threat
from campaigns.visibility.common import is_mc
from campaigns.visibility.policy import Rows, Viewer
from campaigns.world.cast.listing import NAMING_FIELDS, Cast, with_namesakes
from sheets.harm.fighters import name_of
from sheets.models import Character, Fate

GANG_KINDS = {"gang", "followers"}
FATE_LABELS: dict[str, str] = {Fate.DEAD: "Dead", Fate.RETIRED: "Retired", Fate.ASIDE: "Set aside"}


class Kind(Enum):
    CHARACTER = "character"
    NPC = "NPC"
    GANG = "gang"
    PLACE = "place"


@dataclass(frozen=True)
class End:
    id: str
    kind: Kind
    name: str
    url: str
    picture: str = ""
    description: str = ""
    # Such as "Dead". Empty for one who is still in the story.
    fate: str = ""
    # Only the MC is given an end that is hidden.
    is_hidden: bool = False
    has_npc_namesake: bool = False
    # The character that it is, or whose gang it is.
    character_id: str = ""

    @property
    def has_sheet(self) -> bool:
        """A character who has retired into an NPC still has one."""
        return self.id == self.character_id


def ends_for(viewer: Viewer, table: Table, characters: Collection[Character]) -> dict[str, End]:
    """By id. The characters should have their trappings prefetched."""
    npcs = _npcs(viewer, list(_known_npcs(viewer, table)))
    return _by_id([*_characters_and_their_gangs(characters), *npcs, *_places(_known_places(viewer, table))], characters)


def ends_among(viewer: Viewer, table: Table, characters: Iterable[Character], ids: set[str]) -> dict[str, End]:
    """As `ends_for`, but reads little more than those with these ids."""
    owners = [character for character in characters if not ids.isdisjoint(ids_on_sheet(character))]
    ends = list(_characters_and_their_gangs(owners))
    npc_ids = ids.difference(end.id for end in ends) | {owner.npc_id for owner in owners if owner.npc_id}
    ends += _npcs(viewer, with_namesakes(_known_npcs(viewer, table), npc_ids))
    if place_ids := ids.difference(end.id for end in ends):
        ends += _places(_known_places(viewer, table).filter(id__in=place_ids))
    return _by_id(ends, owners)


def ids_on_sheet(character: Character) -> set[str]:
    """Their own, their trappings', and that of the NPC that they have become."""
    trapping_ids = [trapping.id for trapping in character.trappings.all()]
    return set(filter(None, [character.id, character.npc_id, *trapping_ids]))


def _by_id(ends: list[End], characters: Iterable[Character]) -> dict[str, End]:
    by_id = {end.id: end for end in ends}
    for character in characters:
        # One who has retired into an NPC dies or leaves as that NPC.
        if character.fate == Fate.NPC and (npc := by_id.get(character.npc_id or "")):
            by_id[character.id] = replace(by_id[character.id], fate=npc.fate)
    return by_id


def _characters_and_their_gangs(characters: Iterable[Character]) -> Iterator[End]:
    for character in characters:
        sheet_url = character.get_absolute_url()
        yield End(
            character.id,
            Kind.NPC if character.fate == Fate.NPC else Kind.CHARACTER,
            character.title,
            f"{sheet_url}#hx",
            picture=character.picture,
            description=character.look,
            fate=FATE_LABELS.get(character.fate, ""),
            character_id=character.id,
        )
        for trapping in character.trappings.all():
            if trapping.plan.kind in GANG_KINDS or trapping.built.size:
                yield End(trapping.id, Kind.GANG, name_of(trapping), f"{sheet_url}#gear", character_id=character.id)


def _known_to(viewer: Viewer, rows: Rows) -> Rows:
    """Of these, read only the public fields for anyone but the MC."""
    return visibility.visible_to(viewer, rows) if is_mc(viewer) else visibility.without_secrets(rows)


def _known_npcs(viewer: Viewer, table: Table) -> QuerySet[Threat]:
    return _known_to(viewer, table.threats.only(*NAMING_FIELDS, "picture", "description", "gone", "nature", "size"))


def _known_places(viewer: Viewer, table: Table) -> QuerySet[Place]:
    return _known_to(viewer, table.places.defer("notes", "shared_notes"))


def _npcs(viewer: Viewer, threats: list[Threat]) -> Iterator[End]:
    known, revealed = Cast.for_the_mc(threats), Cast.for_everyone(threats)
    for threat in threats:
        # A revealed NPC's name can go in everyone's log, so even for the MC its number counts no secret namesake.
        cast = known if visibility.is_secret(threat) else revealed
        # An NPC's size and nature are the MC's secret.
        is_gang = is_mc(viewer) and threat.nature == Nature.PEOPLE and threat.size > 0
        yield End(
            threat.id,
            Kind.GANG if is_gang else Kind.NPC,
            cast.name_of(threat),
            threat.get_absolute_url(),
            picture=threat.picture,
            description=threat.description,
            fate=threat.get_gone_display(),
            is_hidden=visibility.is_secret(threat),
            has_npc_namesake=threat.id in known.namesake_numbers,
        )


def _places(places: Iterable[Place]) -> Iterator[End]:
    for place in places:
        yield End(
            place.id,
            Kind.PLACE,
            place.title,
            place.get_absolute_url(),
            picture=place.picture,
            description=place.description,
            is_hidden=visibility.is_secret(place),
        )
