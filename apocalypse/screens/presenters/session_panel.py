"""The dashboard's button to start or end a session, and who has yet to answer its questions."""

from dataclasses import dataclass

from django.urls import reverse

from apocalypse.screens.contexts import TableContext
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.sessions.presenters import SessionButton, present_session_button
from sheets.lifestyle.presenters import Ledger, present_ledger
from sheets.models import Prompt
from sheets.prompts import presenters as prompt_presenters
from sheets.prompts.highlights import afresh_url
from sheets.prompts.order import due


@dataclass(frozen=True)
class UnansweredPrompt:
    id: str
    answerer: str
    title: str
    # The title, with where it is from and how many more follow it.
    description: str
    answer_url: str
    skip_url: str


@dataclass(frozen=True)
class SessionPanel:
    table_id: str
    button: SessionButton
    unanswered: list[UnansweredPrompt]
    may_skip_all: bool
    ledger: Ledger | None
    afresh_url: str


def present_session_panel(context: TableContext) -> SessionPanel:
    snapshot = context.snapshot
    return SessionPanel(
        table_id=context.table.id,
        button=present_session_button(context.table, snapshot.session),
        unanswered=[_unanswered(snapshot, prompt) for prompt in due(snapshot.open_prompts)],
        may_skip_all=any(prompt.phase for prompt in snapshot.open_prompts),
        ledger=present_ledger(context.table, snapshot.session, snapshot.characters.values()),
        afresh_url=afresh_url(context.table) if snapshot.characters and snapshot.session else "",
    )


def _unanswered(snapshot: TableSnapshot, prompt: Prompt) -> UnansweredPrompt:
    answerer = snapshot.characters.get(prompt.answerer_id or "")
    title = prompt_presenters.title(prompt, snapshot.characters[prompt.character_id])
    description = title
    has_session_ended = snapshot.session is not None and snapshot.session.ended
    if prompt.phase == "end" and not has_session_ended:
        description = f"From last time: {description}"
    if more := _count_following(prompt, snapshot.open_prompts):
        description += f" · +{more} more"
    return UnansweredPrompt(
        id=prompt.id,
        answerer=answerer.title if answerer else "You",
        title=title,
        description=description,
        answer_url=reverse("prompt", args=[snapshot.table.id, prompt.id]),
        skip_url=reverse("skip-prompt", args=[snapshot.table.id, prompt.id]),
    )


def _count_following(prompt: Prompt, open_prompts: list[Prompt]) -> int:
    """Only the questions that open or close a session wait in a queue."""
    if not prompt.phase:
        return 0
    queue = [
        other
        for other in open_prompts
        if other.character_id == prompt.character_id
        and other.answerer_id == prompt.answerer_id
        and other.phase == prompt.phase
    ]
    return len(queue) - 1
