"""Which events belong to a session, and which to the time between two."""

from dataclasses import dataclass, field

from django.db.models import Exists, Max, OuterRef, Q
from django.utils.functional import cached_property

from campaigns import visibility
from campaigns.events.undoing.reading import made
from campaigns.models import Event, EventQuerySet, Mention, Session, Table
from campaigns.sessions.events import SessionEnded
from sheets.hx.events import HxChanged
from sheets.improvements.events import XpChanged
from sheets.models import Prompt
from sheets.rolls.events import CardChanged, MoveMade, OptionPicked

ANSWERING_KINDS = (MoveMade, CardChanged, HxChanged, XpChanged)


@dataclass(frozen=True)
class Period:
    """A run of the log, from one position to another, and the exceptions to it."""

    first: int
    last: int
    # Ids of the closing answers that came after the run and belong to it, and of those in it that belong earlier.
    late_answers: frozenset[str] = frozenset()
    answers_to_earlier: frozenset[str] = frozenset()

    def among(self, events: EventQuerySet) -> EventQuerySet:
        if not self.late_answers:
            return events.filter(position__range=(self.first, self.last)).exclude(id__in=self.answers_to_earlier)
        late = Event.objects.filter(id__in=self.late_answers).aggregate(last=Max("position"))
        # One range, or SQLite reads the whole log. No subquery, or PostgreSQL may repeat it for every row until it
        # has statistics, as after an import.
        span = events.filter(position__range=(self.first, max(self.last, late["last"] or 0)))
        own = span.filter(Q(position__lte=self.last) | Q(id__in=self.late_answers))
        return own.exclude(id__in=self.answers_to_earlier)


@dataclass
class Timeline:
    """A table's sessions. It holds only events that everyone saw and that still stand, since a recap is read aloud."""

    table: Table
    _ends: dict[str, Event | None] = field(default_factory=dict)
    _closing_answers: dict[str, frozenset[str]] = field(default_factory=dict)

    @cached_property
    def sessions(self) -> list[Session]:
        return list(self.table.sessions.all())

    @cached_property
    def events(self) -> EventQuerySet:
        return visibility.events_for(None, self.table).filter(undone_by="")

    def events_in(self, period: Period) -> EventQuerySet:
        """In no order."""
        return period.among(self.events).order_by()

    def during(self, session: Session) -> Period:
        earlier = self.before(session)
        return Period(
            first=session.first_revision,
            last=self.last_position_of(session),
            late_answers=self.closing_answers(session),
            answers_to_earlier=self.closing_answers(earlier) if earlier else frozenset(),
        )

    def between(self, session: Session | None) -> Period:
        """From the end of the session to the start of the next. With no session, all that came before the first."""
        return Period(
            first=self.last_position_of(session) + 1 if session else 0,
            last=self._last_position_before(self.after(session)),
            answers_to_earlier=self.closing_answers(session) if session else frozenset(),
        )

    def before(self, session: Session) -> Session | None:
        return next((each for each in reversed(self.sessions) if each.number < session.number), None)

    def after(self, session: Session | None) -> Session | None:
        return next((each for each in self.sessions if session is None or each.number > session.number), None)

    def last_position_of(self, session: Session) -> int:
        latest = self._last_position_before(self.after(session))
        end = self._end_of(session)
        # An end that was undone and redone keeps its position, but the session went on until its revision.
        return min(end.revision, latest) if end else latest

    def _last_position_before(self, session: Session | None) -> int:
        return session.first_revision - 1 if session else self.table.revision

    def _end_of(self, session: Session) -> Event | None:
        if session.id not in self._ends:
            self._ends[session.id] = self._find_end(session) if session.ended else None
        return self._ends[session.id]

    def _find_end(self, session: Session) -> Event | None:
        """The event that ended it. In format 1, some don't name their session."""
        ends = self.events.of_kind(SessionEnded)
        # Trying one position first spares reading through the session. The oldest have no `latest_turn`.
        likely = ends.filter(position=session.latest_turn + 1).first()
        span = (session.first_revision, self._last_position_before(self.after(session)))
        return likely or ends.filter(position__range=span).last()

    def closing_answers(self, session: Session) -> frozenset[str]:
        """Ids of the events that answer the session's closing questions, which stay open until the next one ends."""
        if session.id not in self._closing_answers:
            self._closing_answers[session.id] = self._find_closing_answers(session)
        return self._closing_answers[session.id]

    def _find_closing_answers(self, session: Session) -> frozenset[str]:
        end = self._end_of(session)
        questions = [prompt["id"] for prompt in made(end, Prompt)] if end else []
        if not (end and questions):
            return frozenset()
        following = self.after(session)
        last = self.last_position_of(following) if following else self.table.revision
        later = self.events.filter(position__range=(end.position + 1, last))
        names_a_question = Exists(Mention.objects.filter(event=OuterRef("pk"), row_id__in=questions))
        found = set()
        for answer in later.of_kind(*ANSWERING_KINDS).filter(names_a_question).only("kind", "cause_id"):
            # A bare roll answers by being turned into the move.
            found.add(answer.cause_id if answer.is_a(CardChanged) and answer.cause_id else answer.id)
        return frozenset(found | self._following_from(found))

    def _following_from(self, causes: set[str]) -> set[str]:
        """Hold is left out, since spending it is play of its own."""
        found: set[str] = set()
        while causes:
            following = Event.objects.filter(cause_id__in=causes, undone_by="").not_of_kind(OptionPicked).order_by()
            causes = set(visibility.visible_to(None, following).values_list("id", flat=True)) - found
            found |= causes
        return found
