"""What the screens read of a table."""

from django.db.models import QuerySet, prefetch_related_objects
from django.utils.functional import cached_property

from apocalypse.screens.awaited.wait_starts import WaitStarts
from apocalypse.screens.calls import Calls
from apocalypse.screens.outdating import ON_A_CARD, OUTDATED_BY, OUTDATES_EVERYTHING, SHEET_RELATIONS
from apocalypse.screens.recent_rolls import is_public, most_recent, prefetch_for_cards, read_recent_rolls
from campaigns.events.diffs import field_names
from campaigns.events.models import prefetch_audiences
from campaigns.gamechangers import status as gamechanger_status
from campaigns.live.snapshots import BaseSnapshot
from campaigns.live.watches import ANY, ChangedFields
from campaigns.mentions.reading import Names
from campaigns.models import Event, Session, SetAside
from campaigns.sessions.queries import latest_turn_of
from campaigns.showing.queries import Shown, shown_at
from campaigns.world.cast.index import CastIndexes
from sheets import visibility as sheet_visibility
from sheets.characters.queries import prefetch_sheets
from sheets.models import Character, Draft, Letter, LostSword, Prompt, Roll
from sheets.prompts import queries as prompt_queries
from sheets.rolls.events import MoveMade


class TableSnapshot(BaseSnapshot):
    """`outdating.py` says which changes make it forget each thing that it keeps."""

    def read_events(self, events: QuerySet[Event]) -> list[Event]:
        return with_cards(list(events.select_related("roll")))

    def complete_written(self, events: list[Event]) -> list[Event]:
        for event in events:
            for diff in event.diffs:
                if diff["id"] == event.id and diff["model"] == "sheets.roll" and diff["after"]:
                    event.roll = Roll(**diff["after"])
        prefetch_for_cards([event.roll for event in events if event.is_a(MoveMade)])
        return events

    def refresh_after(self, events: list[Event]) -> bool:
        changed = ChangedFields(diff for event in events for diff in event.diffs)
        if changed.match_anywhere(OUTDATES_EVERYTHING):
            return False
        for name, watches in OUTDATED_BY.items():
            if changed.match_anywhere(watches):
                vars(self).pop(name, None)
        if self._has_read("characters"):
            for character in self.characters.values():
                _read_changes_to(character, changed)
        if self._has_read("recent_rolls"):
            self._refresh_recent_rolls(events, changed)
        if self._has_read("calls"):
            self.calls.refresh_after(events, changed)
        return True

    def _has_read(self, name: str) -> bool:
        return name in vars(self)

    def _refresh_recent_rolls(self, events: list[Event], changed: ChangedFields) -> None:
        """Cards that are new or changed come with their events, which the log needs anyway."""
        card_ids = {event.id for event in events if event.is_a(MoveMade)}
        for roll in self.recent_rolls:
            if changed.match_within(roll.id, ON_A_CARD) or changed.match_within(roll.parent_id or "", ON_A_CARD):
                card_ids.add(roll.id)
        unchanged = [roll for roll in self.recent_rolls if roll.id not in card_ids]
        self.recent_rolls = most_recent([*unchanged, *(event.roll for event in self.events(card_ids))])

    @cached_property
    def characters(self) -> dict[str, Character]:
        """With their sheets, bonuses, holds and decisions, so that `.sheet` and `.holds.all()` make no query."""
        characters = list(self.table.characters.prefetch_related("bonuses", "holds", "decisions"))
        prefetch_sheets(self.table, characters)
        return {character.id: character for character in characters}

    @cached_property
    def recent_rolls(self) -> list[Roll]:
        return read_recent_rolls(self.table)

    @property
    def latest_roll(self) -> Roll | None:
        """After someone steps in, the roll that everyone is watching is still the one that they stepped in on."""
        public = [roll for roll in self.recent_rolls if is_public(roll)]
        if not public:
            return None
        latest = public[0]
        return next((roll for roll in public if roll.id == latest.parent_id), latest)

    def is_current(self, roll: Roll) -> bool:
        """Whether it isn't undone, and no session has begun or ended since."""
        return roll.event.position > latest_turn_of(self.session) and not roll.event.undone_by

    @cached_property
    def calls(self) -> Calls:
        return Calls(self.table)

    @cached_property
    def casts(self) -> CastIndexes:
        return CastIndexes(self.table.id)

    @cached_property
    def wait_starts(self) -> WaitStarts:
        return WaitStarts(self.table)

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


def _read_changes_to(character: Character, changed: ChangedFields) -> None:
    changes = changed.within.get(character.id, {})
    fields = field_names(changes.get("character", ())) - {ANY}
    relations = [relation for model_name, relation in SHEET_RELATIONS.items() if model_name in changes]
    if fields or relations:
        character.refresh_from_db(fields=[*fields, *relations])
        prefetch_related_objects([character], *relations)
