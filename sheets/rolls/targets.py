"""What a player can aim a move at by name, besides another player's character."""

from dataclasses import dataclass

from campaigns import visibility
from campaigns.models import Threat
from campaigns.world.cast.listing import Cast, with_namesakes
from moves.rules import fitting
from moves.rules.errors import Refused
from moves.rules.schema import Move
from sheets.harm import fighters
from sheets.models import Character
from sheets.vehicles.queries import in_charge_of


@dataclass(frozen=True)
class NamedTarget:
    id: str
    name: str
    # The character who leads, drives or pilots it. They answer for it, as a card's target does.
    owner: Character | None = None
    # An NPC's name, with whatever helps to pick them from a list.
    longer_name: str = ""
    is_in_scene: bool = False

    @property
    def label(self) -> str:
        return self.longer_name or self.name


def named_targets(character: Character, move: Move, already_named: str = "") -> list[NamedTarget]:
    """Only what the whole table knows of. An NPC who is gone is left out, unless theirs is the id already named."""
    if not _may_be_aimed(move):
        return []
    everyone = fighters.Fighters(character.table)
    return [*_npcs(everyone.threats, already_named), *_gangs_vehicles_and_lost_swords(everyone, character, move)]


def _may_be_aimed(move: Move) -> bool:
    return move.target != "required" and bool(move.target or move.fight)


def _npcs(threats: list[Threat], already_named: str) -> list[NamedTarget]:
    cast = Cast.for_everyone(threats)
    return [
        NamedTarget(npc.id, cast.name_of(npc), longer_name=cast.label_of(npc), is_in_scene=npc.in_scene)
        for npc in cast.on_offer([already_named])
    ]


def _gangs_vehicles_and_lost_swords(among: fighters.Fighters, character: Character, move: Move) -> list[NamedTarget]:
    found = []
    for target in among.by_id.values():
        if fighters.is_secret(target) or isinstance(target, Character | Threat | fighters.Scenery):
            continue
        owner = in_charge_of(target)
        if owner is None or (move.fight and owner != character):
            found.append(NamedTarget(target.id, fighters.name_of(target), owner))
    return found


def _named_target(character: Character, move: Move, target_id: str) -> NamedTarget | None:
    """The one of `named_targets` with this id, without reading the rest."""
    if not _may_be_aimed(move):
        return None
    table = character.table
    found = _npcs(with_namesakes(visibility.without_secrets(table.threats.all()), [target_id]), target_id)
    found = found or _gangs_vehicles_and_lost_swords(fighters.NamedFighters(table, [target_id]), character, move)
    return next((named for named in found if named.id == target_id), None)


def find_target(character: Character, move: Move, target_id: str) -> tuple[Character | None, NamedTarget | None]:
    """The character who answers the card, and what it is aimed at if that isn't them."""
    if not target_id:
        return None, None
    if other := character.table.characters.filter(id=target_id).first():
        return other, None
    if named := _named_target(character, move, target_id):
        return named.owner, named
    raise Refused("Who: They are no longer at the table.")


def name_on_the_card(target: Character | None, named: NamedTarget | None) -> str:
    if named:
        return named.name
    return target.title if target else ""


def fitted_to_target(move: Move, target: Character | None) -> Move:
    if target is None:
        return fitting.fitted_to_nobody(move)
    return fitting.fitted_to(move, target.table.rules, target.earning_highlights, target.midnight_boxes)
