"""The rolls and messages that an NPC or a place was in."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.db.models import Q, prefetch_related_objects
from django.urls import reverse
from django.utils.text import Truncator

from apocalypse.fights.events import NpcHit, TrappingHit
from campaigns import visibility
from campaigns.mentions.reading import Names
from campaigns.messages.drawing import bare_words
from campaigns.messages.events import MessageSent, Whispered
from campaigns.messages.queries import is_rewritten, latest_edits_about, said_in
from campaigns.models import Event, EventQuerySet, Mention, Naming, PersonOrPlace, Seat
from campaigns.world.cast.events import NpcBack, NpcGone
from campaigns.world.events import PrepChanged
from campaigns.world.pages.events import AddedToWorld
from moves.rules.words import number
from sheets.harm.events import HarmChanged
from sheets.models import Roll
from sheets.rolls.events import MoveMade
from sheets.rolls.lines import line_words, read_names_ahead

PAGE_LENGTH = 15
LONGEST_QUOTE = 240
# Listed, since some other events touch a secret NPC in public without naming them.
MENTIONING_KINDS = (MessageSent, Whispered, HarmChanged, NpcHit, TrappingHit, NpcGone, NpcBack, AddedToWorld)


@dataclass(frozen=True)
class Moment:
    id: str
    who: str
    text: str
    is_message: bool
    # For a roll: its result, and the band whose colour that takes.
    verdict: str
    tone: str
    detail: str
    # A card's questions, each with its answer.
    answers: list[tuple[str, str]]
    is_private: bool
    url: str


@dataclass(frozen=True)
class Day:
    date: date
    moments: list[Moment]


@dataclass(frozen=True)
class Moments:
    title: str
    # The newest first.
    days: list[Day]
    # Empty when there are no more.
    earlier_url: str


def present_moments(row: PersonOrPlace, viewer: Seat, before: int | None = None) -> Moments:
    events = _events_with(row, viewer)
    if before:
        events = events.filter(position__lt=before)
    # One more than a page tells whether there are earlier ones.
    found = list(events.select_related("roll").defer("diffs").order_by("-position")[: PAGE_LENGTH + 1])
    shown = found[:PAGE_LENGTH]
    prefetch_related_objects([event.roll for event in shown if event.is_a(MoveMade)], "picks")
    earlier_url = ""
    if len(found) > PAGE_LENGTH:
        arguments = [row.table_id, row.sort, row.id]
        earlier_url = reverse("earlier-moments", args=arguments, query={"before": shown[-1].position})
    by_date = groupby(shown, key=lambda event: viewer.table.local_time(event.at).date())
    names = Names(viewer.table)
    read_names_ahead(shown, names)
    days = [Day(day, [_moment(event, names) for event in group]) for day, group in by_date]
    return Moments(row.title, days, earlier_url)


def _events_with(row: PersonOrPlace, viewer: Seat) -> EventQuerySet:
    """A roll is found by its card, which follows a change of target. Both indexes spare a read of the whole log."""
    is_listed = Q(event__kind__in=[each.kind for each in MENTIONING_KINDS])
    # How hard an NPC was hit is a change to the MC's prep, within an exchange of harm.
    is_harm_taken = Q(event__kind=PrepChanged.kind) & (Q(event__is_part=True) | Q(event__has_parts=True))
    mentioning = Mention.objects.filter(is_listed | is_harm_taken, row_id=row.id).exclude(is_rewritten())
    edited_to_name_it = latest_edits_about(row.id).values("cause_id")
    aimed_at_it = Roll.objects.filter(aimed_at=row.id).order_by().values("event_id")
    with_an_at = Naming.objects.filter(row_id=row.id).order_by().values("event_id")
    ids = mentioning.order_by().values("event_id").union(aimed_at_it, with_an_at, edited_to_name_it)
    return visibility.visible_to(viewer, Event.objects.filter(id__in=ids, undone_by=""))


def _moment(event: Event, names: Names) -> Moment:
    roll = event.roll if event.is_a(MoveMade) else None
    said = said_in(event)
    return Moment(
        id=event.id,
        who=event.who,
        text=Truncator(bare_words(names, event.id, said) if said else event.text).chars(LONGEST_QUOTE),
        is_message=event.is_a(MessageSent, Whispered),
        verdict=_verdict(roll) if roll else "",
        tone=roll.tone if roll else "",
        detail=" · ".join(filter(None, [line_words(roll, names), roll.how])) if roll else event.detail,
        answers=_answers(roll) if roll else [],
        is_private=event.is_private,
        url=reverse("log-page", args=[event.table_id], query={"at": event.id}),
    )


def _answers(roll: Roll) -> list[tuple[str, str]]:
    return [(pick.text, Truncator(pick.answer).chars(LONGEST_QUOTE)) for pick in roll.picks.all() if pick.answer]


def _verdict(roll: Roll) -> str:
    return f"{roll.verdict} ({number(roll.total)})" if roll.dice else roll.verdict
