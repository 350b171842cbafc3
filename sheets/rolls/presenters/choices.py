"""The picks, questions and hold that a card's result gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from django.urls import reverse
from django.utils.text import capfirst

from campaigns import addresses
from moves.rules.schema import Choice, Option
from moves.rules.schema.effects import BLANK
from sheets.models import Pick, Roll
from sheets.rolls.actions.card_picks import current_picks
from sheets.rolls.presenters.roles import CardRole, is_in_effect


@dataclass(frozen=True)
class OfferedOption:
    place: int
    text: str
    # Set if it is ticked where it stands.
    pick_id: str
    # The label of each input that must be filled in to pick it.
    blanks: list[str]
    # Set if picking it first asks which ally it is for.
    ally_url: str


@dataclass(frozen=True)
class ListedPick:
    pick: Pick
    may_unpick: bool
    may_answer: bool


@dataclass(frozen=True)
class HoldEnding:
    """The button that says that its occasion has passed."""

    label: str
    url: str


@dataclass(frozen=True)
class CardChoice:
    is_grant: ClassVar[bool] = False

    table_id: str
    roll_id: str
    index: int
    label: str
    heading: str
    # 0 until some are picked, since the heading says as much.
    remaining: int
    is_mine: bool
    pick_url: str
    submit_label: str
    listed_picks: list[ListedPick]
    options: list[OfferedOption]
    # Hold with no list of options is spent with one button.
    spends_plain_hold: bool
    hold_ending: HoldEnding | None
    # What follows from the options that were left.
    consequences: list[str]


@dataclass(frozen=True)
class Grant:
    """A choice that the result doesn't give, but the MC may."""

    is_grant: ClassVar[bool] = True

    label: str
    url: str


def present_choices(roll: Roll, role: CardRole) -> list[CardChoice | Grant]:
    presented: list[CardChoice | Grant] = []
    for index, (choice, allowed) in enumerate(zip(roll.result.choices, roll.allowed, strict=False)):
        if allowed:
            presented.append(present_choice(roll, index, role))
        elif choice.if_granted and role.is_mc and is_in_effect(roll):
            presented.append(_grant(roll, choice))
    return presented


def present_choice(roll: Roll, index: int, role: CardRole) -> CardChoice:
    choice = roll.result.choices[index]
    allowed = roll.allowed[index]
    options = roll.move.lists.get(choice.of, ())
    picks = current_picks(roll.picks.all(), index)
    left = _hold_left(roll, index) if choice.is_hold else allowed - len(picks)
    is_mine = role.picks_for(choice.by, roll) and not roll.event.undone_by

    ticked = _ticked_in_place(choice, picks)
    used_up = _places_used_up(choice, picks)
    listed_above = [pick for pick in picks if pick.id not in ticked.values()]

    return CardChoice(
        table_id=roll.table_id,
        roll_id=roll.id,
        index=index,
        label=choice.label,
        heading=_heading(roll, choice, allowed),
        remaining=left if 0 < left < allowed else 0,
        is_mine=is_mine,
        pick_url=addresses.url("pick", roll.table_id, roll.id),
        submit_label="Ask" if choice.is_question else "Pick",
        listed_picks=[_listed(pick, is_mine=is_mine, may_answer=role.may_answer(roll)) for pick in listed_above],
        options=_offered(roll, index, ticked, used_up, has_picks_left=left > 0),
        spends_plain_hold=choice.is_hold and not options and left > 0,
        hold_ending=_hold_ending(roll, index) if is_mine else None,
        consequences=_consequences(options, used_up) if left == 0 else [],
    )


def _places_used_up(choice: Choice, picks: list[Pick]) -> set[int | None]:
    if choice.repeats or choice.is_hold:
        return set()
    return {pick.place for pick in picks}


def _offered(
    roll: Roll, index: int, ticked: dict[int | None, str], used_up: set[int | None], *, has_picks_left: bool
) -> list[OfferedOption]:
    choice = roll.result.choices[index]
    offered = []
    for place, option in enumerate(roll.move.lists.get(choice.of, ())):
        can_be_picked = has_picks_left and (place not in used_up or option.needs_words)
        if can_be_picked or place in ticked:
            ally_url = _ally_url(roll, index, place) if option.ally else ""
            offered.append(OfferedOption(place, option.text, ticked.get(place, ""), _blanks(option), ally_url))
    return offered


def _consequences(options: Iterable[Option], used_up: set[int | None]) -> list[str]:
    return [option.otherwise for place, option in enumerate(options) if option.otherwise and place not in used_up]


def _ally_url(roll: Roll, index: int, place: int) -> str:
    return reverse("ask-ally", args=[roll.table_id, roll.id], query={"choice": index, "place": place})


def _grant(roll: Roll, choice: Choice) -> Grant:
    label = f"Grant {choice.count}"
    if choice.label:
        label += f": {choice.label}"
    return Grant(label, addresses.url("grant-pick", roll.table_id, roll.id))


def _hold_left(roll: Roll, index: int) -> int:
    return sum(hold.points for hold in roll.holds.all() if hold.choice == index)


def _hold_ending(roll: Roll, index: int) -> HoldEnding | None:
    choice = roll.result.choices[index]
    if not (choice.is_hold and choice.until):
        return None
    hold = next((hold for hold in roll.holds.all() if hold.choice == index), None)
    if hold is None:
        return None
    return HoldEnding(capfirst(choice.until), addresses.url("set-hold", roll.table_id, hold.id))


def _ticked_in_place(choice: Choice, picks: list[Pick]) -> dict[int | None, str]:
    """Picks' ids by place. Anything that can come twice, or has words or an answer, is listed above instead."""
    if choice.repeats or choice.how != "pick":
        return {}
    return {pick.place: pick.id for pick in picks if not pick.option.needs_words}


def _blanks(option: Option) -> list[str]:
    if not option.needs_words:
        return []
    label = "Your own words" if option.own else "Fill in the blank"
    return [label] * max(option.text.count(BLANK), 1)


def _listed(pick: Pick, *, is_mine: bool, may_answer: bool) -> ListedPick:
    is_used = pick.from_hold or bool(pick.answer)
    return ListedPick(pick, may_unpick=is_mine and not is_used, may_answer=may_answer and pick.is_question)


def _heading(roll: Roll, choice: Choice, allowed: int) -> str:
    if choice.how == "keep":
        return "Once the story shows it, settle this"
    verb = choice.verb
    amount = f"up to {allowed}" if choice.optional and allowed > 1 else str(allowed)
    if choice.by == "roller":
        return f"{verb.capitalize()} {amount}"
    if choice.by == "target" and roll.target_id:
        # The card's target is then a vehicle, which picks nothing.
        chooser = "The other driver" if roll.vehicles and roll.aimed_at else roll.target_name
        return f"{chooser} {verb}s {amount}"
    return f"The MC {verb}s {amount}"
