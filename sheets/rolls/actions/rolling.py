"""Puts the dice on a card, with the roller's bonuses, and marks the stat. Nothing here logs."""

from collections.abc import Iterable

from campaigns.events.changes import Change
from campaigns.events.diffs import values_of_row
from moves.rules.dice import Dice, check_dice
from moves.rules.experience import mark_roll
from moves.rules.modifiers import Modifier
from moves.rules.words import stat_name
from sheets.bonuses import ongoing
from sheets.improvements.experience import gain_xp
from sheets.models import Bonus, Character, Roll
from sheets.rolls.open_cards import suits
from sheets.rolls.stored import stored_modifiers

IN_PLACE_OF = ", in place of "


def roll_dice(change: Change, character: Character, roll: Roll, dice: Dice, *, real_dice: bool) -> None:
    add_bonuses(change, roll, character.bonuses.filter(stat__in=["", roll.stat]))
    mark_stat(change, character, roll)
    change.update(roll, dice=list(check_dice(dice)), real_dice=real_dice)


def add_bonuses(change: Change, roll: Roll, bonuses: Iterable[Bonus]) -> None:
    modifiers = roll.all_modifiers
    for bonus in bonuses:
        if (aid := bonus.as_aid) and not suits(aid, roll.move):
            continue
        if bonus.in_place_of_stat and bonus.switched_on:
            modifiers[0] = Modifier(f"{bonus.label}{IN_PLACE_OF}{stat_name(roll.stat)}", bonus.amount, source="stat")
        else:
            modifiers.append(as_modifier(change, bonus))
        if bonus.switched_on and not bonus.ongoing:
            spend_forward(change, roll, bonus)
    change.update(roll, modifiers=stored_modifiers(modifiers))


def add_aid(change: Change, character: Character, roll: Roll) -> None:
    """For a card that throws no dice, or whose dice were thrown before it was a move."""
    on_the_card = {modifier.ref for modifier in roll.all_modifiers}
    if aid := [bonus for bonus in character.bonuses.all() if bonus.aid and bonus.id not in on_the_card]:
        add_bonuses(change, roll, aid)


def is_in_place_of_stat(modifier: Modifier) -> bool:
    """For a card's first modifier. Only its label tells."""
    return IN_PLACE_OF in modifier.label


def spend_forward(change: Change, roll: Roll, bonus: Bonus) -> None:
    """The card keeps a copy, to give back if it is switched off."""
    change.update(roll, spent={**roll.spent, bonus.id: values_of_row(bonus)})
    change.delete(bonus)


def give_back_forward(change: Change, character: Character, roll: Roll, bonus_id: str) -> None:
    if bonus_id not in roll.spent or character.bonuses.filter(id=bonus_id).exists():
        return
    bonus = Bonus(**roll.spent[bonus_id])
    bonus.switched_on = not bonus.situational
    change.create(bonus)


def as_modifier(change: Change, bonus: Bonus) -> Modifier:
    if aid := bonus.as_aid:
        return Modifier(
            bonus.label,
            picks=aid.picks,
            harm=aid.harm,
            source="bonus",
            ref=bonus.id,
            situational=True,
            on=bonus.switched_on,
            on_a_miss_too=True,
        )
    return Modifier(
        bonus.name,
        bonus.amount,
        source="bonus",
        ref=bonus.id,
        situational=bonus.situational,
        on=bonus.switched_on,
        once=ongoing.shared_key(bonus, change.table.rules),
    )


def mark_stat(change: Change, character: Character, roll: Roll) -> None:
    """The card notes what that earned."""
    stat = "" if is_in_place_of_stat(roll.all_modifiers[0]) else roll.stat
    marked = mark_roll(change.table.rules, stat, character.marks, character.earning_highlights)
    change.update(character, marks=marked.marks)
    xp_note = gain_xp(change, character, marked.xp)
    change.update(roll, earned=[note for note in (marked.note, xp_note) if note])
