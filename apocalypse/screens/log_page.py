"""The log's own screen. Like the log beside it, it is sent one entry at a time."""

from collections.abc import Collection

from django.utils.safestring import SafeString

from apocalypse.log_page.locations import Address, Location, find_location
from apocalypse.log_page.presenters import LogPage, present_log_page
from apocalypse.log_page.records import present_records
from apocalypse.log_page.stretches import stretch_at
from apocalypse.screens import log
from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.page import Page
from apocalypse.screens.regions import EXISTS, Fetched, Region, draw
from apocalypse.screens.renamed_entries import RenamedEntries
from campaigns.live.watches import ChangedFields
from campaigns.models import PREP, Event


def _present(context: SeatContext) -> LogPage | None:
    address = Address.from_subject(context.page.subject)
    location = find_location(context.table, context.viewer, address)
    return present_log_page(location, address, stretch_at(location)) if location else None


def stale_entries(page: Page, new_events: list[Event], changed: ChangedFields) -> list[SafeString]:
    event_ids = log.stale_event_ids(page, new_events, changed)
    records = _records(page, event_ids, unless_in_a_session=SESSIONS_RECORDS.may_be_stale(changed))
    return log.stale_entries(page, new_events, changed) + records


def _records(page: Page, event_ids: set[str], *, unless_in_a_session: bool = False) -> list[SafeString]:
    """The page passes over any that are before or beyond its stretch."""
    assert page.viewer is not None
    # They have been read for the log beside it, so a quiet change costs no query here.
    address = Address.from_subject(page.subject)
    event_ids = {event.id for event in page.snapshot.events(event_ids) if not event.quiet or event.id == address.at}
    location = find_location(page.snapshot.table, page.viewer, address) if event_ids else None
    if location is None or (location.session and unless_in_a_session):
        return []
    records = present_records(location, _events_at(location, event_ids))
    return [draw("log_page/pushed_record.jinja", {"content": record}) for record in records]


def _events_at(location: Location, event_ids: set[str]) -> list[Event]:
    # Asked to order by position, SQLite would go through that index, and so through the whole log.
    found = location.events.filter(id__in=event_ids).select_related("roll").defer("diffs").order_by()
    if location.after:
        found = found.filter(position__gt=location.after.position)
    events = sorted(found, key=lambda event: event.position)
    if location.at and location.at.quiet and location.at.id in event_ids:
        events.append(location.at)
    return events


class SessionsRecordsRegion(Region[SeatContext]):
    """The same element as `RECORDS`, which on a session's page has one more reason to be stale."""

    def element_id(self, row_id: str) -> str:
        return RECORDS.name

    def draw_named(self, page: Page, element_ids: Collection[str]) -> list[SafeString]:
        """`RECORDS` answers for both."""
        return []


RENAMED_RECORDS = RenamedEntries("record", draw_entries=_records)
RECORDS = Region(
    "records",
    "log_page/records.jinja",
    SeatContext,
    _present,
    anywhere={
        "session": {EXISTS, "title", "ended"},
        "table": {"time_zone"},
        # An entry names what it revealed for as long as that stays revealed.
        **{model.__name__.lower(): {EXISTS, "name", "revealed"} for model in PREP.values()},
    },
    fetched=Fetched.ALWAYS,
)
SESSIONS_RECORDS = SessionsRecordsRegion(
    "sessions-records",
    RECORDS.template,
    SeatContext,
    _present,
    # Undoing a late answer, or the session's end, changes which entries are the session's.
    anywhere={"event": {"undone_by"}},
    fetched=Fetched.ALWAYS,
    shown=lambda page: bool(Address.from_subject(page.subject).session),
)
