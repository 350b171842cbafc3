"""The one way to write to a table: change rows through a `Change`, then log what happened."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from django.db import models, transaction

from campaigns import visibility
from campaigns.discord import outbox
from campaigns.events.audiences import EVERYONE, Audience, only
from campaigns.events.diffs import Diff, Values, differences, field_names, values_of_row
from campaigns.events.entries import JoinedEntry
from campaigns.events.kinds import EventKind, require_declared
from campaigns.live import announcements, room_cache
from campaigns.models import Event, Mention, Recipient, Row, Seat, Table, Undo, new_id

R = TypeVar("R", bound=Row)
POSITIONS_IN_A_REVISION = 10_000


def diff_of(row: Row, before: Values | None, after: Values | None) -> Diff:
    shows = visibility.shows_change(row, field_names(after or before or ()))
    return Diff(model=row._meta.label_lower, id=row.id, part_of=row.part_of(), before=before, after=after, shows=shows)


class Change:
    """One command's writes. Each is kept as a diff, until `log` stores them on an event."""

    def __init__(self, seat: Seat, command: str = "") -> None:
        self.seat = seat
        self.table = seat.table
        self.command = command
        self.events: list[Event] = []
        self.diffs: list[Diff] = []
        # Known ahead, so that a row can point at the event that is about to record it.
        self.event_id = new_id()
        self._afterwards: list[Callable[[], object]] = []
        self._mentioned: list[str] = []
        self._joined_entry: JoinedEntry | None = None

    def create(self, row: R) -> R:
        row.position = row.position or self.table.revision * POSITIONS_IN_A_REVISION + len(self.diffs) + 1
        row.save(force_insert=True)
        self.diffs.append(diff_of(row, None, values_of_row(row)))
        return row

    def update(self, row: Row, **values: Any) -> bool:
        """Returns whether anything changed. Give foreign keys by id. A row yet to be created just takes the values."""
        before, after = differences(row, values)
        if not after:
            return False
        was_part_of = row.part_of()
        for field, value in values.items():
            setattr(row, field, value)
        if row._state.adding:
            return True
        row.save(update_fields=field_names(after))
        diff = diff_of(row, before, after)
        diff["part_of"] = list(dict.fromkeys(was_part_of + diff["part_of"]))
        self.diffs.append(diff)
        return True

    def delete(self, row: Row) -> None:
        # Follows the relations by hand, so that undo can bring back everything that went with the row.
        for relation in row._meta.related_objects:
            model = relation.related_model
            if not (isinstance(model, type) and issubclass(model, Row)):
                continue
            for dependent in model._default_manager.filter(**{relation.field.name: row}):
                if relation.on_delete is models.CASCADE:
                    self.delete(dependent)
                else:
                    self.update(dependent, **{relation.field.attname: None})
        self.diffs.append(diff_of(row, values_of_row(row), None))
        type(row)._default_manager.filter(id=row.id).delete()

    def save_secretly(self, row: Row, **values: Any) -> None:
        """For keys: pages are redrawn, but the values stay out of the record."""
        for field, value in values.items():
            setattr(row, field, value)
        row.save(update_fields=values)
        self.diffs.append(diff_of(row, dict.fromkeys(values), dict.fromkeys(values)))

    def mention(self, row_id: str) -> None:
        """The next event is about this row too, whatever logs it."""
        self._mentioned.append(row_id)

    def log(
        self,
        payload: EventKind,
        who: str,
        text: str,
        *,
        detail: str = "",
        by: str = "",
        notes: Iterable[str] = (),
        about: Iterable[str] = (),
        to: Iterable[str] | Audience = (),
        quiet: bool = False,
        undo: Undo = Undo.ACTOR,
        cause: str | None = None,
        anonymous: bool = False,
    ) -> Event:
        """Records every row changed since the last event. A change's later events follow from its first.

        The entry reads "{who} {text}". `to` makes it private to the seats with these ids. `about` adds to the rows
        that it changed. A `quiet` event is in a sheet's history but not in the log.
        """
        require_declared(payload)
        audience = self.audience(to, cause)
        revision = self.next_revision()
        event = Event(
            id=self.event_id,
            table=self.table,
            position=revision,
            revision=revision,
            command="" if anonymous else self.command,
            kind=payload.kind,
            data=payload.model_dump(mode="json"),
            actor=None if anonymous else self.seat,
            cause_id=cause or self._first_event_id(),
            who=who,
            text=text,
            detail=detail,
            by=by,
            notes=list(notes),
            quiet=quiet,
            is_private=audience.is_private,
            diffs=self.diffs,
            undo=Undo.MC if anonymous else undo,
        )
        if self._joined_entry:
            self._joined_entry.include(event)
        _store(event, audience, [*about, *self._mentioned])
        self.events.append(event)
        self._mentioned = []
        self.diffs = []
        self.event_id = new_id()
        while self._afterwards:
            self._afterwards.pop(0)()
        return event

    def _first_event_id(self) -> str | None:
        return self.events[0].id if self.events else None

    def audience(self, to: Iterable[str] | Audience, cause: str | None) -> Audience:
        """What is said to follow from a private event is private to the same seats."""
        if isinstance(to, Audience):
            return to
        if seat_ids := list(to):
            return only(seat_ids)
        if cause and (private_cause := Event.objects.filter(id=cause, is_private=True).only("is_private").first()):
            return private_cause.audience
        return EVERYONE

    @contextmanager
    def as_one_entry(self, undo: Undo, worked_out_from: str = "") -> Iterator[None]:
        """The block's first event stands for them all. Each keeps its own audience, and its place in a history."""
        self._joined_entry = JoinedEntry(undo, worked_out_from)
        try:
            yield
        finally:
            self._joined_entry = None

    def afterwards(self, action: Callable[[], object]) -> None:
        """For an action with an event of its own, which must wait until the one being made is logged."""
        self._afterwards.append(action)

    @contextmanager
    def noting(self) -> Iterator[list[Diff]]:
        """Collects what the block changes, for taking back later."""
        noted: list[Diff] = []
        start = len(self.diffs)
        yield noted
        noted += self.diffs[start:]

    def fold_into(self, event: Event, text: str = "") -> None:
        """Extends an event that changed the same single field, in place of logging another."""
        latest = self.diffs.pop()
        event.diffs[0] |= {"after": latest["after"], "shows": latest["shows"] or event.diffs[0]["shows"]}
        event.revision = self.next_revision()
        event.command = self.command
        event.text = text or event.text
        event.save(update_fields=["diffs", "revision", "command", "text"])
        self.events.append(event)

    def next_revision(self) -> int:
        self.table.revision += 1
        return self.table.revision


