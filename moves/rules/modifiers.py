"""Everything that bears on one card: its total, its number of picks, and the harm that it deals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from moves.rules.dice import Band
from moves.rules.schema import Move, Result, StandingEffect, standing
from moves.rules.sheet import Sheet
from moves.rules.trappings import BuiltTrapping
from moves.rules.weapons import Weapon
from moves.rules.words import counted, possessive, signed, stat_name

BELOW_ANY_STAT = -9


@dataclass(frozen=True)
class Modifier:
    """Rolls store these by field name."""

    label: str
    amount: int = 0
    picks: int = 0
    harm: int = 0
    ap: bool = False
    # `ref` is the id of the bonus, or of the roll that stepped in.
    source: Literal["stat", "sheet", "bonus", "weapon", "vehicle", "step", "mc"] = "sheet"
    ref: str = ""
    # A situational one has a switch on the card.
    situational: bool = False
    on: bool = True
    on_a_miss_too: bool = False
    # Modifiers that share this count once in all.
    once: str = ""

    @property
    def benefit(self) -> tuple[str, bool, bool, bool]:
        return self.once, bool(self.amount), bool(self.picks), bool(self.harm)

    @property
    def size(self) -> int:
        return abs(self.amount) + abs(self.picks) + abs(self.harm)

    def __str__(self) -> str:
        if self.picks:
            return f"+{counted(self.picks, 'pick')} {self.label}"
        if self.harm:
            return f"{signed(self.harm)} harm {self.label}"
        if self.ap:
            return f"ap {self.label}"
        if self.amount:
            return f"{signed(self.amount)} {self.label}"
        return f"+0 {self.label}"


@dataclass(frozen=True)
class WayToRoll:
    """A stat that a move can be rolled with."""

    stat: str
    source: str = ""
    when: str = ""
    against_pcs: bool = False

    @property
    def name(self) -> str:
        return stat_name(self.stat)


def active_modifiers(modifiers: Iterable[Modifier]) -> Iterator[Modifier]:
    """Those switched on. Of those that count once in all, the largest does: the rest stay in the working, at 0."""
    switched_on = [modifier for modifier in modifiers if modifier.on]
    for modifier in switched_on:
        best = _best_rival_of(modifier, switched_on) if modifier.once else modifier
        if best.ref == modifier.ref:
            yield modifier
        else:
            why = "counts once" if best.size == modifier.size else "only the largest counts"
            yield replace(modifier, label=f"{modifier.label} ({why})", amount=0, picks=0, harm=0)


def _best_rival_of(modifier: Modifier, modifiers: list[Modifier]) -> Modifier:
    """It may be its own. Of equals, the earliest."""
    rivals = [other for other in modifiers if other.benefit == modifier.benefit]
    return max(rivals, key=lambda rival: rival.size)


def ways_to_roll(sheet: Sheet, move: Move) -> list[WayToRoll]:
    """The first is what one tap rolls: a stand-in that needs no situation, even a lower one, or else the usual."""
    if not move.stat:
        return []
    ways = [
        _way_of(source, stand_in)
        for source, stand_in in sheet.effects(standing.StandIn)
        if move.is_among(stand_in.moves)
    ]
    ways.append(WayToRoll(move.stat))
    if move.npc_stat:
        ways.append(WayToRoll(move.npc_stat, when="against an NPC"))

    def rank(way: WayToRoll) -> tuple[bool, bool, int]:
        is_situational = bool(way.when)
        is_usual_stat = not way.source
        value = sheet.stats.get(way.stat, BELOW_ANY_STAT)
        return is_situational, is_usual_stat, -value

    return sorted(ways, key=rank)


def _way_of(source: str, stand_in: standing.StandIn) -> WayToRoll:
    if not stand_in.against_pcs:
        return WayToRoll(stand_in.stat, source, stand_in.when)
    when = f"against a player’s character {stand_in.when}".strip()
    # With a situation of its own as well, the player still has to pick it.
    return WayToRoll(stand_in.stat, source, when, against_pcs=not stand_in.when)


def _situation(name: str, when: str) -> str:
    return f"{name} ({when})" if when else name


def _applies(bonus: standing.RollBonus, move: Move, stat: str) -> bool:
    return move.is_among(bonus.moves) or stat in bonus.stats or not (bonus.moves or bonus.stats)


def _bonuses(sheet: Sheet, move: Move, stat: str, *, for_opponent: bool) -> Iterator[Modifier]:
    # On a card that names a vehicle, only that one's bonuses count. They come from `from_vehicle`.
    parked = _named_effects(sheet.of_kind("vehicle")) if move.vehicles and not for_opponent else set()
    for name, bonus in sheet.effects(standing.RollBonus):
        if not _applies(bonus, move, stat) or bonus.for_opponent != for_opponent or (name, bonus) in parked:
            continue
        for label, added in _added_numbers(sheet, name, bonus).items():
            if total := bonus.amount + added:
                yield Modifier(_situation(label, bonus.when), total, situational=bool(bonus.when), on=not bonus.when)


def _added_numbers(sheet: Sheet, name: str, bonus: standing.RollBonus) -> dict[str, int]:
    """What the bonus's `add` comes to, by label. Each vehicle gives a modifier of its own."""
    if bonus.add is None:
        return {name: 0}
    if bonus.add == "psi":
        return {name: sheet.rating("psi")}
    vehicles = sheet.of_kind("vehicle")
    return {f"{possessive(vehicle.name)} {bonus.add}": vehicle.numbers.get(bonus.add, 0) for vehicle in vehicles}


