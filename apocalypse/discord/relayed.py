"""Which entries of the log get a post, under which topic, and which posts a command makes out of date."""

from collections.abc import Iterator, Sequence

from apocalypse.fights.events import NpcHit, TrappingHit
from campaigns import visibility
from campaigns.discord.posts import Touched
from campaigns.discord.topics import Topic
from campaigns.events.diffs import Diff
from campaigns.events.events import Redone
from campaigns.events.kinds import EventKind
from campaigns.events.undoing.reading import changed, diffs_of
from campaigns.gamechangers.events import GamechangerChanged, Unlocked, Voted
from campaigns.messages.events import MessageSent
from campaigns.models import Event, Gamechanger, Session, Table
from campaigns.safety.events import PauseChanged
from campaigns.sessions.events import SessionBegan, SessionEnded
from campaigns.tables.events import CampaignClosedOrReopened
from campaigns.world.events import ClockMoved, Revealed
from sheets.harm.events import HarmChanged
from sheets.improvements.events import Improved
from sheets.models import Pick, Roll
from sheets.rolls.events import MoveMade, OptionPicked

TOPICS: dict[type[EventKind], Topic] = {
    MoveMade: Topic.ROLLS,
    # Only hold that is spent has an entry of its own.
    OptionPicked: Topic.ROLLS,
    HarmChanged: Topic.HARM,
    NpcHit: Topic.HARM,
    TrappingHit: Topic.HARM,
    MessageSent: Topic.MESSAGES,
    Revealed: Topic.REVEALS,
    Voted: Topic.VOTES,
    GamechangerChanged: Topic.UNLOCKS,
    Unlocked: Topic.UNLOCKS,
    # Only a gamechanger ends a campaign. Without this, the channel would just fall silent.
    CampaignClosedOrReopened: Topic.UNLOCKS,
    SessionBegan: Topic.SESSIONS,
    SessionEnded: Topic.SESSIONS,
    Improved: Topic.IMPROVEMENTS,
    ClockMoved: Topic.COUNTDOWNS,
    PauseChanged: Topic.SAFETY,
}
BALLOT_FIELDS = {"ballots", "choice", "rule_key"}
RECAP_FIELDS = {"ended", "title", "summary", "date"}


def topic_of(event: Event) -> Topic | None:
    """None if it gets no post. Of the quiet events, only a vote is news: the ballot shows it to everyone."""
    if not visibility.sees(None, event) or (event.quiet and not event.is_a(Voted)):
        return None
    if event.has_parts:
        return Topic.HARM
    if event.is_a(GamechangerChanged) and changed(event, Gamechanger, BALLOT_FIELDS):
        return Topic.VOTES
    return TOPICS.get(type(event.payload), Topic.OTHER)


def entries_touched(events: Sequence[Event]) -> list[Touched]:
    """Each once, in order. A recap's post goes by its session's id."""
    topics: dict[str, Topic | None] = {}
    for event in events:
        entry_ids = list(_changed_entries(event))
        outdated = map(Touched, [*entry_ids, *_recaps_telling(event.table, entry_ids)])
        for touched in (*_new_posts(event), *_recaps(event), *outdated):
            topics[touched.entry_id] = topics.get(touched.entry_id) or touched.topic
    return [Touched(entry_id, topic) for entry_id, topic in topics.items()]


def _new_posts(event: Event) -> Iterator[Touched]:
    """What is redone may have been undone before its post went out."""
    entries = [event]
    if event.is_a(Redone):
        entries = list(Event.objects.filter(id__in=changed(event, Event, {"undone_by"})))
    for entry in entries:
        if topic := topic_of(entry):
            yield Touched(entry.id, topic)


def _recaps(event: Event) -> Iterator[Touched]:
    for session_id, values in changed(event, Session, RECAP_FIELDS).items():
        yield Touched(session_id, Topic.RECAPS if values.get("ended") else None)


def _recaps_telling(table: Table, entry_ids: list[str]) -> list[str]:
    """An entry can be starred, edited or undone after its session has ended."""
    positions = list(table.events.filter(id__in=entry_ids).values_list("position", flat=True))
    if not positions:
        return []
    sessions = table.sessions.filter(ended=True, first_revision__lte=max(positions), latest_turn__gte=min(positions))
    return list(sessions.values_list("id", flat=True))


def _changed_entries(event: Event) -> Iterator[str]:
    """A card has the id of its entry. Undoing an entry, or editing a message, changes its event."""
    yield from (diff["id"] for diff in (*diffs_of(event, Event), *diffs_of(event, Roll)))
    for pick in diffs_of(event, Pick):
        yield from (row_id for row_id in pick["part_of"] if row_id != pick["id"])
    for diff in filter(_hides, event.diffs):
        yield from _posts_naming(event, diff["id"])


def _hides(diff: Diff) -> bool:
    return bool(diff["before"]) and (diff["after"] or {}).get("revealed") is False


def _posts_naming(hiding: Event, row_id: str) -> set[str]:
    """The posts that name it where the log doesn't: its reveals, its countdown's moves, and recaps."""
    about_it = list(visibility.events_for(None, hiding.table).about(row_id).only("kind", "position"))
    ids = {event.id for event in about_it if event.is_a(Revealed, ClockMoved)}
    if about_it:
        sessions = hiding.table.sessions.filter(ended=True, latest_turn__gte=about_it[0].position)
        ids.update(sessions.values_list("id", flat=True))
    return ids
