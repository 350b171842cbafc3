"""The words of the log's entries, as both the index and the results read them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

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


def texts_of(event_ids: Collection[str], names: Names | None = None) -> list[EntryText]:
    """Only what is drawn for everyone who sees the event, and never its diffs. Newest first.

    Without `names`, each @name is as it was typed, which no rename can outdate.
    """
    events = Event.objects.filter(IS_IN_THE_LOG, id__in=event_ids).order_by("-position")
    # Not whole rows, which would take several times as long for a long log.
    rows = events.values(
        *("id", "position", "kind", "who", "by", "text", "detail", "notes", "data__is_markdown"),
        *("roll__target_name", "roll__how", "roll__line"),
    )
    picks = _picks_by_card(event_ids)
    subjects = subject_ids(_with_payloads([row["id"] for row in rows if row["kind"] in KINDS_WITH_A_SUBJECT]))
    recipients = _recipient_names([row["id"] for row in rows if row["kind"] == Whispered.kind])
    named = _named_by_entry(event_ids)
    if names:
        names.read_ahead(named)
    texts = []
    for row in rows:
        roll_line = row["roll__line"] or ""
        if names and row["id"] in named:
            row["text"] = names.plain(row["id"], row["text"])
            roll_line = names.words(row["id"], roll_line, plain_line)
        else:
            roll_line = plain_line(roll_line)
        signature = f"{row['who']} ({row['by']})" if row["by"] else row["who"]
        said = Passage("", row["text"], is_markdown=bool(row["data__is_markdown"]))
        if row["kind"] == MessageSent.kind:
            title, passages = signature, [said]
        elif row["kind"] == Whispered.kind:
            title, passages = f"{signature} whispers to {recipients[row['id']]}", [said]
        else:
            title, passages = f"{row['who']} {row['text']}".strip(), []
        if row["roll__target_name"]:
            title += f" → {row['roll__target_name']}"
        lines = [roll_line, row["roll__how"], row["detail"], *row["notes"]]
        passages += picks[row["id"]] + [Passage("", line) for line in lines if line]
        texts.append(EntryText(row["position"], title, passages, subjects.get(row["id"], ""), named.get(row["id"], [])))
    return texts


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
