"""Armor, Ψ and Barter, and the panel that sets them by hand."""

from dataclasses import dataclass

from moves.rules.sheet import Sheet
from moves.rules.words import signed, with_full_stop
from sheets.models import Character


@dataclass(frozen=True)
class Mark:
    """A debility, or a choice at 12:00."""

    key: str
    label: str
    is_marked: bool


@dataclass(frozen=True)
class Ratings:
    character: Character
    edits: bool
    may_hand_over: bool
    armor: int
    armor_explanation: str
    psi: int
    barter: int
    # Where Barter is rolled it is shown as a modifier, with Ψ beside it.
    has_psi: bool
    rolls_barter: bool
    debilities: list[Mark]
    midnight_boxes: list[Mark]


def present_ratings(character: Character, *, edits: bool, is_mc: bool) -> Ratings:
    rules, sheet = character.table.rules, character.sheet
    return Ratings(
        character=character,
        edits=edits,
        may_hand_over=is_mc,
        armor=sheet.rating("armor"),
        armor_explanation=_explain_armor(sheet),
        psi=sheet.rating("psi"),
        barter=sheet.rating("barter"),
        has_psi=rules.psi is not None,
        rolls_barter=rules.rolls_barter,
        debilities=[
            Mark(debility.name, debility.name, is_marked=debility.name in character.debilities)
            for debility in rules.debilities
        ],
        midnight_boxes=[
            Mark(option.mark, option.text, is_marked=option.mark in character.midnight_boxes)
            for option in rules.midnight_options
        ],
    )


def _explain_armor(sheet: Sheet) -> str:
    sentences = [f"{signed(amount)} {name}." for name, amount in sheet.armor_parts()] or ["No armor."]
    sentences += [f"{name} gives {offer.amount} {with_full_stop(offer.when)}" for name, offer in sheet.armor_offers]
    sentences.append("Armor is taken off any harm, unless it’s armor-piercing.")
    return " ".join(sentences)
