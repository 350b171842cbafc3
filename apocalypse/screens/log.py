"""The log: a page of entries at a time, each redrawn by itself when it changes. Also the bar with the latest roll."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Q
from django.urls import reverse
from django.utils.safestring import SafeString

from apocalypse.screens.contexts import SeatContext, TableContext
from apocalypse.screens.page import Page
from apocalypse.screens.presenters.entries import EntryContext, draw_entry
from apocalypse.screens.regions import ANY, EXISTS, Region
from apocalypse.screens.renamed_entries import RenamedEntries
from apocalypse.screens.snapshot import with_cards
from campaigns import visibility
from campaigns.events.entries import parts_of
from campaigns.live.watches import ChangedFields
from campaigns.messages.events import MessageSent, Whispered
from campaigns.models import Event, Seat, Table
from sheets.models import Prompt, Roll
from sheets.rolls.events import MoveMade
from sheets.rolls.lines import read_names_ahead
from sheets.rolls.presenters.latest import LatestRoll, present_latest
from sheets.rolls.presenters.roles import role_on

PAGE_LENGTH = 30
# Models whose rows are drawn on an entry, and name its event in `part_of`.
DRAWN_ON_ENTRIES = {"event", "roll", "pick", "hold", "prompt", "naming"}


@dataclass(frozen=True)
class LogPage:
    entries: list[SafeString]
    # Empty at the start of the log.
    earlier_url: str


def present_log(page: Page, before: int | None = None) -> LogPage:
    """The newest entries, or the newest that come before a position."""
    table = page.snapshot.table
    events = visibility.events_for(page.viewer, table).filter(quiet=False, position__lt=before or table.revision + 1)
    newest_first = events.select_related("roll").defer("diffs").order_by("-position")
    # One more than a page tells whether there are earlier ones.
    found = list(newest_first[: PAGE_LENGTH + 1])
    shown = with_cards(found[:PAGE_LENGTH])
    earlier_url = ""
    if len(found) > PAGE_LENGTH:
        earlier_url = reverse("earlier", args=[table.id], query={"before": shown[-1].position})
    return LogPage(_entries(page, shown), earlier_url)


def stale_event_ids(page: Page, new_events: Iterable[Event], changed: ChangedFields) -> set[str]:
    """Some of the ids may be of other rows."""
    event_ids = {event.id for event in new_events} | _rounds_cut_short_or_resumed(page, changed)
    event_ids |= _wounds_of_the_dead_or_revived(changed)
    return event_ids | {row_id for row_id, models in changed.within.items() if DRAWN_ON_ENTRIES & models.keys()}


def _wounds_of_the_dead_or_revived(changed: ChangedFields) -> set[str]:
    """The MC can waive a wound's harm move only while the character is there to roll it."""
    ids = [row_id for row_id in changed.within if changed.match_within(row_id, {"character": {"fate"}})]
    offers = Prompt.objects.filter(character__in=ids, kind=Prompt.Kind.MOVE, done=False)
    return set(offers.values_list("asked_by", flat=True)) if ids else set()


def _rounds_cut_short_or_resumed(page: Page, changed: ChangedFields) -> set[str]:
    """A card that is fought in rounds says whether a side is dead or gone."""
    watched = {"threat": {EXISTS, "gone", "revealed"}, "character": {"fate", "name"}, "trapping": {EXISTS}}
    ids = [row_id for row_id in changed.within if changed.match_within(row_id, watched)]
    if not ids:
        return set()
    return page.snapshot.shared((_rounds_fought_by, *ids), lambda: _rounds_fought_by(ids))


def _rounds_fought_by(ids: list[str]) -> set[str]:
    cards = Roll.objects.filter(Q(aimed_at__in=ids) | Q(character__in=ids) | Q(target__in=ids), wording__rounds=True)
    return set(cards.order_by().values_list("id", flat=True))


def _spoken_by_changed_faces(page: Page, changed: ChangedFields) -> set[str]:
    """Only on the log's first page, so that a new portrait doesn't push a year of messages."""
    watched = {"threat": {EXISTS, "picture", "revealed"}, "character": {EXISTS, "picture"}}
    ids = {row_id for row_id in changed.within if changed.match_within(row_id, watched)}
    if not ids:
        return set()
    return page.snapshot.shared((_lately_spoken_by, *sorted(ids)), lambda: _lately_spoken_by(page.snapshot.table, ids))


def _lately_spoken_by(table: Table, speaker_ids: set[str]) -> set[str]:
    """Private entries too. Nobody's first page goes back further than a spectator's would."""
    public = visibility.events_for(None, table).filter(quiet=False).order_by("-position")
    oldest = public.values_list("position", flat=True)[PAGE_LENGTH - 1 : PAGE_LENGTH].first() or 0
    recent = table.events.filter(quiet=False, position__gte=oldest).values_list("id", "data")
    return {event_id for event_id, data in recent if data.get("speaker_id") in speaker_ids}


def stale_entries(page: Page, new_events: Iterable[Event], changed: ChangedFields) -> list[SafeString]:
    return entries_with_ids(page, stale_event_ids(page, new_events, changed) | _spoken_by_changed_faces(page, changed))


def entries_with_ids(page: Page, event_ids: set[str]) -> list[SafeString]:
    events = page.snapshot.events(event_ids)
    return _entries(page, [event for event in events if not event.quiet and visibility.sees(page.viewer, event)])


def entry(page: Page, event: Event, parts: Iterable[Event] = ()) -> SafeString:
    viewer = page.viewer
    context = EntryContext(
        snapshot=page.snapshot,
        is_mc=page.is_mc,
        event=event,
        parts=tuple(part for part in parts if visibility.sees(viewer, part)),
        may_undo=visibility.may_undo(viewer, event),
        may_redo=visibility.may_redo(viewer, event),
        is_writer=_is_writer(viewer, event),
        card_role=role_on(event.roll, viewer, page.mine) if event.is_a(MoveMade) else None,
    )
    return page.snapshot.shared(context, lambda: draw_entry(context))


def _entries(page: Page, events: list[Event]) -> list[SafeString]:
    read_names_ahead(events, page.snapshot.names)
    parts = page.snapshot.shared((parts_of, *events), lambda: parts_of(events))
    return [entry(page, event, parts.get(event.id, ())) for event in events]


def _is_writer(viewer: Seat | None, event: Event) -> bool:
    return viewer is not None and event.is_a(MessageSent, Whispered) and event.actor_id == viewer.id


def _latest_roll(context: TableContext) -> LatestRoll | None:
    roll = context.snapshot.latest_roll
    if roll is None or not context.snapshot.is_current(roll):
        return None
    return present_latest(roll, context.rules)


LOG = Region(
    "log",
    "log/log.jinja",
    SeatContext,
    lambda context: present_log(context.page),
    # Whose picks are whose changes when a character changes hands.
    anywhere={"character": {"seat_id"}},
)
RENAMED_ENTRIES = RenamedEntries("entry", draw_entries=entries_with_ids)
LATEST = Region(
    "latest",
    "rolls/latest.jinja",
    TableContext,
    _latest_roll,
    anywhere={"roll": {ANY}, "event": {"undone_by"}, "session": {EXISTS, "latest_turn"}},
)
