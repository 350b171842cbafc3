"""Reads a period's events, each with the ids that a recap needs of it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from django.utils.functional import cached_property

from apocalypse.chronicle.names import RecapNames
from apocalypse.fights.events import NpcHit
from campaigns.events.diffs import Diff
from campaigns.events.events import Redone, Undone
from campaigns.events.undoing.reading import changed
from campaigns.messages.events import MessageEdited, MessageSent, SpeakerChosen
from campaigns.messages.queries import named_as_edited
from campaigns.models import Event, EventQuerySet, Threat
from campaigns.saving.events import TextEdited
from sheets.drafts.events import DraftChanged
from sheets.effects.records import Applied, diffs_of
from sheets.harm.events import HarmChanged
from sheets.models import Pick, Roll
from sheets.rolls.events import CardChanged, MoveMade, OptionPicked

# The quiet ones are many, and tell a recap nothing that it doesn't read from the cards.
UNTOLD_KINDS = (CardChanged, DraftChanged, MessageEdited, OptionPicked, Redone, SpeakerChosen, TextEdited, Undone)
# Their diffs aren't read. A card says what it did, as last amended, so an amendment's would count it twice.
KINDS_WITHOUT_DIFFS = (MoveMade, CardChanged, MessageSent)
# Decoding these would be much of the work.
UNREAD_ON_CARDS = ("roll__spent", "roll__wielded", "roll__allowed", "roll__awaiting", "roll__warnings")


@dataclass(frozen=True)
class Entry:
    event: Event
    mentions: list[str]
    # The character or NPC whom it is about, if it is about one.
    subject_id: str
    card: Roll | None
    # The card's, apart from spent hold, which is an entry of its own and may be in another session.
    picks: list[Pick]

    @property
    def effects(self) -> list[Applied]:
        """Those of the card's result and its picks."""
        of_picks = [effect for pick in self.picks for effect in pick.applied]
        return [*self.card.applied, *of_picks] if self.card else []

    @property
    def is_late_pick(self) -> bool:
        """What it did is told with its card."""
        return self.event.is_a(OptionPicked) and bool(self.event.data.get("is_late"))

    @cached_property
    def diffs(self) -> list[Diff]:
        """A card's come from the card, since an amendment or an unpick takes back what the first events did."""
        if self.card:
            return diffs_of(self.effects)
        return [] if self.event.is_a(*KINDS_WITHOUT_DIFFS) or self.is_late_pick else self.event.diffs


def read_entries(events: EventQuerySet, names: RecapNames) -> list[Entry]:
    """Oldest first."""
    told = events.exclude(kind__in=[each.kind for each in UNTOLD_KINDS], quiet=True)
    found = [
        *told.not_of_kind(*KINDS_WITHOUT_DIFFS),
        *told.of_kind(*KINDS_WITHOUT_DIFFS).select_related("roll").defer("diffs", *UNREAD_ON_CARDS),
    ]
    if not found:
        return []
    cards = {event.id: event.roll for event in found if event.is_a(MoveMade)}
    picks = _picks_by_card(cards)
    mentions = _mentions_by_event(told, found)
    names.read_ahead([*chain.from_iterable(mentions.values()), *(card.aimed_at for card in cards.values())])
    return [
        Entry(
            event,
            mentions=mentions[event.id],
            subject_id=_subject_of(event, mentions[event.id], names),
            card=cards.get(event.id),
            picks=picks[event.id],
        )
        for event in sorted(found, key=lambda event: event.position)
    ]


def _picks_by_card(cards: dict[str, Roll]) -> defaultdict[str, list[Pick]]:
    picks: defaultdict[str, list[Pick]] = defaultdict(list)
    if not cards:
        return picks
    for pick in Pick.objects.filter(roll_id__in=cards, from_hold=False):
        pick.roll = cards[pick.roll_id]
        picks[pick.roll_id].append(pick)
    return picks


def _mentions_by_event(query: EventQuerySet, events: list[Event]) -> defaultdict[str, list[str]]:
    """`events` are those that the query found."""
    mentions: defaultdict[str, list[str]] = defaultdict(list)
    mentioning = query.filter(mentions__isnull=False).order_by("mentions__id")
    for event_id, row_id in mentioning.values_list("id", "mentions__row_id"):
        mentions[event_id].append(row_id)
    for event in events:
        if event.is_a(MessageSent) and event.data.get("is_edited"):
            mentions[event.id] = named_as_edited(event)
    return mentions


def _subject_of(event: Event, mentions: list[str], names: RecapNames) -> str:
    if event.is_a(MoveMade) and event.roll.character_id:
        return event.roll.character_id
    match event.payload:
        case HarmChanged(character_id=character_id):
            return character_id
        case NpcHit(threat_id=threat_id):
            return threat_id or _npc_of_an_old_hit(event, names)
    # `log_for_character` mentions its character first.
    return mentions[0] if mentions else ""


def _npc_of_an_old_hit(hit: Event, names: RecapNames) -> str:
    """Only the MC's own event, which comes next, has the id. If no harm got through, there is only the name."""
    following = Event.objects.filter(table_id=hit.table_id, position=hit.position + 1, is_private=True)
    harmed = [threat_id for event in following for threat_id in changed(event, Threat, {"harm", "environ"})]
    return _only(harmed) or _only(npc.id for npc in names.cast.in_order if npc.title == hit.who)


def _only(ids: Iterable[str]) -> str:
    found = list(ids)
    return found[0] if len(found) == 1 else ""
