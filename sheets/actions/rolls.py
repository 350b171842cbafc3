from dataclasses import asdict

from campaigns.changes import Change
from campaigns.models import Undo
from moves.rules.dice import Dice, Modifier, check_dice
from moves.rules.experience import mark_roll
from moves.rules.schema import Move
from moves.rules.words import stat_name
from sheets.actions.experience import gain_xp
from sheets.actions.telling import tell
from sheets.models import Character, Roll


def roll_move(change: Change, character: Character, move: Move, dice: Dice, *, real_dice: bool = False) -> Roll:
    value = character.barter if move.stat == "barter" else character.stats[move.stat]
    modifiers = [Modifier(stat_name(move.stat), value)]
    for bonus in character.bonuses.filter(switched_on=True):
        modifiers.append(Modifier(bonus.name, bonus.amount))
        if not bonus.ongoing:
            change.delete(bonus)

    marked = mark_roll(change.table.rules, move.stat, character.marks, character.highlights)
    change.update(character, marks=marked.marks)
    news = gain_xp(change, character, marked.xp)

    roll = Roll(
        id=change.event_id,
        event_id=change.event_id,
        table=change.table,
        character=character,
        wording=move.model_dump(mode="json", exclude_defaults=True),
        dice=list(check_dice(dice)),
        real_dice=real_dice,
        modifiers=[asdict(modifier) for modifier in modifiers],
    )
    change.create(roll)
    tell(change, character, "roll", f"rolls {move.name}", detail=marked.note, data={"news": news}, undo=Undo.MC)
    return roll
