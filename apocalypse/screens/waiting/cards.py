"""What the last few cards in the log are waiting for."""

from collections.abc import Iterator

from django.urls import reverse

from apocalypse.fights.cards import awaits_its_target
from apocalypse.screens.page import Page
from apocalypse.screens.waiting.pending import PendingAction
from campaigns import visibility
from sheets.models import Roll
from sheets.rolls.presenters import rounds
from sheets.rolls.presenters.roles import role_on


def picks_and_declarations(page: Page) -> Iterator[PendingAction]:
    for roll in page.snapshot.recent_rolls:
        is_waiting = roll.declared or roll.awaiting
        if is_waiting and _concerns_viewer(page, roll) and (task := _task_on(page, roll)):
            yield PendingAction(
                f"{task}: {roll.move.name}",
                kind="card",
                about=roll.id,
                entry_id=roll.id,
                reasons=(task, roll.band),
                lapses=True,
            )


def rounds_of_a_fight(page: Page) -> Iterator[PendingAction]:
    for roll in page.snapshot.recent_rolls:
        if not (roll.move.rounds and _concerns_viewer(page, roll)):
            continue
        role = role_on(roll, page.viewer, page.mine)
        if task := rounds.task_for(roll, role):
            text = f"{task}? {roll.move.name}"
            yield PendingAction(text, kind="round", about=roll.id, entry_id=roll.id, reasons=(task,), lapses=True)
        elif (role.is_roller or role.is_target) and rounds.awaits_next_round(roll):
            text = f"{roll.move.name}: roll round {roll.round + 1}"
            url = rounds.next_round_url(roll)
            yield PendingAction(text, kind="round", about=roll.id, roll_url=url, reasons=("next",), lapses=True)


def attacks(page: Page) -> Iterator[PendingAction]:
    living_ids = {character.id for character in page.mine if not character.fate}
    for roll in page.snapshot.recent_rolls:
        if roll.target_id in living_ids and _concerns_viewer(page, roll) and awaits_its_target(roll):
            yield PendingAction(
                f"{roll.event.who} attacks {roll.target_name}: take the harm",
                kind="attack",
                about=roll.id,
                dialog_url=reverse("ask-harm", args=[roll.table_id, roll.target_id], query={"card": roll.id}),
                reasons=(roll.band, roll.amended_by),
                lapses=True,
            )


def _concerns_viewer(page: Page, roll: Roll) -> bool:
    has_roller = roll.character_id is not None
    return has_roller and page.snapshot.is_current(roll) and visibility.sees(page.viewer, roll.event)


def _task_on(page: Page, roll: Roll) -> str:
    role = role_on(roll, page.viewer, page.mine)
    if roll.declared and role.is_player:
        return "Go ahead" if role.is_roller else f"{roll.event.who} declares"
    for awaited in roll.awaiting:
        if role.picks_for(awaited["by"], roll):
            return awaited["text"]
    return ""
