"""An entry of the log as a record: what was said and what came of it, with no way to change it."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from django.urls import reverse

from apocalypse.chronicle.names import RecapNames
from apocalypse.log_page.locations import Location
from apocalypse.log_page.subjects import subject_ids
from apocalypse.screens.snapshot import with_cards
from campaigns import visibility
from campaigns.events.entries import parts_of
from campaigns.gamechangers.events import Unlocked
from campaigns.markdown import plain_words
from campaigns.mentions import reading
from campaigns.messages.drawing import draw_words
from campaigns.messages.events import Whispered
from campaigns.messages.queries import Said, said_in
from campaigns.models import Event, Seat
from campaigns.sessions.events import FunAnswered, SessionBegan, SessionEnded
from campaigns.stars.actions import why_no_star
from campaigns.world.events import ClockMoved, Revealed
from moves.rules.words import number
from sheets.models import Roll
from sheets.rolls.events import MoveMade
from sheets.rolls.lines import line_html, line_words, read_names_ahead
from sheets.rolls.presenters.cards import present_body, present_face
from sheets.rolls.presenters.roles import CardRole
from sheets.ties.events import TieChanged


@dataclass(frozen=True)
class Picked:
    text: str
    answer: str


@dataclass(frozen=True)
class Statement:
    """It reads "{who} {text}", and then whichever of the rest it has, in this order."""

    who: str
    text: str
    # What someone typed.
    words: str = ""
    # The same words with their formatting and links, if they are a message.
    drawn_words: str = ""
    is_markdown: bool = False
    # Such as "10, full hit".
    outcome: str = ""
    details: list[str] = field(default_factory=list)
    picks: list[Picked] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    privacy: str = ""
    # A roll's line, which comes straight after its sentence: as drawn, and as plain words.
    line_html: str = ""
    line: str = ""


@dataclass(frozen=True)
class Record:
    id: str
    position: int
    # In the table's own time zone.
    at: datetime
    shows_time: bool
    # One, or one for each blow of an exchange.
    statements: list[Statement]
    # A roll's band, or "".
    tone: str
    is_milestone: bool
    is_marked: bool
    undone_by: str
    is_starred: bool
    # Empty if it can't be starred.
    star_url: str


def present_records(location: Location, events: list[Event]) -> list[Record]:
    """For events that the viewer sees, read with `select_related("roll")`."""
    parts = parts_of(with_cards(events))
    titles = _titles(location, events)
    named = reading.Names(location.table)
    read_names_ahead(events, named)
    return [_record(location, event, parts.get(event.id, []), titles, named) for event in events]


def _titles(location: Location, events: list[Event]) -> dict[str, str]:
    """What each reveal, countdown or tie was, by its event's id. Players have no name for what is hidden again."""
    names = RecapNames(location.table)
    subjects = subject_ids(events)
    titles = {}
    for event in events:
        match event.payload:
            case ClockMoved(title=title) | Revealed(title=title) if title and _may_read_titles(location.viewer, event):
                titles[event.id] = title
            case TieChanged(title=title) if location.viewer and location.viewer.is_mc:
                titles[event.id] = title
            case _ if event.id in subjects and subjects[event.id] in names.prep_titles:
                titles[event.id] = names.prep_titles[subjects[event.id]]
    return titles


def _record(
    location: Location, event: Event, parts: list[Event], titles: dict[str, str], named: reading.Names
) -> Record:
    seen_parts = [part for part in parts if visibility.sees(location.viewer, part)]
    may_star = not location.table.closed and not why_no_star(event)
    return Record(
        id=event.id,
        position=event.position,
        at=location.table.local_time(event.at),
        shows_time=event.shows_time,
        statements=[_statement(location, each, titles.get(each.id, ""), named) for each in (event, *seen_parts)],
        tone=event.roll.tone if event.is_a(MoveMade) else "",
        is_milestone=event.is_a(SessionBegan, SessionEnded),
        is_marked=event == location.at,
        undone_by=event.undone_by,
        is_starred=event.starred,
        star_url=reverse("star", args=[event.table_id, event.id]) if may_star else "",
    )


def _statement(location: Location, event: Event, title: str, named: reading.Names) -> Statement:
    if said := said_in(event):
        return _message(event, said, named)
    by = f"by {event.by}" if event.by else ""
    plain = Statement(
        event.who,
        event.text,
        details=_filled(event.detail, by),
        notes=event.notes,
        privacy=event.audience.note,
    )
    match event.payload:
        case MoveMade():
            return _move(location, event.roll, plain, named)
        case Unlocked():
            return replace(plain, details=_filled(*plain_words(event.detail).splitlines(), by))
        case FunAnswered():
            return replace(plain, privacy="Between them and the MC")
        case ClockMoved() if title:
            return replace(plain, who=title)
        case Revealed() | TieChanged() if title:
            return replace(plain, text=f"{event.text}: {title}")
    return plain


def _message(event: Event, said: Said, named: reading.Names) -> Statement:
    spoken = Statement(
        said.signature,
        "says",
        words=named.plain(event.id, said.text),
        drawn_words=draw_words(named, event.id, said),
        is_markdown=said.is_markdown,
        details=["edited"] if said.is_edited else [],
    )
    if isinstance(event.payload, Whispered):
        return replace(spoken, text=f"whispers to {event.payload.recipient_name}", privacy="Between the two of you")
    return spoken


def _may_read_titles(viewer: Seat | None, event: Event) -> bool:
    """Only the MC may undo a reveal, so only the MC reads the name of what may yet be hidden again."""
    return visibility.may_undo(viewer, event) or visibility.may_redo(viewer, event)


def _move(location: Location, roll: Roll, plain: Statement, named: reading.Names) -> Statement:
    face = present_face(roll)
    body = present_body(roll, CardRole(), location.table.rules)
    harm = f"{body.harm.total} · {body.harm.working}" if body.harm else ""
    target = f" → {roll.target_name}" if roll.target_name else ""
    return replace(
        plain,
        text=f"· {roll.move.name}{target}",
        line=line_words(roll, named),
        line_html=line_html(roll, named),
        words=roll.how,
        outcome=f"{number(roll.total)}, {roll.verdict.lower()}" if roll.dice else roll.verdict,
        details=_filled(face.working, *plain.details, face.result),
        picks=[Picked(pick.text, pick.answer) for pick in roll.picks.all() if pick.answer or not pick.outdated],
        notes=_filled(harm, *body.effects, *plain.notes),
    )


def _filled(*lines: str) -> list[str]:
    return [line for line in lines if line]