def from_sheet(sheet: Sheet, move: Move, stat: str, opponent: Sheet | None = None) -> list[Modifier]:
    modifiers: list[Modifier] = []
    if stat:
        modifiers += _bonuses(sheet, move, stat, for_opponent=False)
    if stat and opponent:
        modifiers += _bonuses(opponent, move, stat, for_opponent=True)
    return modifiers + _extra_picks(sheet, move) + _extra_harm(sheet, move)


def _extra_harm(sheet: Sheet, move: Move) -> list[Modifier]:
    return [
        Modifier(
            _situation(name, extra.when),
            harm=extra.amount,
            ap=extra.ap,
            situational=bool(extra.when),
            on=not extra.when,
        )
        for name, extra in sheet.effects(standing.HarmDealt)
        if move.is_among(extra.moves)
    ]


def _extra_picks(sheet: Sheet, move: Move) -> list[Modifier]:
    return [
        Modifier(
            _situation(name, extra.when),
            picks=extra.amount,
            situational=bool(extra.when),
            on=not extra.when,
            on_a_miss_too=extra.on_a_miss_too,
        )
        for name, extra in sheet.effects(standing.ExtraPicks)
        if move.is_among(extra.moves)
    ]


def from_weapon(sheet: Sheet, weapon: Weapon, borrowed: BuiltTrapping | None = None) -> list[Modifier]:
    """What a gang, a vehicle or a custom weapon adds counts only while it is the weapon, on the sheet or `borrowed`."""
    weapon_trappings = sheet.of_kind("gang", "vehicle", "weapon")
    wielded = [trapping for trapping in weapon_trappings if trapping.id == weapon.id]
    idle = _named_effects(weapon_trappings) - _named_effects(wielded)
    extras = [each for each in sheet.effects(standing.HarmDealt) if each not in idle]
    if borrowed:
        extras += [(borrowed.name, effect) for effect in borrowed.standing if isinstance(effect, standing.HarmDealt)]

    modifiers = []
    for name, extra in extras:
        suits_weapon = not extra.tagged or any(tag in weapon.tags for tag in extra.tagged)
        if suits_weapon and not extra.moves:
            modifier = Modifier(
                _situation(name, extra.when),
                harm=extra.amount,
                ap=extra.ap,
                source="weapon",
                situational=bool(extra.when),
                on=not extra.when,
            )
            modifiers.append(modifier)
    return modifiers


def from_vehicle(vehicle: BuiltTrapping, move: Move) -> list[Modifier]:
    """What its fittings add for whoever is aboard, owner or not."""
    designed = [(vehicle.name, effect) for effect in vehicle.design.standing]
    fitted = [(feature.text, effect) for _, feature in vehicle.picked() for effect in feature.standing]
    return [
        Modifier(
            _situation(name, bonus.when),
            bonus.amount,
            source="vehicle",
            situational=bool(bonus.when),
            on=not bonus.when,
        )
        for name, bonus in designed + fitted
        if isinstance(bonus, standing.RollBonus) and not bonus.for_opponent and _applies(bonus, move, move.stat or "")
    ]


def _named_effects(trappings: Iterable[BuiltTrapping]) -> set[tuple[str, StandingEffect]]:
    return {(trapping.name, effect) for trapping in trappings for effect in trapping.standing}


def picks_allowed(
    result: Result, band: Band | None, modifiers: Iterable[Modifier], *, granted: bool, aimed: bool
) -> list[int]:
    """For each of the result's choices. Extra picks go to the roller's first."""
    extra = sum(each.picks for each in active_modifiers(modifiers) if band is not Band.MISS or each.on_a_miss_too)
    allowed = []
    for choice in result.choices:
        needs_other_target = choice.needs_npc if aimed else choice.needs_target
        if needs_other_target:
            allowed.append(0)
            continue
        count = choice.count if granted or not choice.if_granted else 0
        if choice.if_extra:
            count = 0
        if choice.by == "roller":
            count += extra
            extra = 0
        allowed.append(count)
    return allowed