def _store(event: Event, audience: Audience, about: Iterable[str]) -> None:
    event.save(force_insert=True)
    event.audience = audience
    Recipient.objects.bulk_create(Recipient(event=event, seat_id=seat_id) for seat_id in sorted(audience.seat_ids))
    changed = [row_id for diff in event.diffs for row_id in diff["part_of"]]
    row_ids = dict.fromkeys([*about, *changed])
    Mention.objects.bulk_create(Mention(event=event, row_id=row_id) for row_id in row_ids if row_id)


@contextmanager
def recording(seat: Seat, command: str = "") -> Iterator[Change]:
    """For a seat that was read, with its table locked, in the current transaction."""
    change = Change(seat, command)
    yield change
    if change.diffs:
        raise RuntimeError(f"Rows were changed but not logged: {[diff['model'] for diff in change.diffs]}")
    if change.events:
        change.table.save(update_fields=["revision"])
        outbox.queue_posts(change.table, change.events)
        transaction.on_commit(partial(room_cache.hand_over, seat.table_id, change.events))
        transaction.on_commit(lambda: announcements.announce(seat.table_id), robust=True)


@contextmanager
def acting(seat: Seat) -> Iterator[Change]:
    """Opens the transaction too, for callers other than command views."""
    with transaction.atomic():
        seat.table = Table.objects.select_for_update().get(id=seat.table_id)
        with recording(seat) as change:
            yield change
