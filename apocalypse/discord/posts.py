"""An entry's post, as the entry now stands and as a spectator sees it."""

from apocalypse.discord import entries
from apocalypse.discord.layout import Colour, Wording, laid_out
from apocalypse.discord.recaps import word_recap
from apocalypse.discord.relayed import topic_of
from apocalypse.discord.rolls import word_roll
from apocalypse.discord.text import SMALL, line, struck_out
from apocalypse.discord.view import TableView
from campaigns import visibility
from campaigns.discord.posts import Post
from campaigns.discord.topics import Topic
from campaigns.gamechangers.events import Unlocked, Voted
from campaigns.messages.events import MessageSent
from campaigns.messages.queries import said_in
from campaigns.models import Event, OutboxPost, Table
from campaigns.world.events import ClockMoved, Revealed
from sheets.rolls.events import MoveMade, MoveShown


def posts_for(table: Table, entry_id: str) -> list[Post]:
    event = visibility.events_for(None, table).filter(id=entry_id).first()
    if event is None:
        session = table.sessions.filter(id=entry_id, ended=True).first()
        return laid_out(word_recap(session)) if session else []
    if topic_of(event) is None or (event.undone_by and not _has_gone_out(event)):
        return []
    wording = _word(TableView(table), event)
    if wording is None:
        return []
    return laid_out(_undone(wording, event.undone_by) if event.undone_by else wording)


def _has_gone_out(event: Event) -> bool:
    return OutboxPost.objects.filter(webhook_id=event.table_id, entry_id=event.id).exclude(message_id="").exists()


def _word(view: TableView, event: Event) -> Wording | None:
    if topic_of(event) == Topic.HARM:
        return entries.word_harm(view, event)
    match event.payload:
        case Revealed():
            return entries.word_reveal(view, event)
        case _ if view.is_about_a_secret(event):
            return None
        case MoveMade():
            return word_roll(view, event.roll)
        case MessageSent(speaker_id=speaker_id) if said := said_in(event):
            return entries.word_message(view, event, said, speaker_id)
        case ClockMoved(clock_id=clock_id, filled=filled):
            return entries.word_countdown(view, event, clock_id, filled)
        case Voted():
            return entries.word_vote(event)
        case Unlocked():
            return entries.word_unlock(event)
        case MoveShown(words=words):
            return entries.word_shown_move(event, words)
    return entries.word_sentence(event)


def _undone(wording: Wording, undone_by: str) -> Wording:
    """Only enough is left to tell what it was, so a message loses its words."""
    lines = [struck_out(each) for each in wording.gist or wording.lines[:1]]
    colour = None if wording.colour is None else Colour.GREY
    return Wording(lines, colour, foot=[line(f"Undone by {undone_by}", opening=SMALL)])
