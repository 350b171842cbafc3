"""The dialog that lists the latest entries, for starring one. It is one control, so no entry carries a button."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import Truncator

from apocalypse.chronicle.entries import read_entries
from apocalypse.chronicle.moments import tell
from apocalypse.chronicle.names import RecapNames
from apocalypse.chronicle.periods import Timeline
from campaigns.models import Event, Table

PAGE_LENGTH = 12
LABEL_LENGTH = 140


@dataclass(frozen=True)
class Candidate:
    text: str
    is_starred: bool
    url: str


@dataclass(frozen=True)
class StarDialog:
    # Newest first.
    candidates: list[Candidate]
    # Empty at the start of the log.
    earlier_url: str


def present_star_dialog(table: Table, before: int | None) -> StarDialog:
    events = Timeline(table).events.filter(quiet=False, position__lt=before or table.revision + 1)
    # One more than a page tells whether there are earlier ones.
    ids = list(events.order_by("-position").values_list("id", flat=True)[: PAGE_LENGTH + 1])
    names = RecapNames(table)
    entries = read_entries(Event.objects.filter(id__in=ids[:PAGE_LENGTH]).order_by(), names)
    candidates = [
        Candidate(
            text=Truncator(f"{line.lead} {line.text}".strip()).chars(LABEL_LENGTH),
            is_starred=entry.event.starred,
            url=reverse("star", args=[table.id, entry.event.id]),
        )
        for entry in reversed(entries)
        if (line := tell(entry, names))
    ]
    earlier_url = ""
    if len(ids) > PAGE_LENGTH:
        earlier_url = reverse("ask-star", args=[table.id], query={"before": entries[0].event.position})
    return StarDialog(candidates, earlier_url)
