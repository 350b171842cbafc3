"""What follows from a character's moves, gear and trappings."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import TypeVar

from moves.rules import indexes
from moves.rules.fights import SizeBoost
from moves.rules.harm import SIZES, NamedAmount, size_of
from moves.rules.schema import Edition, Gear, Move, Playbook, StandingEffect, standing
from moves.rules.schema.base import TrappingKind
from moves.rules.schema.moves import Need
from moves.rules.trappings import BuiltTrapping
from moves.rules.weapons import UNARMED, Weapon, is_gang_or_vehicle, likeliest_first, trapping_as_weapon
from moves.rules.words import listed, possessive

Kind = TypeVar("Kind")
# Stats and Ψ stop here, short of a custom improvement.
STAT_CAP = 3


@dataclass(frozen=True)
class Cockpit:
    """What a Lost Sword gives the character who is sitting in it."""

    id: str
    name: str
    stats: Mapping[str, int]
    armor: int
    standing: tuple[StandingEffect, ...]
    brings: tuple[str, ...]
    # Its weapons, given the hand weapons that the pilot carries.
    weapons: Callable[[Iterable[Weapon]], list[Weapon]]
    blocks_psi: bool
    # Why it can't fight, such as "broken down".
    why_stopped: str = ""

    def armed_with(self, carried: Iterable[Weapon]) -> list[Weapon]:
        return likeliest_first(self.weapons(carried))


@dataclass(frozen=True)
class Sheet:
    edition: Edition
    stats: Mapping[str, int]
    playbook: Playbook | None = None
    # The moves that they have picked or gained.
    move_keys: Collection[str] = ()
    gear: Mapping[str, Gear] = field(default_factory=dict)
    trappings: tuple[BuiltTrapping, ...] = ()
    # Armor, Ψ and Barter before anything above changes them, and "unlisted_armor", which counts as worn.
    base: Mapping[str, int] = field(default_factory=dict)
    # The kinds of move that are in play at this table.
    move_kinds: Collection[str] = ("basic", "peripheral", "special")
    cockpit: Cockpit | None = None

    @property
    def rollable(self) -> dict[str, int]:
        """The numbers that need no answers to be rolled."""
        numbers = {**self.stats, "barter": self.rating("barter")}
        if self.cockpit:
            numbers.update(self.cockpit.stats)
        return numbers

    @cached_property
    def own_moves(self) -> list[Move]:
        """Those that not everyone has."""
        keys = [key for key in dict.fromkeys(self._own_move_keys()) if key not in self._common_by_key]
        moves = [self.edition.moves[key] for key in keys if key in self.edition.moves]
        if "special" not in self.move_kinds:
            return [move for move in moves if move.kind != "special"]
        return moves

    def _own_move_keys(self) -> list[str]:
        """In the order shown. A key may be repeated, or lead nowhere."""
        keys = list(self.cockpit.brings) if self.cockpit else []
        keys += indexes.in_order(self.edition, self.move_keys)
        for gear in self.gear.values():
            keys += gear.brings
        for trapping in self.trappings:
            keys += trapping.brings
        moves_so_far = [self.edition.moves[key] for key in keys if key in self.edition.moves]
        for move in moves_so_far:
            keys += move.brings
        if self.playbook and self.playbook.special:
            keys.append(self.playbook.special)
        return keys

    @cached_property
    def _common_by_key(self) -> Mapping[str, Move]:
        return indexes.common_moves(self.edition, tuple(self.move_kinds))

    @cached_property
    def common_moves(self) -> list[Move]:
        return list(self._common_by_key.values())

    @cached_property
    def _all_move_keys(self) -> set[str]:
        return {*self._common_by_key, *(move.key for move in self.own_moves)}

    def has(self, move: Move) -> bool:
        return move.kind == "stat" or move.key in self._all_move_keys

    def lacks_for(self, move: Move) -> str:
        """The move's prerequisites that this sheet doesn't meet, in words."""
        if not move.needs:
            return ""
        bringers: list[Move | Gear | BuiltTrapping] = [*self.own_moves, *self.gear.values(), *self.trappings]
        if any(move.key in bringer.brings for bringer in bringers):
            return ""
        return listed(need.text for need in move.needs if not self._meets(need))

    def _meets(self, need: Need) -> bool:
        # A piece of gear on a sheet has no key, so it is known by its name.
        names = {self.edition.gear[key].name.casefold() for key in need.gear if key in self.edition.gear}
        has_gear = any(gear.name.casefold() in names for gear in self.gear.values())
        has_move = not self._all_move_keys.isdisjoint(need.moves)
        return has_gear or has_move or bool(self.of_kind(*need.trappings))

    def cancels(self, move: Move) -> str:
        """The name of whatever makes that move do nothing to this character."""
        return next((name for name, effect in self.effects(standing.Cancels) if effect.of_kind == move.kind), "")

    @cached_property
    def _standing(self) -> list[tuple[str, StandingEffect]]:
        sources: list[Move | Gear | BuiltTrapping | Cockpit] = [
            *self.own_moves,
            *self.common_moves,
            *self.gear.values(),
            *self.trappings,
        ]
        if self.cockpit:
            sources.append(self.cockpit)
        # A second dog, say, repeats the first one's effects but doesn't double them.
        distinct = dict.fromkeys((source.name, tuple(source.standing)) for source in sources if source.standing)
        return [(name, effect) for name, effects in distinct for effect in effects]

    def effects(self, kind: type[Kind]) -> Iterator[tuple[str, Kind]]:
        """Effects of one kind, each with the name of what gives it."""
        return ((name, effect) for name, effect in self._standing if isinstance(effect, kind))

    def of_kind(self, *kinds: TrappingKind) -> list[BuiltTrapping]:
        return [trapping for trapping in self.trappings if trapping.design.kind in kinds]

    def rating(self, name: str) -> int:
        if name == "armor":
            return self.armor()
        added = sum(effect.amount for _, effect in self.effects(standing.Rating) if effect.rating == name)
        base = self.base.get(name, 0)
        if name == "psi":
            # Effects can't take it past the cap, though it may be set higher by hand.
            return min(base + added, max(STAT_CAP, base))
        return base + added

    @property
    def ratings(self) -> dict[str, int]:
        return {name: self.rating(name) for name in ("armor", "psi", "barter")}

    @cached_property
    def armor_offers(self) -> list[tuple[str, standing.Armor]]:
        """One for each situation, however many effects bear on it."""
        totals: Counter[tuple[str, str, bool, bool]] = Counter()
        for name, effect in self.effects(standing.Armor):
            totals[name, effect.when, effect.worn, effect.shared] += effect.amount
        return [
            (name, standing.Armor(kind="armor", amount=amount, when=when, worn=worn, shared=shared))
            for (name, when, worn, shared), amount in totals.items()
            if when and amount
        ]

    @property
    def shared_armor_offers(self) -> dict[int, tuple[str, standing.Armor]]:
        """Those that their gangs and vehicles can have too, by place in `armor_offers`."""
        return {place: (name, offer) for place, (name, offer) in enumerate(self.armor_offers) if offer.shared}

    def armor_parts(self, switched_on: Collection[int] = ()) -> list[NamedAmount]:
        """`switched_on` gives places in `armor_offers`."""
        effects = [(name, effect) for name, effect in self.effects(standing.Armor) if not effect.when]
        effects += [offer for index, offer in enumerate(self.armor_offers) if index in switched_on]
        worn = [(gear.name, gear.armor) for gear in self.gear.values()]
        worn += [(name, effect.amount) for name, effect in effects if effect.worn]
        worn.append(("as typed in", self.base.get("unlisted_armor", 0)))
        # Of worn armor, only the best counts.
        counting = [max(worn, key=itemgetter(1))]
        counting += [(name, effect.amount) for name, effect in effects if not effect.worn]
        counting.append(("set by hand", self.base.get("armor", 0)))
        return [(name, amount) for name, amount in counting if amount]

    def armor(self, switched_on: Collection[int] = ()) -> int:
        return max(sum(amount for _, amount in self.armor_parts(switched_on)), 0)

    @cached_property
    def carried(self) -> list[Weapon]:
        carried = [
            Weapon(id, gear.name, gear.harm, gear.harm_type, gear.tags, counter=gear.counter, shots=gear.count)
            for id, gear in self.gear.items()
            if gear.harm is not None
        ]
        carried += [trapping_as_weapon(trapping) for trapping in self.of_kind("weapon")]
        return likeliest_first(carried)

    @cached_property
    def weapons(self) -> list[Weapon]:
        cockpit = self.cockpit
        if cockpit is None:
            return self.weapons_on_foot
        body = Weapon(cockpit.id, f"{possessive(cockpit.name)} body", armor=cockpit.armor)
        if cockpit.why_stopped:
            # Its own stay on offer, since the MC may rule that one still fires.
            return [*self.weapons_on_foot, *cockpit.armed_with(()), body]
        return [*cockpit.armed_with(self.carried), body]

    def usual_weapon(self, last_used: str) -> Weapon:
        ready = self.weapons_on_foot if self.cockpit and self.cockpit.why_stopped else self.weapons
        loaded = [weapon for weapon in ready if not weapon.is_empty]
        return next((weapon for weapon in loaded if weapon.id == last_used), loaded[0])

    @cached_property
    def gangs_and_vehicles(self) -> list[Weapon]:
        """These take harm as well as dealing it."""
        return [trapping_as_weapon(each, self.edition.vehicles) for each in self.trappings if is_gang_or_vehicle(each)]

    @property
    def never_outsized_by(self) -> str:
        """The name of the move, if they have one."""
        return next((name for name, _ in self.effects(standing.NeverOutsized)), "")

    def battle_size(self, groups: Collection[str] | None = None) -> SizeBoost | None:
        """What makes them a gang in a fight made with moves of these groups. With None, it is known to be a battle."""
        size_boosts = [
            SizeBoost(name, effect.size, is_always=True)
            for name, effect in self.effects(standing.BattleSize)
            if groups is None or any(group in effect.groups for group in groups)
        ]
        return max(size_boosts, key=lambda size_boost: size_boost.size, default=None)

    def size_boost(self, fighting_with: str = "", *, outsized: bool = False) -> SizeBoost | None:
        """What counts against a bigger enemy. `fighting_with` may be the id of one of their gangs or vehicles."""
        if outsized and self.never_outsized_by:
            return SizeBoost(self.never_outsized_by, len(SIZES) - 1)
        by_id = {each.id: each for each in self.trappings if is_gang_or_vehicle(each)}
        trapping = by_id.get(fighting_with)
        size_boosts = []
        for name, effect in self.effects(standing.Outnumbered):
            if trapping is None and effect.heads:
                size_boosts.append(SizeBoost(name, size_of(effect.heads)))
            elif trapping and trapping.size and effect.each > 1:
                size_boosts.append(SizeBoost(name, size_of(trapping.numbers.get("heads", 0) * effect.each)))
        return max(size_boosts, key=lambda size_boost: size_boost.size, default=None)

    @cached_property
    def weapons_on_foot(self) -> list[Weapon]:
        innate = []
        for index, (_, effect) in enumerate(self.effects(standing.FightsAs)):
            harm = self.rating("psi") if effect.harm == "psi" else effect.harm
            innate.append(Weapon(f"innate-{index}", effect.name, harm, effect.harm_type, effect.tags, effect.size))
        return [*self.carried, UNARMED, *innate, *self.gangs_and_vehicles]
