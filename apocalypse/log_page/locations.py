"""Which stretch of the log a page shows."""

from dataclasses import astuple, dataclass, replace
from typing import Self

from django.urls import reverse

from apocalypse.chronicle.periods import Timeline
from campaigns import visibility
from campaigns.models import Event, EventQuerySet, Seat, Session, Table


@dataclass(frozen=True)
class Address:
    """The ids in a page's URL. With none, it is the end of the log, and with only a session, that session's start."""

    session: str = ""
    at: str = ""
    before: str = ""
    after: str = ""

    @classmethod
    def from_subject(cls, subject: str) -> Self:
        return cls(*subject.split("-")[:4])

    @property
    def subject(self) -> str:
        """How a page names its address to its socket."""
        return "-".join(astuple(self))

    def url(self, table: Table, route: str = "log-page") -> str:
        query = {name: row_id for name, row_id in vars(self).items() if row_id}
        return reverse(route, args=[table.id], query=query)


@dataclass(frozen=True)
class Location:
    """An address, with its rows as one viewer finds them. A viewer of None sees what everyone does."""

    table: Table
    viewer: Seat | None
    session: Session | None = None
    at: Event | None = None
    before: Event | None = None
    after: Event | None = None

    def for_everyone(self) -> Self:
        return replace(self, viewer=None)

    @property
    def events(self) -> EventQuerySet:
        """All that the page's links could lead to."""
        events = visibility.events_for(self.viewer, self.table).filter(quiet=False)
        return _during(self.session, events) if self.session else events


def _during(session: Session, events: EventQuerySet) -> EventQuerySet:
    """The session that its recap tells of, but with what is private or undone too."""
    return Timeline(session.table).during(session).among(events)


def find_location(table: Table, viewer: Seat, address: Address) -> Location | None:
    """None if the address names something that isn't there, or that the viewer may not see."""
    location = Location(table, viewer)
    events = visibility.events_for(viewer, table).select_related("roll").defer("diffs").order_by()
    try:
        if address.session:
            location = replace(location, session=table.sessions.get(id=address.session))
        if address.at:
            return replace(location, at=_entry_of(events.get(id=address.at), events))
        if address.before:
            return replace(location, before=events.get(id=address.before))
        if address.after:
            return replace(location, after=events.get(id=address.after))
    except (Session.DoesNotExist, Event.DoesNotExist):
        return None
    return location


def _entry_of(event: Event, visible: EventQuerySet) -> Event:
    """A part of an exchange is shown on the exchange's entry."""
    if event.is_part:
        return visible.filter(id=event.cause_id or "").first() or event
    return event
