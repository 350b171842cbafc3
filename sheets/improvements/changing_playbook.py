"""Ending a character's old life, and beginning a new one with another playbook."""

from collections.abc import Collection, Sequence

from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from moves.rules.schema import Playbook
from moves.rules.words import with_the
from sheets.characters.history import log_for_character
from sheets.creation import actions as creation_actions
from sheets.custom_playbooks.building import PlaybookDesign, take_up_design
from sheets.improvements.events import Improved
from sheets.improvements.keepables import Keepable
from sheets.improvements.old_sheet import old_sheet_of
from sheets.models import Character, PastLife


def playbooks_to_change_to(character: Character) -> list[Playbook]:
    return [
        playbook
        for playbook in character.table.rules.playbooks_on_offer
        if playbook.key != character.playbook_key and playbook.name not in character.past_playbooks
    ]


def change_playbook(
    change: Change,
    character: Character,
    new: Playbook | PlaybookDesign,
    *,
    left_behind: Sequence[Keepable],
    keeps_stats: bool,
    declined_steps: Collection[str],
    cause: str,
) -> None:
    old_name = character.playbook.name if character.playbook else "No playbook"
    change.create(PastLife(character=character, playbook=old_name, sheet=old_sheet_of(character).stored()))
    for entry in left_behind:
        _leave_behind(change, character, entry)
    _reopen_creation(change, character, old_name, keeps_stats)

    if isinstance(new, PlaybookDesign):
        playbook = take_up_design(change, character.id, new)
    else:
        playbook = new
        next_step = "moves" if keeps_stats else "stats"
        creation_actions.take_up(change, character, playbook, next_step, declined_steps)

    character.refresh_from_db()
    text = f"is no longer {with_the(old_name)}, but {with_the(playbook.name)}"
    log_for_character(change, character, Improved(), text, cause=cause)


def _leave_behind(change: Change, character: Character, entry: Keepable) -> None:
    if entry.row:
        change.delete(entry.row)
    change.update(character, **whole_fields(character, dict.fromkeys(entry.paths)))


def _reopen_creation(change: Change, character: Character, old_name: str, keeps_stats: bool) -> None:
    change.update(
        character,
        past_playbooks=[*character.past_playbooks, old_name],
        playbook_key="",
        step="playbook",
        creation_began=change.event_id,
        supporting_only=False,
        keeps_stats=keeps_stats,
        stats=character.stats if keeps_stats else dict.fromkeys(character.stats, 0),
        stat_line={},
    )
