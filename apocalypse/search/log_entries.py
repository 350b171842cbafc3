"""The words of the log's entries, as both the index and the results read them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q

from apocalypse.log_page.subjects import KINDS_WITH_A_SUBJECT, subject_ids
from apocalypse.search.findable import Passage
from campaigns.markdown.one_line import plain_line
from campaigns.mentions.reading import Names
from campaigns.messages.events import MessageSent, Whispered
from campaigns.models import Event, Naming
from sheets.models import Pick

# An entry's parts are quiet, and yet drawn in it. Each has an audience of its own, so each is searched by itself.
IS_IN_THE_LOG = Q(quiet=False) | Q(is_part=True)


@dataclass(frozen=True)
class EntryText:
    position: int
    title: str
    passages: list[Passage]
    # The id of what it is about, if its words leave that unnamed.
    subject_id: str
    # The ids of those that it names with an @.
    named_ids: list[str]

    @property
    def text(self) -> str:
        return "\n".join([self.title, *(passage.text for passage in self.passages)])


class EntryRow(NamedTuple):
    """The columns that an entry's words come from. Whole rows would take several times as long for a long log."""

    id: str
    position: int
    kind: str
    who: str
    by: str
    text: str
    detail: str
    notes: list[str]
    is_markdown: bool | None
    # These are None unless it is a roll's card.
    target_name: str | None
    how: str | None
    line: str | None


def texts_of(event_ids: Collection[str], names: Names | None = None) -> list[EntryText]:
    """Only what is drawn for everyone who sees the event, and never its diffs. Newest first.

    Without `names`, each @name is as it was typed, which no rename can outdate.
    """
    rows = _read_rows(event_ids)
    picks = _picks_by_card(event_ids)
    subjects = subject_ids(_with_payloads([row.id for row in rows if row.kind in KINDS_WITH_A_SUBJECT]))
    recipients = _recipient_names([row.id for row in rows if row.kind == Whispered.kind])
    named = _named_by_entry(event_ids)
    if names:
        names.read_ahead(named)

    texts = []
    for stored in rows:
        row = _as_read(stored, names if stored.id in named else None)
        texts.append(
            EntryText(
                position=row.position,
                title=_title(row, recipients),
                passages=_passages(row, picks[row.id]),
                subject_id=subjects.get(row.id, ""),
                named_ids=named.get(row.id, []),
            )
        )
    return texts


def _read_rows(event_ids: Collection[str]) -> list[EntryRow]:
    events = Event.objects.filter(IS_IN_THE_LOG, id__in=event_ids).order_by("-position")
    of_the_event = ["id", "position", "kind", "who", "by", "text", "detail", "notes", "data__is_markdown"]
    of_its_roll = ["roll__target_name", "roll__how", "roll__line"]
    return [EntryRow._make(values) for values in events.values_list(*of_the_event, *of_its_roll)]


def _as_read(row: EntryRow, names: Names | None) -> EntryRow:
    """With its roll's line unformatted and, given `names`, with today's @names."""
    line = row.line or ""
    if names is None:
        return row._replace(line=plain_line(line))
    return row._replace(text=names.plain(row.id, row.text), line=names.words(row.id, line, plain_line))


def _title(row: EntryRow, recipients: dict[str, str]) -> str:
    signature = f"{row.who} ({row.by})" if row.by else row.who
    if row.kind == MessageSent.kind:
        return signature
    if row.kind == Whispered.kind:
        return f"{signature} whispers to {recipients[row.id]}"
    sentence = f"{row.who} {row.text}".strip()
    return f"{sentence} → {row.target_name}" if row.target_name else sentence


def _passages(row: EntryRow, picks: list[Passage]) -> list[Passage]:
    passages = []
    if row.kind in (MessageSent.kind, Whispered.kind):
        passages.append(Passage("", row.text, is_markdown=bool(row.is_markdown)))
    passages += picks
    lines = [row.line, row.how, row.detail, *row.notes]
    passages += [Passage("", line) for line in lines if line]
    return passages


def _named_by_entry(event_ids: Collection[str]) -> dict[str, list[str]]:
    named = defaultdict(list)
    for event_id, row_id in Naming.objects.filter(event_id__in=event_ids).order_by().values_list("event_id", "row_id"):
        named[event_id].append(row_id)
    return named


def _with_payloads(event_ids: list[str]) -> list[Event]:
    return list(Event.objects.filter(id__in=event_ids).only("kind", "data").order_by())


def _recipient_names(whisper_ids: list[str]) -> dict[str, str]:
    whispers = {event.id: event.payload for event in _with_payloads(whisper_ids)}
    return {event_id: each.recipient_name for event_id, each in whispers.items() if isinstance(each, Whispered)}


def _picks_by_card(event_ids: Collection[str]) -> dict[str, list[Passage]]:
    # A pick made under an earlier result stays on the card only if it was answered.
    shown = Pick.objects.filter(roll_id__in=event_ids).exclude(outdated=True, answer="")
    picks = defaultdict(list)
    for card_id, text, answer in shown.values_list("roll_id", "text", "answer"):
        picks[card_id].append(Passage("", f"{text} — {answer}" if answer.strip() else text))
    return picks
