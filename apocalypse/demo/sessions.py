"""Opens and closes the sample's sessions, with everyone answering what they are asked."""

from datetime import timedelta
from itertools import cycle

from django.db.models import F

from apocalypse.chronicle import actions as chronicle_actions
from apocalypse.demo.stage import Stage
from campaigns.saving.text import edit_text
from campaigns.sessions.actions import correct_date
from sheets.lifestyle.queries import lifestyle_rules
from sheets.models import Character, Prompt
from sheets.prompts import actions as prompt_actions
from sheets.prompts import queries as prompt_queries
from sheets.prompts.order import due

WEEK = timedelta(weeks=1)


def _answer_everything(stage: Stage) -> None:
    dice = cycle([(4, 4), (5, 6), (3, 5)])
    while waiting := due(prompt_queries.open_prompts(stage.table)):
        prompt = waiting[0]
        character = prompt.character
        who = prompt.answerer.name if prompt.answerer else "MC"
        if prompt.kind == Prompt.Kind.MOVE:
            roll = stage.roll(who, prompt.move, next(dice), trapping=prompt.trapping)
            if roll.awaiting:
                stage.pick("MC", roll, 0)
            continue
        stage.act(who, prompt_actions.answer, character, prompt, _answer_to(prompt, character))


def _answer_to(prompt: Prompt, character: Character) -> str:
    if prompt.kind == Prompt.Kind.HIGHLIGHT:
        unhighlighted = [stat for stat in character.stats if stat not in character.highlights]
        return max(unhighlighted, key=lambda stat: character.stats[stat])
    if prompt.kind == Prompt.Kind.LIFESTYLE:
        least = lifestyle_rules(character.table).least
        return str(least if character.barter >= least else 0)
    if prompt.kind == Prompt.Kind.HARDSHIP:
        return "0"
    if prompt.kind == Prompt.Kind.PAY_FOR:
        return "no"
    if prompt.among:
        return prompt.among[-1]
    return "yes"


def begin(stage: Stage, weeks_ago: int = 0) -> None:
    session = stage.act("MC", chronicle_actions.start_session)
    stage.act("MC", correct_date, session, session.day - weeks_ago * WEEK)
    _answer_everything(stage)


def end(stage: Stage, title: str, summary: str) -> None:
    stage.act("MC", chronicle_actions.end_session)
    _answer_everything(stage)
    for field, text in (("title", title), ("summary", summary)):
        stage.act("Marrow", edit_text, stage.table.sessions.last(), field, text, what="the recap")
    # The group meets weekly, so all that has happened is a week older by the next session.
    stage.table.events.update(at=F("at") - WEEK)
