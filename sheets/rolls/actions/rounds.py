"""Going on to the next round of a fight."""

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.models import Threat
from moves.rules import rounds
from moves.rules.dice import Dice
from moves.rules.errors import Refused
from moves.rules.words import said_of
from sheets.models import Character, Fate, LostSword, Roll, Trapping
from sheets.rolls.actions.answers import Answers
from sheets.rolls.actions.making import make_move
from sheets.rolls.open_cards import partner_of
from sheets.rolls.stored import ExchangeState
from sheets.rolls.targets import find_target

ABSENT = "no longer at the table"


def next_round(
    change: Change, character: Character, last: Roll, dice: Dice, *, real_dice: bool, line: str = ""
) -> Roll:
    """The same move, against the same opponent, with the same weapon if they still have it.

    `character` is either side. The other can then roll too.
    """
    if last.has_next_round:
        raise Refused("The next round has already been rolled.")
    if not last.move.rounds or rounds.state_of(last.marks) != "goes_on":
        raise Refused("There is another round only once both sides go on.")
    if ending := cut_short(last):
        raise Refused(ending)
    move = rounds.as_written(last.move)
    own = last if character.id == last.character_id else partner_of(last)
    opponent_id = (own.aimed_at or own.target_id) if own else last.character_id
    try:
        target, named = find_target(character, move, opponent_id or "")
    except Refused:
        raise Refused(f"{last.target_name} is no longer at the table. Make {move.name} afresh.") from None
    answers = Answers(
        target=target,
        named=named,
        how=own.how if own else "",
        line=line,
        exchange=_carried_on(last),
        weapon_id=own.weapon.id if own and own.weapon else "",
        cause=last.id,
    )
    change.update(last, exchange=last.exchange | ExchangeState(has_next_round=True))
    return make_move(change, character, move, dice, answers, real_dice=real_dice)


def cut_short(roll: Roll) -> str:
    """Why the fight is over whatever anyone says, if the table knows a side to be dead, gone or deleted."""
    if rounds.state_of(roll.marks) in ("stopped", "ran", "surrendered"):
        return ""
    if dead := Character.objects.filter(id__in=[roll.character_id, roll.target_id], fate=Fate.DEAD).first():
        return f"{dead.title} is dead, and the fight is over."
    if roll.character_id is None:
        return f"{roll.event.who} is no longer at the table, and the fight is over."
    fate = _fate_of_target(roll)
    return said_of(roll.target_name, f"is {fate}, and the fight is over.") if fate else ""


def _fate_of_target(roll: Roll) -> str:
    """Empty while they can fight on. An NPC who is hidden reads the same as one who is deleted."""
    if not roll.aimed_at:
        is_deleted = roll.target_name != "" and roll.target_id is None
        return ABSENT if is_deleted else ""
    if npc := visibility.without_secrets(Threat.objects.filter(id=roll.aimed_at)).first():
        return npc.gone_label.lower() if npc.gone else ""
    is_gang_or_ride = any(model.objects.filter(id=roll.aimed_at).exists() for model in (Trapping, LostSword))
    return "" if is_gang_or_ride else ABSENT


def _carried_on(last: Roll) -> ExchangeState:
    state = ExchangeState(round=last.round + 1)
    if typed := last.exchange.get("typed_return"):
        state["typed_return"] = typed
    return state
