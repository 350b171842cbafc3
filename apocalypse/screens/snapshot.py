"""What the screens read of a table."""

from functools import cached_property

from django.db.models import QuerySet, prefetch_related_objects

from apocalypse.screens.awaited.mentions import UnansweredCalls
from apocalypse.screens.awaited.timeline import Timeline
from apocalypse.screens.recent_rolls import is_public, most_recent, prefetch_for_cards, read_recent_rolls
from campaigns.events.diffs import Diff, field_names
from campaigns.events.models import prefetch_audiences
from campaigns.gamechangers import status as gamechanger_status
from campaigns.live.snapshots import BaseSnapshot
from campaigns.mentions import queries as mention_queries
from campaigns.mentions.reading import Names
from campaigns.models import Event, Naming, Seat, Session, SetAside, Table
from campaigns.showing.queries import Shown, shown_at
from sheets import visibility as sheet_visibility
from sheets.characters.queries import prefetch_sheets
from sheets.models import Character, Draft, Letter, LostSword, Prompt, Roll
from sheets.prompts import queries as prompt_queries
from sheets.rolls.events import MoveMade

# What rolls, harm and talk change. After these a snapshot reads again only what changed, so nothing else that it
# keeps may be worked out from them.
BUSY_CHARACTER_FIELDS = {"harm", "wound", "stabilized", "marks", "xp", "improvements_owed", "wielding", "notes"}
BUSY_CHARACTER_RELATIONS = {"sheets.bonus": "bonuses", "sheets.hold": "holds"}
CARD_MODELS = {"sheets.roll", "sheets.pick", "sheets.hold", "campaigns.event"}


class TableSnapshot(BaseSnapshot):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._characters: dict[str, Character] | None = None
        self._recent_rolls: list[Roll] | None = None
        self._calls: dict[str, list[Naming]] = {}
        self.timeline = Timeline(table)
        self.unanswered_calls = UnansweredCalls(table)

    def read_events(self, events: QuerySet[Event]) -> list[Event]:
        return with_cards(list(events.select_related("roll")))

    def refresh_after(self, events: list[Event]) -> bool:
        diffs = [diff for event in events for diff in event.diffs]
        if not all(_is_busy(diff) for diff in diffs):
            return False
        self._refresh_characters(diffs)
        self.unanswered_calls.refresh_after(events)
        if any(diff["model"] == "campaigns.event" for diff in diffs):
            self._calls = {}
        for event in events:
            self._refresh_recent_rolls(event)
        return True

    def _refresh_characters(self, diffs: list[Diff]) -> None:
        if self._characters is None:
            return
        for character in self._characters.values():
            if changed := _changed_on(character, diffs):
                character.refresh_from_db(fields=changed)
                prefetch_related_objects([character], *BUSY_CHARACTER_RELATIONS.values())

    def _refresh_recent_rolls(self, event: Event) -> None:
        for diff in event.diffs:
            is_new_roll = diff["model"] == "sheets.roll" and diff["before"] is None
            if is_new_roll and self._recent_rolls is not None:
                self._recent_rolls = most_recent({event.roll, *self._recent_rolls})
            elif diff["model"] in CARD_MODELS:
                self._recent_rolls = None

    @property
    def characters(self) -> dict[str, Character]:
        """With their sheets, bonuses, holds and decisions, so that `.sheet` and `.holds.all()` make no query."""
        if self._characters is None:
            characters = list(self.table.characters.prefetch_related("bonuses", "holds", "decisions"))
            prefetch_sheets(self.table, characters)
            self._characters = {character.id: character for character in characters}
        return self._characters

    @property
    def recent_rolls(self) -> list[Roll]:
        if self._recent_rolls is None:
            self._recent_rolls = read_recent_rolls(self.table)
        return self._recent_rolls

    @property
    def latest_roll(self) -> Roll | None:
        """After someone steps in, the roll that everyone is watching is still the one that they stepped in on."""
        public = [roll for roll in self.recent_rolls if is_public(roll)]
        latest = next(iter(public), None)
        return next((roll for roll in public if latest and roll.id == latest.parent_id), latest)

    def is_current(self, roll: Roll) -> bool:
        """Whether it isn't undone, and no session has begun or ended since."""
        latest_turn = self.session.latest_turn if self.session else 0
        return roll.event.position > latest_turn and not roll.event.undone_by

    def calls_to(self, seat: Seat) -> list[Naming]:
        if seat.id not in self._calls:
            self._calls[seat.id] = mention_queries.calls_to(seat)
        return self._calls[seat.id]

    @property
    def names(self) -> Names:
        """For reading the @names in entries."""
        return self.shared(Names, lambda: Names(self.table))

    @cached_property
    def session(self) -> Session | None:
        return self.table.sessions.last()

    @cached_property
    def shown(self) -> Shown | None:
        return shown_at(self.table, self.session) if self.table.shown_kind else None

    @cached_property
    def open_prompts(self) -> list[Prompt]:
        return prompt_queries.open_prompts(self.table)

    @cached_property
    def drafts(self) -> list[Draft]:
        """Characters' only: the MC's own are private."""
        return list(sheet_visibility.drafts_for(None, self.table))

    @cached_property
    def letters(self) -> list[Letter]:
        return list(Letter.objects.filter(character__table=self.table))

    @cached_property
    def set_aside(self) -> list[SetAside]:
        """Every seat's. Each may be shown only its own."""
        return list(self.table.set_aside.all())

    @cached_property
    def unlock_status(self) -> gamechanger_status.UnlockStatus:
        return gamechanger_status.unlock_status(self.table, self.seats.values())

    @cached_property
    def lost_swords(self) -> list[LostSword]:
        """Those that everyone knows of."""
        return list(sheet_visibility.lost_swords_for(None, self.table)) if self.table.rules.lost_swords else []


def with_cards(events: list[Event]) -> list[Event]:
    """For events that were read with `select_related("roll")`."""
    prefetch_audiences(events)
    prefetch_for_cards([event.roll for event in events if event.is_a(MoveMade)])
    return events


def _is_busy(diff: Diff) -> bool:
    if diff["model"] != "sheets.character":
        return diff["model"] in BUSY_CHARACTER_RELATIONS or diff["model"] in CARD_MODELS
    if not (diff["before"] and diff["after"]):
        return False
    return field_names(diff["after"]) <= BUSY_CHARACTER_FIELDS


def _changed_on(character: Character, diffs: list[Diff]) -> list[str]:
    """The names of its fields and relations that the diffs changed."""
    names = set()
    for diff in diffs:
        if diff["id"] == character.id:
            names |= field_names(diff["after"] or ())
        elif character.id in diff["part_of"] and diff["model"] in BUSY_CHARACTER_RELATIONS:
            names.add(BUSY_CHARACTER_RELATIONS[diff["model"]])
    return sorted(names)
