"""What is unfinished on a viewer's sheets, or has been sent to them."""

from collections.abc import Iterator

from django.urls import reverse

from apocalypse.screens.page import Page
from apocalypse.screens.waiting.pending import PendingAction, saying_whose
from sheets.drafts.registry import editor_class
from sheets.models import Character, Decision


def open_drafts(page: Page) -> Iterator[PendingAction]:
    for draft in page.snapshot.drafts:
        character = page.snapshot.characters[draft.character_id or ""]
        if (page.is_mc or character in page.mine) and draft.id != page.subject:
            text = f"{character.title}: {editor_class(draft.kind).title}"
            yield PendingAction(text, kind="draft", about=draft.id, page_url=draft.get_absolute_url())


def love_letters(page: Page) -> Iterator[PendingAction]:
    for letter in page.snapshot.letters:
        if page.viewer and letter.recipient_id == page.viewer.id:
            dialog_url = reverse("letter", args=[page.snapshot.table.id, letter.id])
            yield PendingAction("✉ A love letter from the MC", kind="letter", about=letter.id, dialog_url=dialog_url)


def unbuilt_lost_swords(page: Page) -> Iterator[PendingAction]:
    pilot_ids = {character.id for character in page.mine}
    for lost_sword in page.snapshot.lost_swords:
        if lost_sword.building and lost_sword.pilot_id in pilot_ids and lost_sword.id != page.subject:
            yield PendingAction(
                "Build your Lost Sword",
                kind="lost-sword",
                about=lost_sword.id,
                page_url=lost_sword.get_absolute_url(),
                reasons=(lost_sword.opened_by,),
            )


def debilities(page: Page) -> Iterator[PendingAction]:
    """Even from a wound that would have been final."""
    for character in page.mine:
        if character.may_take_debility:
            action = PendingAction(
                "Take a debility instead?",
                kind="debility",
                about=character.id,
                dialog_url=reverse("ask-debility", args=[character.table_id, character.id]),
                renewed_by="wound",
            )
            yield saying_whose(page, character, action)


def choices_at_midnight(page: Page) -> Iterator[PendingAction]:
    """Apart from a sheet's other decisions, since its character can't go on until this one is made."""
    for character, decision in open_at_midnight(page):
        yield saying_whose(page, character, _to_decide(character, decision))


def open_at_midnight(page: Page) -> Iterator[tuple[Character, Decision]]:
    for character in page.mine:
        if character.fate or character.step:
            continue
        for decision in character.decisions.all():
            if decision.at_midnight:
                yield character, decision


def _to_decide(character: Character, decision: Decision) -> PendingAction:
    dialog_url = reverse("decision", args=[character.table_id, decision.id])
    return PendingAction(decision.name, kind="decision", about=decision.id, dialog_url=dialog_url)


def unfinished_sheets(page: Page) -> Iterator[PendingAction]:
    for character in page.mine:
        for action in _on_sheet(page, character):
            yield saying_whose(page, character, action)


def _on_sheet(page: Page, character: Character) -> Iterator[PendingAction]:
    if character.fate:
        return
    if not character.step:
        yield from _in_play(page, character)
    elif character != page.focus or page.screen.name not in ("play", "typing"):
        yield PendingAction(
            f"Finish making {character.title}",
            kind="creation",
            about=character.id,
            page_url=character.get_absolute_url(),
            reasons=(character.creation_began,),
        )


def _in_play(page: Page, character: Character) -> Iterator[PendingAction]:
    sheet_url = character.get_absolute_url()
    for decision in character.decisions.all():
        if not decision.at_midnight:
            yield _to_decide(character, decision)
    is_supporting = character.playbook is not None and character.playbook.supporting
    if character.improvements_owed and not is_supporting:
        yield PendingAction(
            "★ Take an improvement",
            kind="improvement",
            about=character.id,
            page_url=f"{sheet_url}#improve",
            renewed_by="improvements_owed",
        )
    for trapping in character.trappings.all():
        if trapping.unfinished:
            yield PendingAction(
                f"Finish {trapping.title}",
                kind="trapping",
                about=trapping.id,
                page_url=f"{sheet_url}#gear",
                reasons=tuple(f"{group} {count}" for group, count in trapping.extra.items()),
            )
