"""Refuses a written sheet that is past what a sheet can hold, before anything is written."""

from collections.abc import Sized

from campaigns.models.base import NAME_LENGTH, TEXT_LENGTH
from moves.rules.errors import Refused
from moves.rules.experience import MARKS_FOR_XP
from moves.rules.harm import MIDNIGHT
from moves.rules.words import number, stat_name
from sheets.bounds import HIGHEST_ON_GEAR, MOST_HOLD, MOST_ON_A_TRAPPING, RATING_BOUNDS, STAT_BOUNDS
from sheets.gear.actions import MOST_OF_A_KIND
from sheets.hx.actions import MOST_OUTSIDERS
from sheets.trappings.supplies import MOST_SUPPLIES
from sheets.written.sheet import WrittenGear, WrittenSheet, WrittenTrapping


def check_limits(written: WrittenSheet) -> None:
    check_length("The name", written.name.strip(), NAME_LENGTH)
    check_length("The goals", written.goals, TEXT_LENGTH)
    _check_count("moves", written.moves, MOST_OF_A_KIND)
    _check_count("pieces of gear", written.gear, MOST_OF_A_KIND)
    _check_count("trappings", written.trappings, MOST_OF_A_KIND)
    _check_count("people who aren’t at the table", [row for row in written.hx if not row.other_id], MOST_OUTSIDERS)
    _check_numbers(written)
    for gear in written.gear:
        _check_gear(gear)
    for trapping in written.trappings:
        _check_trapping(trapping)


def check_length(what: str, text: str, most: int) -> None:
    if len(text) > most:
        raise Refused(f"{what} can have up to {most:,} characters, and this sheet’s would have {len(text):,}.")


def _check_count(what: str, things: Sized, most: int) -> None:
    if len(things) > most:
        raise Refused(f"A sheet lists up to {most} {what}, and this one has {len(things)}.")


def _check(what: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not least <= value <= most:
        raise Refused(f"{what} runs from {number(least)} to {number(most)}, and this sheet has {number(value)}.")


def _check_numbers(written: WrittenSheet) -> None:
    for stat, value in written.stats.items():
        _check(stat_name(stat), value, *STAT_BOUNDS)
    for stat, count in written.marks.items():
        _check(f"The count of marks on {stat_name(stat)}", count, 0, MARKS_FOR_XP)
    _check("Armor", written.armor, *RATING_BOUNDS["armor"])
    _check("Ψ", written.psi, *RATING_BOUNDS["psi"])
    _check("Barter", written.barter, *RATING_BOUNDS["barter"])
    _check("Barter", written.scavenge.barter if written.scavenge else None, *RATING_BOUNDS["barter"])
    _check("Harm", written.harm, 0, MIDNIGHT)
    _check("XP", written.xp, 0, 99)
    for move in written.moves:
        _check("Hold", move.hold, 0, MOST_HOLD)
    for row in written.hx:
        _check(f"Hx with {row.name}" if row.name else "Hx", row.value, -9, 9)


def _check_gear(gear: WrittenGear) -> None:
    check_length("The text on a piece of gear", gear.text, TEXT_LENGTH)
    _check("A weapon’s harm", gear.harm, 0, HIGHEST_ON_GEAR["harm"])
    _check("The armor of a piece of gear", gear.armor, 0, HIGHEST_ON_GEAR["armor"])
    _check("The count on a piece of gear", gear.count, 0, HIGHEST_ON_GEAR["count"])


def _check_trapping(trapping: WrittenTrapping) -> None:
    check_length("A trapping’s notes", trapping.notes, TEXT_LENGTH)
    _check_count("named supplies in a kit", trapping.supplies, MOST_SUPPLIES)
    for name, count in (*trapping.counters.items(), *trapping.supplies.items()):
        _check(f"The count of {name}", count, 0, MOST_ON_A_TRAPPING)
    for name, value in trapping.numbers.items():
        least, most = (0, 3) if name == "size" else (-9, MOST_ON_A_TRAPPING)
        _check(f"A trapping’s {name}", value, least, most)
