"""The top of a printed sheet: stats, harm, experience, and forward and hold."""

from dataclasses import dataclass

from django.utils.text import capfirst

from apocalypse.printouts.presenters.common import TickBox, Track
from moves.rules.experience import MARKS_FOR_XP
from moves.rules.sheet import Sheet
from moves.rules.words import number, signed, stat_name, with_full_stop
from sheets.models import Character


@dataclass(frozen=True)
class PrintedStat:
    name: str
    value: str
    # None where stats are highlighted instead.
    marks: Track | None
    is_highlighted: bool


@dataclass(frozen=True)
class PrintedNumbers:
    stats: list[PrintedStat]
    harm: int
    prognosis: str
    harm_boxes: list[TickBox]
    midnight_boxes: list[TickBox]
    experience: Track
    improvements_owed: int
    # By their names, such as Armor.
    ratings: dict[str, str]
    armor_offers: list[str]
    forward_and_hold: list[str]


def present_numbers(character: Character, sheet: Sheet) -> PrintedNumbers:
    return PrintedNumbers(
        stats=[_stat(character, stat) for stat in character.table.rules.stats],
        harm=character.harm,
        prognosis=character.prognosis,
        harm_boxes=_harm_boxes(character),
        midnight_boxes=_midnight_boxes(character),
        experience=Track(filled=character.xp, length=character.improvement_cost),
        improvements_owed=character.improvements_owed,
        ratings=_ratings(character, sheet),
        armor_offers=[
            f"{name} gives {offer.amount}-armor {with_full_stop(offer.when)}" for name, offer in sheet.armor_offers
        ],
        forward_and_hold=[str(row) for row in (*character.bonuses.all(), *character.holds.all())],
    )


def _stat(character: Character, stat: str) -> PrintedStat:
    marks = Track(filled=character.marks.get(stat, 0), length=MARKS_FOR_XP)
    return PrintedStat(
        name=stat_name(stat),
        value=signed(character.stats[stat]),
        marks=marks if character.table.rules.experience == "marks" else None,
        is_highlighted=stat in character.earning_highlights,
    )


def _harm_boxes(character: Character) -> list[TickBox]:
    debilities = [
        TickBox(
            label=capfirst(debility.name),
            is_ticked=bool(character.debilities.get(debility.name)),
            note=f"−1 {stat_name(debility.stat)}",
        )
        for debility in character.table.rules.debilities
    ]
    return [TickBox("Stabilized", character.stabilized), *debilities]


def _midnight_boxes(character: Character) -> list[TickBox]:
    return [
        TickBox(option.text, is_ticked=bool(character.midnight_boxes.get(option.mark)))
        for option in character.table.rules.midnight_options
    ]


def _ratings(character: Character, sheet: Sheet) -> dict[str, str]:
    ratings = sheet.ratings
    rules = character.table.rules
    printed = {"Armor": str(ratings["armor"])}
    if rules.psi:
        printed["Ψ"] = str(ratings["psi"])
    printed["Barter"] = signed(ratings["barter"]) if rules.rolls_barter else number(ratings["barter"])
    return printed
