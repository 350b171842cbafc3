"""When the things that the table waits for began."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Min, OuterRef, Subquery

from campaigns.events.changes import POSITIONS_IN_A_REVISION
from campaigns.events.undoing.reading import changed
from campaigns.gamechangers.events import GamechangerChanged, Unlocked
from campaigns.models import Event, Gamechanger, Mention, Table
from sheets.models import Prompt, Roll
from sheets.prompts.order import waits_behind


class WaitStarts:
    """Reads each thing once. Its snapshot replaces it after any change to a prompt or a ballot."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._times: dict[str, datetime | None] = {}
        self._answers: list[tuple[Prompt, datetime]] | None = None
        self._gamechanger_steps: list[Event] | None = None

    def times_of(self, ids: Iterable[str]) -> dict[str, datetime]:
        """When each event happened, or each other row was made. Two queries at most, for any number."""
        wanted = set(ids)
        if unread := wanted - self._times.keys():
            self._times.update(self._table.events.filter(id__in=unread).order_by().values_list("id", "at"))
        if unread := wanted - self._times.keys():
            mentions = Mention.objects.filter(row_id__in=unread).order_by()
            self._times.update(dict.fromkeys(unread))
            # By id, which the index holds, so that none of a row's later events is read.
            firsts = mentions.values("row_id").annotate(first=Min("id")).values("first")
            self._times.update(Mention.objects.filter(id__in=firsts).values_list("row_id", "event__at"))
        return {each: at for each in wanted if (at := self._times[each])}

    def harm_landed(self, roll: Roll) -> datetime | None:
        """Not kept, since this object outlasts changes to a card."""
        if not (roll.harm_dealt or roll.harm_returned):
            return None
        about_it = Mention.objects.filter(row_id=roll.id).values("event_id")
        steps = Event.objects.filter(id__in=about_it, undone_by="").order_by()
        blows = [step for step in steps if roll.id in changed(step, Roll, {"harm_dealt", "harm_returned"})]
        return min((blow.at for blow in blows), default=None)

    def turn_came(self, prompt: Prompt, unanswered: list[Prompt]) -> datetime | None:
        """When the last of the questions ahead of it was answered."""
        if not prompt.phase:
            return None
        if self._answers is None:
            self._answers = self._read_answers(unanswered)
        return max((at for answered, at in self._answers if waits_behind(prompt, answered)), default=None)

    def _read_answers(self, unanswered: list[Prompt]) -> list[tuple[Prompt, datetime]]:
        asked_with_them = min(prompt.position for prompt in unanswered) - POSITIONS_IN_A_REVISION
        answered = Prompt.objects.filter(character__table=self._table, done=True, position__gt=asked_with_them)
        latest = Mention.objects.filter(row_id=OuterRef("id")).order_by("-id").values("event__at")[:1]
        answers = answered.exclude(phase="").annotate(at=Subquery(latest)).filter(at__isnull=False)
        return [(answer, answer.at) for answer in answers]

    def gamechanger_steps(self, gamechanger: Gamechanger) -> list[Event]:
        """Those that still stand, newest first."""
        if self._gamechanger_steps is None:
            about_it = Mention.objects.filter(row_id=gamechanger.id).values("event_id")
            steps = Event.objects.filter(id__in=about_it, undone_by="").of_kind(GamechangerChanged, Unlocked)
            self._gamechanger_steps = list(steps.order_by("-position"))
        return self._gamechanger_steps
