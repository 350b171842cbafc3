"""A session's full log in Markdown. The file is for passing round, so it has only what the whole table saw."""

from django.utils import dateformat

from apocalypse.log_page.locations import Location
from apocalypse.log_page.passages import as_block_quote
from apocalypse.log_page.presenters import Day, by_day
from apocalypse.log_page.records import Record, Statement, present_records
from apocalypse.log_page.stretches import whole_stretch_at
from apocalypse.markdown_text import as_lines, as_text
from campaigns.markdown import has_formatting
from campaigns.models import Session
from campaigns.tables.time_zones import zone_label

# Ends a line within a list's item, and indents the next.
NEXT_LINE = "  \n  "


def full_log_markdown(session: Session) -> str:
    """What was undone is left out."""
    location = Location(session.table, viewer=None, session=session)
    events = [event for event in whole_stretch_at(location).events if not event.undone_by]
    days = by_day(present_records(location, events))
    zone = f"Times are in the table’s time zone: {as_text(zone_label(session.table.time_zone))}."
    return "\n\n".join(["## The full log", zone, *map(_day, days)]) + "\n"


def _day(day: Day) -> str:
    heading = f"### {dateformat.format(day.date, 'l j F Y')}"
    return "\n".join([heading, "", *map(_item, day.records)])


def _item(record: Record) -> str:
    lines = [line for statement in record.statements for line in _lines(statement) if line]
    star = "★ " if record.is_starred else ""
    time = f"{record.at:%H:%M} " if record.shows_time else ""
    return f"- {time}{star}{NEXT_LINE.join(lines)}"


def _lines(statement: Statement) -> list[str]:
    sentence = f"{_in_bold(statement.who)} {as_text(statement.text)}".strip()
    if statement.is_markdown and ("\n\n" in statement.words or has_formatting(statement.words)):
        # Whatever came straight after a block quote would be read as part of it.
        return [sentence, *map(as_text, statement.details), *as_block_quote(statement.words)]
    if statement.outcome:
        sentence += f": {_in_bold(statement.outcome)}"
    lines = [sentence, *_quoted(statement.line), *_quoted(statement.words), *map(as_text, statement.details)]
    for pick in statement.picks:
        lines += [f"✓ {as_text(pick.text)}", *_quoted(pick.answer)]
    return [*lines, *map(as_text, statement.notes)]


def _in_bold(text: str) -> str:
    escaped = as_text(text)
    return f"**{escaped}**" if escaped else ""


def _quoted(passage: str) -> list[str]:
    lines = [line for line in as_lines(passage) if line]
    return [f"“{NEXT_LINE.join(lines)}”"] if lines else []
