from campaigns.actions.sessions import close_session, open_session
from campaigns.changes import Change
from campaigns.models import Session, Undo
from sheets import queries
from sheets.actions import prompts
from sheets.actions.experience import settle_xp


def start_session(change: Change) -> Session:
    session = open_session(change)
    news = []
    for character in queries.in_play(change.table):
        prompts.open_session_for(change, character)
        # Format 1 could store more XP than a track holds.
        news.append(settle_xp(change, character))
    change.log("session", f"Session {session.number}", "begins", detail=". ".join(filter(None, news)), undo=Undo.MC)
    return session


def end_session(change: Change, ask_about_fun: bool = False) -> None:
    session = close_session(change, ask_about_fun)
    for character in queries.in_play(change.table):
        prompts.close_session_for(change, character)
    change.log("session", f"Session {session.number}", "ends", data={"link": session.id}, undo=Undo.MC)


def skip_the_rest(change: Change) -> None:
    waiting = [prompt for prompt in queries.open_prompts(change.table) if prompt.phase]
    for prompt in waiting:
        prompts.pass_over(change, prompt.character, prompt)
    if waiting:
        change.log("prompt", change.seat.name, "skips what was left unanswered", undo=Undo.MC)
