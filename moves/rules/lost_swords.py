"""What follows from a Lost Sword's configuration and systems, and which systems it can still take."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from moves.rules.errors import Refused
from moves.rules.schema import StandingEffect
from moves.rules.schema.lost_swords import Configuration, LostSwordRules, System
from moves.rules.weapons import Weapon
from moves.rules.words import listed, with_a


def slot_label(kinds: Sequence[str]) -> str:
    return listed(kinds, "or").capitalize() or "Any"


@dataclass(frozen=True)
class LostSwordBuild:
    """A disabled system gives nothing, but keeps its slot."""

    rules: LostSwordRules
    configuration: str = ""
    systems: tuple[str, ...] = ()
    disabled: Collection[str] = ()
    salvos: int = 0
    # A Lost Sword that has stopped keeps its armor and stats, and its other systems give nothing.
    is_stopped: bool = False

    @property
    def _configuration(self) -> Configuration | None:
        return self.rules.configurations.get(self.configuration)

    @property
    def _enabled(self) -> dict[str, System]:
        return {key: self.rules.systems[key] for key in self.systems if key not in self.disabled}

    @property
    def _powered(self) -> list[System]:
        return [] if self.is_stopped else list(self._enabled.values())

    @property
    def _stat_sources(self) -> list[Configuration | System]:
        sources: list[Configuration | System] = list(self._enabled.values())
        if self._configuration:
            sources.append(self._configuration)
        return sources

    @property
    def agile(self) -> int:
        return self.rules.agile + sum(source.agile for source in self._stat_sources)

    @property
    def menacing(self) -> int:
        return self.rules.menacing + sum(source.menacing for source in self._stat_sources)

    @property
    def armor(self) -> int:
        return self.rules.armor + sum(system.armor for system in self._enabled.values())

    @property
    def massive(self) -> int:
        return self.rules.massive

    @property
    def resists_ap(self) -> bool:
        return any(system.resists_ap for system in self._enabled.values())

    @property
    def blocks_psi(self) -> bool:
        return any(system.blocks_psi for system in self._powered)

    @property
    def adapts_hand_weapons(self) -> bool:
        return any(system.adapts_hand_weapons for system in self._enabled.values())

    @property
    def hidden_from(self) -> set[str]:
        return {reading for system in self._powered for reading in system.hides_from}

    @property
    def standing(self) -> list[StandingEffect]:
        return [effect for system in self._powered for effect in system.standing]

    def weapons(self, hand: Iterable[Weapon] = ()) -> list[Weapon]:
        """With their final harm. Of `hand`, bare hands, gangs and vehicles are left out."""
        weapons = [self._as_weapon(key, system) for key, system in self._enabled.items() if system.harm is not None]
        if self.adapts_hand_weapons:
            weapons += [weapon for weapon in hand if _is_hand_weapon(weapon)]
        extra = sum(system.extra_harm for system in self._powered)
        return [_with_extra_harm(weapon, extra) for weapon in weapons]

    def _as_weapon(self, key: str, system: System) -> Weapon:
        weapon = Weapon(key, system.name, system.harm, system.harm_type, system.tags)
        return replace(weapon, counter="salvos", shots=self.salvos) if system.count else weapon

    @property
    def slots(self) -> list[tuple[str, str]]:
        """Each slot's label, and the key of the system in it or ""."""
        if not self._configuration:
            return []
        filled = self._assign_slots(self._configuration, self.systems)
        return [(slot_label(kinds), filled.get(index, "")) for index, kinds in enumerate(self._configuration.slots)]

    @property
    def is_complete(self) -> bool:
        slots = self.slots
        return bool(slots) and len(slots) == len(self.systems) and all(key for _, key in slots)

    def can_fit(self, key: str) -> bool:
        """Before a configuration is chosen, it is enough that one of them has room."""
        return not self._objection(key)

    def with_system(self, key: str) -> "LostSwordBuild":
        if objection := self._objection(key):
            raise Refused(objection)
        return replace(self, systems=(*self.systems, key))

    def _assign_slots(self, configuration: Configuration, keys: Sequence[str]) -> dict[int, str]:
        """As many of the systems as will go in, by slot. Earlier slots fill first, so "any" stays free if it can."""
        assignments = []
        for slots in permutations(range(len(configuration.slots)), min(len(keys), len(configuration.slots))):
            pairs = zip(slots, keys, strict=False)
            assignments.append({slot: key for slot, key in pairs if self._slot_takes(configuration.slots[slot], key)})
        return min(assignments, key=lambda filled: (-len(filled), sorted(filled)))

    def _slot_takes(self, kinds: Sequence[str], key: str) -> bool:
        return not kinds or self.rules.systems[key].kind in kinds

    def _objection(self, key: str) -> str:
        """Systems that all have a slot can always be completed, as there are enough of each kind to go round."""
        if key not in self.rules.systems:
            return "There is no such system."
        if key in self.systems:
            return f"{self.rules.systems[key].name} is already fitted, and a system can be fitted only once."
        keys = (*self.systems, key)
        configurations = [self._configuration] if self._configuration else list(self.rules.configurations.values())
        if all(len(keys) > len(configuration.slots) for configuration in configurations):
            return "Every slot is full. Take a system out first."
        if any(len(self._assign_slots(configuration, keys)) == len(keys) for configuration in configurations):
            return ""
        if not self._configuration:
            return "No configuration has room for those systems together."
        filled = self._assign_slots(self._configuration, keys)
        empty = [kinds for index, kinds in enumerate(self._configuration.slots) if index not in filled]
        needs = [self._describe_need(kinds) for kinds in dict.fromkeys(empty)]
        return f"A {self._configuration.name} needs {listed(needs)}."

    def _describe_need(self, kinds: Sequence[str]) -> str:
        count = self._configuration.slots.count(kinds) if self._configuration else 1
        named = listed(kinds, "or")
        if count > 1:
            return f"{count} {named} systems"
        return with_a(f"{named} system")


def _is_hand_weapon(weapon: Weapon) -> bool:
    return weapon.harm is not None and weapon.armor is None and not weapon.size


def _with_extra_harm(weapon: Weapon, extra: int) -> Weapon:
    if weapon.harm_type != "harm":
        return weapon
    return replace(weapon, harm=(weapon.harm or 0) + extra)
