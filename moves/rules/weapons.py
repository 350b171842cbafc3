"""Anything that a character can fight with."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from moves.rules.harm import SIZES, Blow, NamedAmount, rated
from moves.rules.schema.base import HarmType
from moves.rules.schema.vehicles import VehicleRules
from moves.rules.trappings import BuiltTrapping
from moves.rules.words import possessive


@dataclass(frozen=True)
class Weapon:
    """`harm` is None where only the MC can say, as for bare hands or a car. Rolls store these by field name."""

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
    # For a vehicle that hits by its edition's tables. `harm` is then that of a direct hit.
    massive: int | None = None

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
        phrases = []
        if self.size:
            phrases.append(SIZES[self.size])
        if self.massive is not None:
            phrases.append(f"Massive {self.massive}")
        if self.armor:
            phrases.append(f"{self.armor}-armor")
        return ", ".join(phrases)

    def blow(self, *, ap: bool, extras: tuple[NamedAmount, ...]) -> Blow:
        blow = Blow(self.harm or 0, ap, self.harm_type, self.size, self.name, extras)
        return blow if self.massive is None else replace(blow, impact="direct", massive=self.massive)

    def __str__(self) -> str:
        figures = ", ".join(filter(None, [self.rating, self.load]))
        return f"{self.name} ({figures})" if figures else self.name


UNARMED = Weapon("unarmed", "No weapon")


def likeliest_first(weapons: Iterable[Weapon]) -> list[Weapon]:
    """Plain harm before any other kind, and then the most harm."""
    return sorted(weapons, key=lambda weapon: (weapon.harm_type != "harm", -(weapon.harm or 0)))


def is_gang_or_vehicle(trapping: BuiltTrapping) -> bool:
    """Anything but a weapon that deals harm fights as a gang does: a dog, say, or a holding."""
    if trapping.design.kind == "vehicle":
        return True
    return trapping.design.kind != "weapon" and bool(trapping.numbers.get("harm"))


def trapping_as_weapon(trapping: BuiltTrapping, vehicle_rules: VehicleRules | None = None) -> Weapon:
    kind = trapping.design.kind
    fights_in_own_name = kind in ("weapon", "vehicle", "gang", "dog")
    weapon = Weapon(
        id=trapping.id,
        name=trapping.name if fights_in_own_name else f"{possessive(trapping.name)} gang",
        harm=trapping.numbers.get("harm") or None,
        tags=tuple(trapping.words.get("tags", ())),
        size=trapping.size,
        armor=None if kind == "weapon" else trapping.numbers.get("armor", 0),
    )
    if kind != "vehicle" or vehicle_rules is None:
        return weapon
    massive = trapping.numbers.get("massive", 0)
    return replace(weapon, harm=vehicle_rules.direct_harm(massive), tags=(*weapon.tags, "vehicle"), massive=massive)
