"""Choosing a playbook."""

from collections.abc import Collection
from dataclasses import dataclass

from django.urls import reverse

from moves.rules.schema import Playbook
from sheets.characters import playbooks
from sheets.models import Character


@dataclass(frozen=True)
class PlaybookButton:
    name: str
    text: str
    # It chooses the playbook, or asks to share it.
    command_url: str
    is_chosen: bool
    is_taken: bool
    # Who else has it, and whether they will share. Empty if nobody does.
    holders: str


@dataclass(frozen=True)
class PlaybookStep:
    playbooks: list[PlaybookButton]
    # Empty for a character who can't have a custom playbook.
    build_label: str


def present_playbook_step(character: Character, cast: Collection[Character], *, is_mc: bool) -> PlaybookStep:
    asked_for = [prompt.grants for prompt in character.prompts.filter(kind="leave", done=False)]
    buttons = [
        _button(playbook, character, cast, is_mc=is_mc, has_asked=playbook.key in asked_for)
        for playbook in character.table.rules.playbooks_on_offer
        if playbook.supporting or not character.supporting_only
    ]
    return PlaybookStep(buttons, _build_label(character))


def _button(
    playbook: Playbook, character: Character, cast: Collection[Character], *, is_mc: bool, has_asked: bool
) -> PlaybookButton:
    is_taken = playbooks.needs_leave(character, playbook, cast) is not None
    must_ask = is_taken and not is_mc
    command = "ask-leave" if must_ask else "choose-playbook"

    names = ", ".join(playbooks.holder_name(holder) for holder in playbooks.holders(character, playbook, cast))
    if not names:
        holders = ""
    elif has_asked:
        holders = f"Taken by {names}. You’ve asked to share it"
    elif must_ask:
        holders = f"Taken by {names}. Tap to ask to share it"
    elif playbook.key in character.has_leave:
        holders = f"Taken by {names}, who will share it"
    else:
        holders = f"Taken by {names}"

    return PlaybookButton(
        name=playbook.name,
        text=playbook.text,
        command_url=reverse(command, args=[character.table_id, character.id, playbook.key]),
        is_chosen=playbook.key == character.playbook_key,
        is_taken=is_taken,
        holders=holders,
    )


def _build_label(character: Character) -> str:
    if character.supporting_only:
        return ""
    if character.drafts.exists():
        return "Go on building your custom playbook with the MC"
    return "Build a custom playbook with the MC"
