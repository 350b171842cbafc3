"""Who can deal or take harm, and the numbers that they take it with."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from django.db.models import Q
from django.utils.functional import cached_property

from campaigns import visibility
from campaigns.models import Nature, Table, Threat
from campaigns.world.cast.listing import Cast
from moves.rules.fights import Defender
from moves.rules.schema.harm_rules import HarmRules
from moves.rules.schema.vehicles import TargetKind, VehicleRules
from moves.rules.words import owned_by
from sheets.characters.queries import prefetch_sheets
from sheets.models import Character, LostSword, Trapping

# The counters in which a gang and a vehicle keep what has been done to them.
HARM_TAKEN, WORST_HIT = "harm taken", "worst hit"
KINDS_OF_THREAT: dict[int, TargetKind] = {Nature.VEHICLE: "vehicle", Nature.STRUCTURE: "structure"}


@dataclass(frozen=True)
class Scenery:
    """Something with no sheet, for a Lost Sword or a vehicle to strike."""

    id: Literal["vehicle", "structure"]
    title: str
    armor: int = 0
    massive: int = 0
    # It has no table to ask for them.
    vehicle_rules: VehicleRules | None = field(default=None, compare=False)


SCENERY = (Scenery("vehicle", "Some vehicle"), Scenery("structure", "A building"))
Target = Character | Threat | Trapping | LostSword | Scenery


def owner_of(target: Target | None) -> Character | None:
    """The character who is, leads, drives or pilots it."""
    if isinstance(target, Trapping):
        return target.character
    if isinstance(target, LostSword):
        return target.pilot
    return target if isinstance(target, Character) else None


def table_of(target: Character | Threat | Trapping | LostSword) -> Table:
    return target.character.table if isinstance(target, Trapping) else target.table


def harm_rules_for(target: Target) -> HarmRules:
    if isinstance(target, Scenery):
        return HarmRules()
    return table_of(target).rules.harm_rules


def vehicle_rules_for(target: Target) -> VehicleRules | None:
    if isinstance(target, Scenery):
        return target.vehicle_rules
    return table_of(target).rules.vehicles


def passenger_in(target: Target) -> Character | None:
    """Whom the MC may let a hit on a vehicle reach. Where vehicles have their own tables, it can reach anyone."""
    if isinstance(target, LostSword):
        return target.pilot if target.in_cockpit else None
    if isinstance(target, Trapping) and target.plan.kind == "vehicle":
        owner = target.character
        return None if owner.lost_sword or owner.table.rules.vehicles else owner
    return None


def name_of(target: Target) -> str:
    """Two characters can each have a "Gang"."""
    if isinstance(target, Trapping):
        return owned_by(target.character.title, target.title)
    return target.title


def is_secret(target: Target) -> bool:
    return not isinstance(target, Scenery) and visibility.is_secret(target)


def gangs_and_rides(character: Character) -> list[Trapping]:
    """Those of their trappings that take harm themselves."""
    trappings = character.trappings.all()
    ids = {weapon.id for weapon in character.sheet.gangs_and_vehicles} if trappings else set()
    return [trapping for trapping in trappings if trapping.id in ids]


def harm_counter(trapping: Trapping) -> str:
    keeps_worst_hit = trapping.plan.kind == "vehicle" and trapping.character.table.rules.vehicles is None
    return WORST_HIT if keeps_worst_hit else HARM_TAKEN


def harm_on(trapping: Trapping) -> int:
    return trapping.counters.get(harm_counter(trapping), 0)


def defender_of(target: Target) -> Defender:
    """With only its own numbers: nothing from a card, or from the MC's say."""
    match target:
        case Character():
            lost_sword = target.lost_sword
            blocks_psi = lost_sword is not None and lost_sword.build.blocks_psi
            return Defender(target.id, armor=target.sheet.armor(), harm=target.harm, blocks_psi=blocks_psi)
        case Threat():
            kind = KINDS_OF_THREAT.get(target.nature, "person")
            massive, handling = (target.massive, target.handling) if kind == "vehicle" else (0, 0)
            return Defender(target.id, kind, target.armor, target.fighting_size, massive, handling, target.harm)
        case LostSword():
            build = target.build
            return Defender(
                target.id,
                "vehicle",
                build.armor,
                massive=build.massive,
                harm=target.damage,
                resists_ap=build.resists_ap,
            )
        case Scenery():
            massive = target.massive if target.id == "vehicle" else 0
            return Defender(target.id, target.id, target.armor, massive=massive)
    numbers = target.built.numbers
    armor = numbers.get("armor", 0)
    if target.plan.kind == "vehicle":
        massive, handling = numbers.get("massive", 0), numbers.get("handling", 0)
        return Defender(target.id, "vehicle", armor, massive=massive, handling=handling, harm=harm_on(target))
    return Defender(target.id, "person", armor, target.built.size, harm=harm_on(target))


