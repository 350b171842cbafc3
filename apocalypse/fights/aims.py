"""An attack, aimed at one target."""

from collections.abc import Collection
from dataclasses import dataclass

from apocalypse.fights.attacks import Attack
from apocalypse.fights.ranks import Member
from sheets.harm.fighters import Target
from sheets.models import Character, Roll


@dataclass(frozen=True)
class Aim:
    """One attack at one target, with whatever the person dealing it has said about that."""

    attack: Attack
    target: Target
    # The card that this answers. Without one, the target's own open fight counts, unless it is set apart from that.
    answers: Roll | None = None
    is_apart: bool = False
    # In place of the target's own size, and of what their picks take off.
    size: int | None = None
    less: int | None = None
    # Places among the character's situational armor.
    armor_offers: Collection[int] = ()
    # Whose those are, if not those of whoever is in charge of the target.
    taken_by: Character | None = None
    # Characters who face something huge, and not merely many.
    outsized: Collection[str] = ()
    # Characters for whom it is part of a battle, though no card says so.
    in_battle: Collection[str] = ()
    # Those who fight in the gang that is its target.
    members: Collection[Member] = ()
    past_lost_sword: bool = False
    past_laminate: bool = False
    reaches_passenger: bool = False
    # Those in the vehicle or the building, whom the MC has said that the harm reaches.
    inside: Collection[Character] = ()
    # The aim that this one comes of, as a rammer's v-harm comes of their ram.
    follows: "Aim | None" = None
    disables: Collection[str] = ()
    # It counts only if the hit may kill.
    marks_dead: bool = False
