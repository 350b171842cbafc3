"""The foot of a card that is fought in rounds: what each side says, and what comes of it."""

from dataclasses import dataclass

from django.urls import reverse

from moves.rules import rounds
from moves.rules.rounds import Side
from sheets.models import Roll
from sheets.rolls.actions.rounds import cut_short
from sheets.rolls.presenters.choices import CardChoice, present_choice
from sheets.rolls.presenters.roles import CardRole, is_in_effect

OUTCOMES = {
    "open": "",
    "split": "",
    "goes_on": "The fight goes on.",
    "stopped": "Both stop, and the fight is over.",
    "ran": "{name} runs.",
    "surrendered": "{name} surrenders.",
}


@dataclass(frozen=True)
class Saying:
    name: str
    # What they have said, for those who don't say it for them.
    said: str
    # None unless the viewer says it, and can still change it.
    choice: CardChoice | None


@dataclass(frozen=True)
class Rounds:
    sayings: list[Saying]
    # Of whoever alone would stop.
    way_out: Saying | None
    outcome: str
    next_round_label: str
    # Set for both sides and the MC, once both sides go on.
    next_round_url: str


def is_fought_here(roll: Roll) -> bool:
    return roll.move.rounds and not roll.declared and not roll.exchange.get("is_reply")


def is_round_choice(roll: Roll, index: int) -> bool:
    return roll.result.choices[index].of in rounds.LISTS


def present_rounds(roll: Roll, role: CardRole) -> Rounds | None:
    if not is_fought_here(roll):
        return None
    if not roll.has_next_round and (ending := cut_short(roll)):
        return Rounds(sayings=[], way_out=None, outcome=ending, next_round_label="", next_round_url="")
    marks = roll.marks
    state = rounds.state_of(marks)
    stopper = rounds.alone_in_stopping(marks)
    may_roll = state == "goes_on" and role.may_answer(roll) and not roll.has_next_round
    return Rounds(
        sayings=[_saying(roll, role, side, rounds.saying_list(side)) for side in rounds.SIDES],
        way_out=_saying(roll, role, stopper, rounds.way_out_list(stopper)) if stopper else None,
        outcome=OUTCOMES[state].format(name=_name_of(roll, stopper or "roller")),
        next_round_label=f"Roll round {roll.round + 1}",
        next_round_url=next_round_url(roll) if may_roll else "",
    )


def next_round_url(roll: Roll) -> str:
    return reverse("next-round", args=[roll.table_id, roll.id])


def _name_of(roll: Roll, side: Side) -> str:
    return roll.event.who if side == "roller" else roll.target_name or "The opponent"


def _saying(roll: Roll, role: CardRole, side: Side, list_name: str) -> Saying:
    index = next(index for index, choice in enumerate(roll.result.choices) if choice.of == list_name)
    said = [pick.text for pick in roll.picks.all() if pick.choice == index and not pick.outdated]
    may_say = role.picks_for(side, roll) and is_in_effect(roll) and not roll.has_next_round
    return Saying(_name_of(roll, side), "".join(said), present_choice(roll, index, role) if may_say else None)


def task_for(roll: Roll, role: CardRole) -> str:
    """What the viewer has yet to say. Nobody is asked before harm has landed, or the other side has spoken."""
    mine = [side for side in rounds.SIDES if role.picks_for(side, roll)]
    if not (mine and is_fought_here(roll)) or roll.has_next_round or cut_short(roll):
        return ""
    marks = roll.marks
    if rounds.state_of(marks) == "split":
        return "Run, surrender or fight on" if rounds.alone_in_stopping(marks) in mine else ""
    has_begun = roll.harm_dealt or roll.harm_returned or any(rounds.has_said(side, marks) for side in rounds.SIDES)
    return "Stop or go on" if has_begun and any(not rounds.has_said(side, marks) for side in mine) else ""


def awaits_next_round(roll: Roll) -> bool:
    if roll.has_next_round or not is_fought_here(roll):
        return False
    return rounds.state_of(roll.marks) == "goes_on" and not cut_short(roll)