def defender_for_a_blow(target: Target) -> Defender:
    """Its own numbers, and how its table's rules count them."""
    return replace(defender_of(target), size_is_armor=harm_rules_for(target).size_is_armor)


@dataclass
class Fighters:
    """Everyone and everything at a table that can deal or take harm, secret or not."""

    table: Table

    @cached_property
    def characters(self) -> list[Character]:
        cast = list(self.table.characters.filter(fate="", step=""))
        prefetch_sheets(self.table, cast)
        return cast

    @cached_property
    def threats(self) -> list[Threat]:
        return list(self.table.threats.all())

    @cached_property
    def npcs(self) -> Cast:
        """As the MC knows them, so not for anything that a player reads."""
        return Cast.for_the_mc(self.threats)

    @cached_property
    def lost_swords(self) -> list[LostSword]:
        return list(self.table.lost_swords.filter(building=False))

    @property
    def scenery(self) -> tuple[Scenery, ...]:
        rules = self.table.rules.vehicles
        return tuple(replace(each, vehicle_rules=rules) for each in SCENERY) if self.lost_swords or rules else ()

    @cached_property
    def by_id(self) -> dict[str, Target]:
        trappings = [trapping for character in self.characters for trapping in gangs_and_rides(character)]
        targets: list[Target] = [*self.characters, *self.threats, *trappings, *self.lost_swords, *self.scenery]
        return {target.id: target for target in targets}

    def npcs_on_offer(self, already_named: Collection[str] = ()) -> list[Threat]:
        """Someone who is back from retirement fights with their sheet, so the NPC that they once were is left out."""
        back_in_play = {character.npc_id for character in self.characters}.difference(already_named)
        return [npc for npc in self.npcs.on_offer(already_named) if npc.id not in back_in_play]

    def on_offer(self, already_named: Collection[str] = ()) -> list[Target]:
        """For the MC's lists. NPCs in the scene lead, and the gone are left out unless their ids are already named."""
        npcs = self.npcs_on_offer(already_named)
        in_scene = [npc for npc in npcs if npc.in_scene]
        elsewhere = [npc for npc in npcs if not npc.in_scene]
        others = [target for target in self.by_id.values() if not isinstance(target, Character | Threat)]
        return [*in_scene, *self.characters, *elsewhere, *others]

    def name_of(self, target: Target) -> str:
        """For the MC, with a number if it is an NPC with a namesake."""
        return self.npcs.name_of(target) if isinstance(target, Threat) else name_of(target)

    def label_of(self, target: Target) -> str:
        """As `name_of`, and for a list to choose from, with a few words on which namesake it is."""
        return self.npcs.label_of(target) if isinstance(target, Threat) else name_of(target)


@dataclass
class NamedFighters(Fighters):
    """Reads only the characters and NPCs with these ids, and whoever has a gang or a ride with one.

    It suits a command, which knows whom it is about. It can't make lists to choose from, or tell namesakes apart.
    """

    ids: Collection[str]

    @cached_property
    def characters(self) -> list[Character]:
        owners = Trapping.objects.filter(id__in=self.ids).values("character_id")
        cast = list(self.table.characters.filter(Q(id__in=self.ids) | Q(id__in=owners), fate="", step=""))
        prefetch_sheets(self.table, cast)
        return cast

    @cached_property
    def threats(self) -> list[Threat]:
        return list(self.table.threats.filter(id__in=self.ids))
