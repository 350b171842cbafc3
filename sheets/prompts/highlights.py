"""Asking for a character's two highlighted stats."""

from collections.abc import Iterator

from django.urls import reverse

from campaigns.events.changes import Change
from campaigns.models import Table
from campaigns.sessions.queries import latest_turn
from moves.rules.errors import Refused
from moves.rules.schema.sessions import Highlights
from sheets.characters.queries import in_play
from sheets.models import Character, Prompt
from sheets.prompts.events import HighlightsCleared
from sheets.prompts.queries import AFRESH, open_prompts, others_in_play, step_in_use

Kind = Prompt.Kind


def questions_for(character: Character) -> Iterator[Prompt]:
    """For those that they lack. One is for the player of whoever they know best, and the other is for the MC."""
    if not character.highlights:
        others = others_in_play(character)
        highest = max((character.hx_with(other.id) for other in others), default=0)
        best = [other for other in others if character.hx_with(other.id) == highest]
        if len(best) > 1:
            yield Prompt(kind=Kind.TIE, answerer=character, among=[other.id for other in best])
        yield Prompt(kind=Kind.HIGHLIGHT, answerer=best[0] if len(best) == 1 else None)
    if len(character.highlights) < 2:
        yield Prompt(kind=Kind.HIGHLIGHT)


def are_lasting(table: Table) -> bool:
    step = step_in_use(table, Highlights)
    return step is not None and step.lasting


def afresh_url(table: Table) -> str:
    """Empty where highlights don't last."""
    return reverse("highlight-afresh", args=[table.id]) if are_lasting(table) else ""


def ask_afresh(change: Change) -> None:
    """For everyone at once. Any seat may ask: once in a session, and once between two."""
    table = change.table
    if not are_lasting(table):
        raise Refused("At this table, highlights don’t last from one session to the next.")
    characters = in_play(table)
    if not characters:
        raise Refused("Nobody is in play yet.")
    to_ask = [character for character in characters if not _is_about_to_get_both(character)]
    if not to_ask or any(prompt.phase == AFRESH for prompt in open_prompts(table)):
        raise Refused("Everyone’s highlights are already being chosen.")
    if _were_chosen_afresh(table):
        raise Refused("Highlights have just been chosen afresh. To change one, use Edit numbers on the sheet.")

    for character in to_ask:
        for old in character.prompts.filter(kind__in=(Kind.TIE, Kind.HIGHLIGHT), done=False):
            change.update(old, done=True)
        change.update(character, highlights=[])
        for prompt in questions_for(character):
            prompt.character = character
            prompt.phase = AFRESH
            prompt.asked_by = change.event_id
            change.create(prompt)
    change.log(HighlightsCleared(), change.seat.name, "asks for everyone’s highlights to be chosen afresh")


def _is_about_to_get_both(character: Character) -> bool:
    return not character.highlights and character.prompts.filter(kind=Kind.HIGHLIGHT, done=False).count() > 1


def _were_chosen_afresh(table: Table) -> bool:
    """Since a session last began or ended."""
    since = table.events.filter(position__gt=latest_turn(table), undone_by="")
    return since.of_kind(HighlightsCleared).exists()
