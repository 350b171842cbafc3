"""The drafts of a playbook that are opened by asking, with no improvement spent."""

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from sheets.characters.playbooks import check_unsettled
from sheets.drafts.actions import open_for
from sheets.improvements.actions import switches_playbook_at_will
from sheets.models import Character, Draft


def open_custom_playbook(change: Change, character: Character) -> Draft:
    if not character.step or character.supporting_only:
        raise Refused("A custom playbook is for a new character, an additional one, or a change of playbook.")
    check_unsettled(character)
    return open_for(change, character, "custom_playbook")


def open_free_switch(change: Change, character: Character) -> Draft:
    if character.step or not (switches_playbook_at_will(character) or change.seat.is_mc):
        raise Refused(f"Changing playbook is an improvement, open after {change.table.rules.line}.")
    return open_for(change, character, "change_playbook", {"free": True})
