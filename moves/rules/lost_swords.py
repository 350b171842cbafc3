"""What follows from a Lost Sword's configuration and systems, and which systems it can still take."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from moves.rules.errors import Refused
from moves.rules.schema import Standing
from moves.rules.schema.lost_swords import Configuration, LostSwords, System
from moves.rules.sheet import Weapon
from moves.rules.words import listed


def slot_label(kinds: Sequence[str]) -> str:
    return listed(kinds, "or").capitalize() or "Any"


@dataclass(frozen=True)
class Build:
    """A disabled system gives nothing, but keeps its slot."""

    swords: LostSwords
    configuration: str = ""
    systems: tuple[str, ...] = ()
    disabled: Collection[str] = ()
    salvos: int = 0
    # A machine that has stopped keeps its armor and stats, and its other systems give nothing.
    stopped: bool = False

    @property
    def _frame(self) -> Configuration | None:
        return self.swords.configurations.get(self.configuration)

    @property
    def _working(self) -> dict[str, System]:
        return {key: self.swords.systems[key] for key in self.systems if key not in self.disabled}

    @property
    def _powered(self) -> list[System]:
        return [] if self.stopped else list(self._working.values())

    @property
    def _parts(self) -> list[Configuration | System]:
        return [*([self._frame] if self._frame else []), *self._working.values()]

    @property
    def agile(self) -> int:
        return self.swords.agile + sum(part.agile for part in self._parts)

    @property
    def menacing(self) -> int:
        return self.swords.menacing + sum(part.menacing for part in self._parts)

    @property
    def armor(self) -> int:
        return self.swords.armor + sum(system.armor for system in self._working.values())

    @property
    def massive(self) -> int:
        return self.swords.massive

    @property
    def resists_ap(self) -> bool:
        return any(system.resists_ap for system in self._working.values())

    @property
    def blocks_psi(self) -> bool:
        return any(system.blocks_psi for system in self._powered)

    @property
    def adapts_hand_weapons(self) -> bool:
        return any(system.adapts_hand_weapons for system in self._working.values())

    @property
    def hidden_from(self) -> set[str]:
        return {reading for system in self._powered for reading in system.hides_from}

    @property
    def standing(self) -> list[Standing]:
        return [effect for system in self._powered for effect in system.standing]

    def weapons(self, hand: Iterable[Weapon] = ()) -> list[Weapon]:
        """With their final harm. Of `hand`, bare hands, gangs and vehicles are left out."""
        weapons = [self._as_weapon(key, system) for key, system in self._working.items() if system.harm is not None]
        if self.adapts_hand_weapons:
            weapons += [each for each in hand if each.harm is not None and each.armor is None and not each.size]
        extra = sum(system.extra_harm for system in self._powered)
        return [replace(each, harm=(each.harm or 0) + extra) if each.harm_type == "harm" else each for each in weapons]

    def _as_weapon(self, key: str, system: System) -> Weapon:
        weapon = Weapon(key, system.name, system.harm, system.harm_type, system.tags)
        return replace(weapon, counter="salvos", shots=self.salvos) if system.count else weapon

    @property
    def slots(self) -> list[tuple[str, str]]:
        """Each slot's label, and the key of the system in it or ""."""
        if not self._frame:
            return []
        seated = self._seat(self._frame, self.systems)
        return [(slot_label(kinds), seated.get(index, "")) for index, kinds in enumerate(self._frame.slots)]

    @property
    def is_complete(self) -> bool:
        slots = self.slots
        return bool(slots) and len(slots) == len(self.systems) and all(key for _, key in slots)

    def can_fit(self, key: str) -> bool:
        """Before a configuration is chosen, it is enough that one of them has room."""
        return not self._objection(key)

    def fitting(self, key: str) -> "Build":
        if objection := self._objection(key):
            raise Refused(objection)
        return replace(self, systems=(*self.systems, key))

    def _seat(self, frame: Configuration, keys: Sequence[str]) -> dict[int, str]:
        """As many of the systems as will go in, by slot. Earlier slots fill first, so "any" stays free if it can."""
        kinds = [self.swords.systems[key].kind for key in keys]
        seatings = (
            {
                slot: key
                for slot, key, kind in zip(order, keys, kinds, strict=False)
                if not frame.slots[slot] or kind in frame.slots[slot]
            }
            for order in permutations(range(len(frame.slots)), min(len(keys), len(frame.slots)))
        )
        return min(seatings, key=lambda seated: (-len(seated), sorted(seated)))

    def _objection(self, key: str) -> str:
        """Systems that can all be seated can always be completed, as there are enough of each kind to go round."""
        if key not in self.swords.systems:
            return "There is no such system."
        if key in self.systems:
            return f"{self.swords.systems[key].name} is already fitted, and a system can be fitted only once."
        keys = (*self.systems, key)
        frames = [self._frame] if self._frame else list(self.swords.configurations.values())
        if all(len(keys) > len(frame.slots) for frame in frames):
            return "Every slot is full. Take a system out first."
        if any(len(self._seat(frame, keys)) == len(keys) for frame in frames):
            return ""
        if not self._frame:
            return "No configuration has room for those systems together."
        seated = self._seat(self._frame, keys)
        empty = [kinds for index, kinds in enumerate(self._frame.slots) if index not in seated]
        return f"A {self._frame.name} needs {listed(self._need(kinds) for kinds in dict.fromkeys(empty))}."

    def _need(self, kinds: Sequence[str]) -> str:
        count = self._frame.slots.count(kinds) if self._frame else 1
        named = listed(kinds, "or")
        if count > 1:
            return f"{count} {named} systems"
        return f"{'an' if named[0] in 'aeiou' else 'a'} {named} system"
