"""The questions that the MC can answer for someone, or skip."""

from dataclasses import dataclass

from django.urls import reverse

from apocalypse.screens.snapshot import TableSnapshot
from sheets.models import Prompt
from sheets.prompts import presenters as prompt_presenters


@dataclass(frozen=True)
class OpenQuestion:
    id: str
    answerer: str
    title: str
    # The title, with where it is from and how many more follow it.
    description: str
    answer_url: str
    skip_url: str


def present_question(snapshot: TableSnapshot, prompt: Prompt) -> OpenQuestion:
    answerer = snapshot.characters.get(prompt.answerer_id or "")
    title = prompt_presenters.title(prompt, snapshot.characters[prompt.character_id])
    description = title
    has_session_ended = snapshot.session is not None and snapshot.session.ended
    if prompt.phase == "end" and not has_session_ended:
        description = f"From last time: {description}"
    if more := _count_following(prompt, snapshot.open_prompts):
        description += f" · +{more} more"
    return OpenQuestion(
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
