"""Starting and ending a session, with the questions that each puts to the characters."""

from campaigns.events.changes import Change
from campaigns.models import Session, Undo
from campaigns.sessions.actions import close_session, open_session
from campaigns.sessions.events import SessionBegan, SessionEnded
from sheets.characters import queries as character_queries
from sheets.improvements.experience import settle_xp
from sheets.prompts import actions as prompt_actions
from sheets.prompts import queries as prompt_queries
from sheets.prompts import steps
from sheets.prompts.events import PromptChanged


def start_session(change: Change) -> Session:
    session = open_session(change)
    news = []
    for character in character_queries.in_play(change.table):
        news += steps.open_session_for(change, character)
        # Format 1 could store more XP than a track holds.
        news.append(settle_xp(change, character))
    detail = ". ".join(line for line in news if line)
    change.log(SessionBegan(), f"Session {session.number}", "begins", detail=detail, undo=Undo.MC)
    return session


def end_session(change: Change, ask_about_fun: bool = False) -> None:
    session = close_session(change, ask_about_fun)
    for character in character_queries.in_play(change.table):
        steps.close_session_for(change, character)
    change.log(SessionEnded(session_id=session.id), f"Session {session.number}", "ends", undo=Undo.MC)


def skip_the_rest(change: Change) -> None:
    waiting = [prompt for prompt in prompt_queries.open_prompts(change.table) if prompt.phase]
    for prompt in waiting:
        prompt_actions.pass_over(change, prompt.character, prompt)
    if waiting:
        change.log(PromptChanged(), change.seat.name, "skips what was left unanswered", undo=Undo.MC)
