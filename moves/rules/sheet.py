"""What follows from a character's moves, gear and trappings."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from moves.rules.fights import Leveller
from moves.rules.harm import SIZES, Part, rated, size_of
from moves.rules.schema import Edition, Gear, Move, Playbook, Standing, standing
from moves.rules.schema.base import HarmType, TrappingKind
from moves.rules.schema.moves import Need
from moves.rules.trappings import Built
from moves.rules.words import listed

S = TypeVar("S")
# Stats and Ψ stop here, short of a custom improvement.
CAP = 3


@dataclass(frozen=True)
class Weapon:
    """`harm` is None where only the MC can say, as for bare hands or a car."""

    id: str
    name: str
    harm: int | None = None
    harm_type: HarmType = "harm"
    tags: tuple[str, ...] = ()
    size: int = 0
    # A gang or a vehicle takes the harm too, with armor of its own.
    armor: int | None = None
    # What it counts, such as "salvos", and how many are left.
    counter: str = ""
    shots: int = 0

    @property
    def is_empty(self) -> bool:
        return bool(self.counter) and not self.shots

    @property
    def load(self) -> str:
        return f"{self.counter}: {self.shots}" if self.counter else ""

    @property
    def rating(self) -> str:
        return "" if self.harm is None else rated(self.harm, self.harm_type)

    @property
    def bulk(self) -> str:
        """The size and armor that it fights with, if it has its own."""
        parts = [SIZES[self.size] if self.size else "", f"{self.armor}-armor" if self.armor else ""]
        return ", ".join(filter(None, parts))

    def __str__(self) -> str:
        figures = ", ".join(filter(None, [self.rating, self.load]))
        return f"{self.name} ({figures})" if figures else self.name


UNARMED = Weapon("unarmed", "No weapon")


@dataclass(frozen=True)
class Cockpit:
    """What a Lost Sword gives the character who is sitting in it."""

    id: str
    name: str
    stats: Mapping[str, int]
    armor: int
    standing: tuple[Standing, ...]
    brings: tuple[str, ...]
    # Its weapons, given the hand weapons that the pilot carries.
    weapons: Callable[[Iterable[Weapon]], list[Weapon]]
    blocks_psi: bool
    # Why it can't fight, such as "broken down".
    stopped: str = ""

    def armed_with(self, carried: Iterable[Weapon]) -> list[Weapon]:
        return _likeliest_first(self.weapons(carried))


@dataclass(frozen=True)
class Sheet:
    edition: Edition
    stats: Mapping[str, int]
    playbook: Playbook | None = None
    known: Collection[str] = ()
    gear: Mapping[str, Gear] = field(default_factory=dict)
    trappings: tuple[Built, ...] = ()
    # Armor, Ψ and Barter before anything above changes them.
    base: Mapping[str, int] = field(default_factory=dict)
    # The kinds of move that are in play at this table.
    kinds: Collection[str] = ("basic", "peripheral", "special")
    cockpit: Cockpit | None = None

    @property
    def rollable(self) -> dict[str, int]:
        """The numbers that need no answers to be rolled."""
        return {**self.stats, "barter": self.rating("barter"), **(self.cockpit.stats if self.cockpit else {})}

    @cached_property
    def own_moves(self) -> list[Move]:
        """Those that not everyone has."""
        keys = [
            *(self.cockpit.brings if self.cockpit else ()),
            *(key for key in self.edition.moves if key in self.known),
        ]
        keys += [key for gear in self.gear.values() for key in gear.brings]
        keys += [key for trapping in self.trappings for key in trapping.brings]
        keys += [key for bringer in keys if bringer in self.edition.moves for key in self.edition.moves[bringer].brings]
        if self.playbook and self.playbook.special:
            keys.append(self.playbook.special)
        common = {move.key for move in self.common_moves}
        moves = [self.edition.moves[key] for key in dict.fromkeys(keys) if key in self.edition.moves]
        return [
            move for move in moves if move.key not in common and (move.kind != "special" or "special" in self.kinds)
        ]

    @cached_property
    def common_moves(self) -> list[Move]:
        moves = self.edition.moves.values()
        return [move for move in moves if move.kind in self.kinds and move.kind != "special" and not move.shelved]

    def has(self, move: Move) -> bool:
        return move.kind == "stat" or any(move.key == mine.key for mine in (*self.own_moves, *self.common_moves))

    def lacks_for(self, move: Move) -> str:
        """The move's prerequisites that this sheet doesn't meet, in words."""
        if not move.needs:
            return ""
        bringers: list[Move | Gear | Built] = [*self.own_moves, *self.gear.values(), *self.trappings]
        if any(move.key in bringer.brings for bringer in bringers):
            return ""
        return listed(need.text for need in move.needs if not self._meets(need))

    def _meets(self, need: Need) -> bool:
        # A piece of gear on a sheet has no key, so it is known by its name.
        names = {self.edition.gear[key].name.casefold() for key in need.gear if key in self.edition.gear}
        has_gear = any(gear.name.casefold() in names for gear in self.gear.values())
        has_move = any(move.key in need.moves for move in (*self.own_moves, *self.common_moves))
        return has_gear or has_move or bool(self.of_kind(*need.trappings))

    def cancels(self, move: Move) -> str:
        """The name of whatever makes that move do nothing to this character."""
        return next((name for name, effect in self.effects(standing.Cancels) if effect.of_kind == move.kind), "")

    @cached_property
    def _standing(self) -> list[tuple[str, Standing]]:
        sources: list[Move | Gear | Built | Cockpit] = [
            *self.own_moves,
            *self.common_moves,
            *self.gear.values(),
            *self.trappings,
        ]
        sources += [self.cockpit] if self.cockpit else []
        # A second dog, say, repeats the first one's effects but doesn't double them.
        alike = {(source.name, tuple(source.standing)): None for source in sources}
        return [(name, effect) for name, effects in alike for effect in effects]

    def effects(self, kind: type[S]) -> Iterator[tuple[str, S]]:
        """Effects of one kind, each with the name of what gives it."""
        return ((name, effect) for name, effect in self._standing if isinstance(effect, kind))

    def of_kind(self, *kinds: TrappingKind) -> list[Built]:
        return [trapping for trapping in self.trappings if trapping.design.kind in kinds]

    def rating(self, name: str) -> int:
        if name == "armor":
            return self.armor()
        added = sum(effect.amount for _, effect in self.effects(standing.Rating) if effect.rating == name)
        base = self.base.get(name, 0)
        return min(base + added, max(CAP, base)) if name == "psi" else base + added

    @property
    def ratings(self) -> dict[str, int]:
        return {name: self.rating(name) for name in ("armor", "psi", "barter")}

    @cached_property
    def armor_offers(self) -> list[tuple[str, standing.Armor]]:
        """One for each situation, however many effects bear on it."""
        totals: Counter[tuple[str, str, bool]] = Counter()
        for name, effect in self.effects(standing.Armor):
            totals[name, effect.when, effect.worn] += effect.amount
        return [
            (name, standing.Armor(kind="armor", amount=amount, when=when, worn=worn))
            for (name, when, worn), amount in totals.items()
            if when and amount
        ]

    def armor_parts(self, switched_on: Collection[int] = ()) -> list[Part]:
        """`switched_on` gives places in `armor_offers`."""
        effects = [(name, effect) for name, effect in self.effects(standing.Armor) if not effect.when]
        effects += [offer for index, offer in enumerate(self.armor_offers) if index in switched_on]
        worn = [(gear.name, gear.armor) for gear in self.gear.values()]
        worn += [(name, effect.amount) for name, effect in effects if effect.worn]
        parts = [max(worn, key=lambda part: part[1])] if worn else []
        parts += [(name, effect.amount) for name, effect in effects if not effect.worn]
        return [part for part in [*parts, ("set by hand", self.base.get("armor", 0))] if part[1]]

    def armor(self, switched_on: Collection[int] = ()) -> int:
        return max(sum(amount for _, amount in self.armor_parts(switched_on)), 0)

    @cached_property
    def carried(self) -> list[Weapon]:
        carried = [
            Weapon(id, gear.name, gear.harm, gear.harm_type, gear.tags, counter=gear.counter, shots=gear.count)
            for id, gear in self.gear.items()
            if gear.harm is not None
        ]
        carried += [_as_weapon(trapping) for trapping in self.of_kind("weapon")]
        return _likeliest_first(carried)

    @cached_property
    def weapons(self) -> list[Weapon]:
        if (machine := self.cockpit) is None:
            return self._on_foot
        body = Weapon(machine.id, f"{machine.name}’s body", armor=machine.armor)
        if machine.stopped:
            # Its own stay on offer, since the MC may rule that one still fires.
            return [*self._on_foot, *machine.armed_with(()), body]
        return [*machine.armed_with(self.carried), body]

    def usual_weapon(self, last_used: str) -> Weapon:
        ready = self._on_foot if self.cockpit and self.cockpit.stopped else self.weapons
        loaded = [weapon for weapon in ready if not weapon.is_empty]
        return next((weapon for weapon in loaded if weapon.id == last_used), loaded[0])

    @cached_property
    def led(self) -> list[Weapon]:
        """Their gangs and vehicles, which take harm as well as dealing it."""
        return [
            _as_weapon(trapping)
            for trapping in self.trappings
            if trapping.design.kind == "vehicle" or (trapping.design.kind != "weapon" and trapping.numbers.get("harm"))
        ]

    @property
    def never_outsized_by(self) -> str:
        """The name of the move, if they have one."""
        return next((name for name, _ in self.effects(standing.NeverOutsized)), "")

    def leveller(self, fighting_with: str = "", *, outsized: bool = False) -> Leveller | None:
        """What counts against a bigger enemy. `fighting_with` may be the id of one of their gangs or vehicles."""
        if outsized and self.never_outsized_by:
            return Leveller(self.never_outsized_by, len(SIZES) - 1)
        led = {weapon.id for weapon in self.led}
        trapping = next((each for each in self.trappings if each.id == fighting_with and each.id in led), None)
        levellers = []
        for name, effect in self.effects(standing.Outnumbered):
            if trapping is None and effect.heads:
                levellers.append(Leveller(name, size_of(effect.heads)))
            elif trapping and trapping.size and effect.each > 1:
                levellers.append(Leveller(name, size_of(trapping.numbers.get("heads", 0) * effect.each)))
        return max(levellers, key=lambda leveller: leveller.size, default=None)

    @cached_property
    def _on_foot(self) -> list[Weapon]:
        innate = [
            Weapon(
                f"innate-{index}",
                way.name,
                self.rating("psi") if way.harm == "psi" else way.harm,
                way.harm_type,
                way.tags,
                way.size,
            )
            for index, (_, way) in enumerate(self.effects(standing.FightsAs))
        ]
        return [*self.carried, UNARMED, *innate, *self.led]


def _likeliest_first(weapons: Iterable[Weapon]) -> list[Weapon]:
    return sorted(weapons, key=lambda weapon: (weapon.harm_type != "harm", -(weapon.harm or 0)))


def _as_weapon(trapping: Built) -> Weapon:
    numbers, kind = trapping.numbers, trapping.design.kind
    name = trapping.name if kind in ("weapon", "vehicle", "gang", "dog") else f"{trapping.name}’s gang"
    armor = None if kind == "weapon" else numbers.get("armor", 0)
    tags = tuple(trapping.words.get("tags", ()))
    return Weapon(trapping.id, name, numbers.get("harm") or None, "harm", tags, trapping.size, armor)
