"""Everything that bears on one card: its total, its number of picks, and the harm that it deals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from moves.rules.dice import Band
from moves.rules.schema import Move, Result, standing
from moves.rules.sheet import Sheet, Weapon
from moves.rules.words import counted, signed, stat_name


@dataclass(frozen=True)
class Modifier:
    label: str
    amount: int = 0
    picks: int = 0
    harm: int = 0
    ap: bool = False
    # `ref` is the id of the bonus, or of the roll that stepped in.
    source: Literal["stat", "sheet", "bonus", "weapon", "step", "mc"] = "sheet"
    ref: str = ""
    # A situational one has a switch on the card.
    situational: bool = False
    on: bool = True
    on_a_miss_too: bool = False
    # Modifiers that share this count once in all.
    once: str = ""

    def __str__(self) -> str:
        if self.picks:
            return f"+{counted(self.picks, 'pick')} {self.label}"
        if self.harm or self.ap:
            return f"{signed(self.harm)} harm {self.label}" if self.harm else f"ap {self.label}"
        return f"{signed(self.amount) if self.amount else '+0'} {self.label}"


@dataclass(frozen=True)
class Way:
    """A stat that a move can be rolled with."""

    stat: str
    source: str = ""
    when: str = ""

    @property
    def name(self) -> str:
        return stat_name(self.stat)


def counting(modifiers: Iterable[Modifier]) -> Iterator[Modifier]:
    """Those switched on. One that repeats another's help stays in the working, and adds nothing."""
    first_source: dict[tuple[str, bool, bool, bool], str] = {}
    for modifier in (modifier for modifier in modifiers if modifier.on):
        benefit = (modifier.once, bool(modifier.amount), bool(modifier.picks), bool(modifier.harm))
        if modifier.once and first_source.setdefault(benefit, modifier.ref) != modifier.ref:
            yield replace(modifier, label=f"{modifier.label} (counts once)", amount=0, picks=0, harm=0)
        else:
            yield modifier


def ways_to_roll(sheet: Sheet, move: Move) -> list[Way]:
    """The first is what one tap rolls: a stand-in that needs no situation, even a lower one, or else the usual."""
    if not move.stat:
        return []
    stand_ins = [
        Way(way.stat, name, way.when) for name, way in sheet.effects(standing.StandIn) if move.key in way.moves
    ]
    ways = [*stand_ins, Way(move.stat)]
    if move.npc_stat:
        ways.append(Way(move.npc_stat, when="against an NPC"))
    return sorted(ways, key=lambda way: (bool(way.when), not way.source, -sheet.stats.get(way.stat, -9)))


def _situation(name: str, when: str) -> str:
    return f"{name} ({when})" if when else name


def _bonuses(sheet: Sheet, move: Move, stat: str, *, for_opponent: bool) -> Iterator[Modifier]:
    for name, bonus in sheet.effects(standing.RollBonus):
        applies = move.key in bonus.moves or stat in bonus.stats or not (bonus.moves or bonus.stats)
        if not applies or bonus.for_opponent != for_opponent:
            continue
        amounts = {name: sheet.rating("psi") if bonus.add else 0}
        if bonus.add not in (None, "psi"):
            amounts = {f"{car.name}’s {bonus.add}": car.numbers.get(bonus.add, 0) for car in sheet.of_kind("vehicle")}
        for label, amount in amounts.items():
            if total := bonus.amount + amount:
                yield Modifier(_situation(label, bonus.when), total, situational=bool(bonus.when), on=not bonus.when)


def from_sheet(sheet: Sheet, move: Move, stat: str, opponent: Sheet | None = None) -> list[Modifier]:
    modifiers = list(_bonuses(sheet, move, stat, for_opponent=False)) if stat else []
    if opponent and stat:
        modifiers += _bonuses(opponent, move, stat, for_opponent=True)
    return modifiers + [
        Modifier(
            _situation(name, extra.when),
            picks=extra.amount,
            situational=bool(extra.when),
            on=not extra.when,
            on_a_miss_too=extra.on_a_miss_too,
        )
        for name, extra in sheet.effects(standing.ExtraPicks)
        if move.key in extra.moves
    ]


def from_weapon(sheet: Sheet, weapon: Weapon) -> list[Modifier]:
    """What a gang or a custom weapon adds counts only while it is the weapon."""
    arms = sheet.of_kind("gang", "weapon")
    idle = {(each.name, effect) for each in arms for effect in each.standing}
    idle -= {(each.name, effect) for each in arms if each.id == weapon.id for effect in each.standing}
    return [
        Modifier(
            _situation(name, extra.when),
            harm=extra.amount,
            ap=extra.ap,
            source="weapon",
            situational=bool(extra.when),
            on=not extra.when,
        )
        for name, extra in sheet.effects(standing.HarmDealt)
        if (name, extra) not in idle and (not extra.tagged or set(extra.tagged) & set(weapon.tags))
    ]


def picks_allowed(
    result: Result, band: Band | None, modifiers: Iterable[Modifier], *, granted: bool, aimed: bool
) -> list[int]:
    """For each of the result's choices. Extra picks go to the roller's first."""
    extra = sum(each.picks for each in counting(modifiers) if band is not Band.MISS or each.on_a_miss_too)
    allowed = []
    for choice in result.choices:
        is_open = not (choice.needs_npc if aimed else choice.needs_target)
        count = choice.count if is_open and (granted or not choice.if_granted) else 0
        if choice.by == "roller" and is_open:
            count, extra = count + extra, 0
        allowed.append(count)
    return allowed
