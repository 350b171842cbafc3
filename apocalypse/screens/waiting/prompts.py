"""What the MC has asked for, and the questions that open and close a session."""

from collections.abc import Iterator
from dataclasses import replace

from django.urls import reverse

from apocalypse.screens.page import Page
from apocalypse.screens.waiting.pending import PendingAction, saying_whose
from apocalypse.screens.waiting.set_aside import how_set_aside
from moves.rules.schema import Move
from sheets.harm import harm_moves
from sheets.models import Character, Prompt
from sheets.prompts.order import due
from sheets.prompts.presenters import title
from sheets.rolls.presenters.buttons import move_dialog_url, roll_url
from sheets.rolls.presenters.moves import SheetMove


def asked_in_play(page: Page) -> Iterator[PendingAction]:
    for prompt in _due_from_viewer(page):
        if prompt.phase:
            continue
        character = page.snapshot.characters[prompt.character_id]
        if move := page.snapshot.table.rules.moves.get(prompt.move):
            yield replace(_move_asked_for(page, character, prompt, move), lapses=True)
        else:
            yield _question(page, character, prompt)


def session_questions(page: Page) -> Iterator[PendingAction]:
    prompts = [prompt for prompt in _due_from_viewer(page) if prompt.phase]
    questions = [_question(page, page.snapshot.characters[prompt.character_id], prompt) for prompt in prompts]
    if page.is_mc and questions:
        # The MC's dialog goes from one to the next, so one button stands for them all.
        yield replace(questions[0], reasons=tuple(prompt.id for prompt in prompts))
    else:
        yield from questions


def fun_question(page: Page) -> Iterator[PendingAction]:
    session = page.snapshot.session
    if session is None or not session.asks_about_fun:
        return
    if page.viewer and page.mine and page.viewer.id not in session.told_fun:
        dialog_url = reverse("ask-fun", args=[session.table_id, session.id])
        yield PendingAction("Did you have fun?", kind="fun", about=session.id, dialog_url=dialog_url)


def _due_from_viewer(page: Page) -> list[Prompt]:
    answerer_ids: set[str | None] = {character.id for character in page.mine}
    if page.is_mc:
        answerer_ids.add(None)
    unanswered = page.snapshot.open_prompts
    own = {prompt for prompt in unanswered if prompt.answerer_id in answerer_ids}
    # Each character's prompts wait only for one another.
    character_ids = {prompt.character_id for prompt in own}
    in_their_queues = [prompt for prompt in unanswered if prompt.character_id in character_ids]
    prompts = due(in_their_queues, set_aside={prompt for prompt in own if _is_set_aside(page, prompt)})
    return [prompt for prompt in prompts if prompt in own and not is_switched_off(page, prompt)]


def _is_set_aside(page: Page, prompt: Prompt) -> bool:
    # The MC sets all their questions aside as one.
    if page.viewer is None or page.is_mc:
        return False
    action = PendingAction("", kind="prompt", about=prompt.id)
    return how_set_aside(page.snapshot, page.viewer, action) is not None


def is_switched_off(page: Page, prompt: Prompt) -> bool:
    table = page.snapshot.table
    move = table.rules.moves.get(prompt.move)
    return move is not None and move.kind == "special" and not table.is_on("special")


def _question(page: Page, character: Character, prompt: Prompt) -> PendingAction:
    dialog_url = reverse("prompt", args=[character.table_id, prompt.id])
    action = PendingAction(
        title(prompt, character), kind="prompt", about=prompt.id, dialog_url=dialog_url, lapses=prompt.phase == "start"
    )
    if prompt.answerer_id is None:
        return action
    return saying_whose(page, page.snapshot.characters[prompt.answerer_id], action)


def _move_asked_for(page: Page, character: Character, prompt: Prompt, move: Move) -> PendingAction:
    sheet_move = SheetMove(move, character.sheet)
    name = title(prompt, character)
    skip_url = reverse("skip-prompt", args=[character.table_id, prompt.id])
    if (harm := harm_moves.amount_in(prompt)) is not None:
        action = PendingAction(
            f"{name}: roll +{harm}",
            kind="prompt",
            about=prompt.id,
            roll_url=roll_url(character, move, prompt.id),
            skip_url=skip_url,
        )
        return saying_whose(page, character, action)
    reason = prompt.text or "The MC asks"
    if sheet_move.asks_first or prompt.among:
        dialog_url = move_dialog_url(character, move, prompt.id)
        return PendingAction(
            f"{reason}: {name}", kind="prompt", about=prompt.id, dialog_url=dialog_url, skip_url=skip_url
        )
    text = f"{reason}: {name}, {sheet_move.label}"
    return PendingAction(
        text, kind="prompt", about=prompt.id, roll_url=roll_url(character, move, prompt.id), skip_url=skip_url
    )
