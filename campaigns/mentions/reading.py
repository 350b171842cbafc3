"""From stored words to today's names. Whatever is hidden or deleted reads as it was typed."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from campaigns.mentions.at_signs import marker_for
from campaigns.mentions.directory import Nameable, known_among
from campaigns.models import Naming, Table
from campaigns.text_direction import isolate

IDS_IN_A_QUERY = 500


@dataclass(frozen=True)
class Marked:
    """A text with a numbered marker in place of each name."""

    text: str
    marker: str
    named: list[Nameable]

    def with_names(self, drawn: str, draw: Callable[[Nameable], str]) -> str:
        if not self.named:
            return drawn
        return re.sub(rf"@{self.marker}(\d+)x", lambda found: draw(self.named[int(found[1])]), drawn)


class Names:
    """Keeps what it reads, so make one for a page or a download. A text with no @ costs no query."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._namings: dict[str, list[Naming]] = {}
        # By id. None for what is hidden or deleted.
        self._known: dict[str, Nameable | None] = {}
        self._named_ids: set[str] = set()

    def read_ahead(self, event_ids: Iterable[str]) -> None:
        """Saves a query for each of these entries."""
        unread = [event_id for event_id in event_ids if event_id not in self._namings]
        self._namings.update((event_id, []) for event_id in unread)
        for start in range(0, len(unread), IDS_IN_A_QUERY):
            for naming in Naming.objects.filter(event_id__in=unread[start : start + IDS_IN_A_QUERY]).order_by():
                self._namings[naming.event_id].append(naming)
                self._named_ids.add(naming.row_id)

    def plain(self, event_id: str, text: str, write: Callable[[str], str] = str) -> str:
        """The same text, with today's names. `write` can escape each of them."""
        return self._replace(event_id, text, lambda named: f"@{write(named.name)}")

    def words(self, event_id: str, text: str, unformat: Callable[[str], str]) -> str:
        """Without the text's formatting. Marks that are part of a name, as in "*Star*", stay."""
        marked = self._marked(event_id, text)
        return marked.with_names(unformat(marked.text), lambda named: f"@{named.name}")

    def html(self, event_id: str, text: str, render: Callable[[str], str], *, links: bool = True) -> SafeString:
        """`render` must return safe HTML. It sees a marker for each name, so a name is never read as Markdown."""
        marked = self._marked(event_id, text)
        html = render(marked.text)
        if not marked.named:
            return SafeString(html)
        # Odd pieces are links and tags, where no other link may go.
        pieces = re.split(r"(<a\b.*?</a>|<[^>]*>)", html, flags=re.DOTALL)
        for index, piece in enumerate(pieces):
            draw = _link if links and index % 2 == 0 else _words
            pieces[index] = marked.with_names(piece, draw)
        return SafeString("".join(pieces))

    def _find(self, row_id: str) -> Nameable | None:
        """Reads all that have been named so far at once."""
        if row_id not in self._known:
            unread = self._named_ids - self._known.keys()
            self._known.update(dict.fromkeys(unread))
            self._known.update(known_among(self.table, unread))
        return self._known[row_id]

    def _marked(self, event_id: str, text: str) -> Marked:
        marker = marker_for(text)
        named: list[Nameable] = []

        def mark(each: Nameable) -> str:
            named.append(each)
            return f"@{marker}{len(named) - 1}x"

        return Marked(self._replace(event_id, text, mark), marker, named)

    def _replace(self, event_id: str, text: str, write: Callable[[Nameable], str]) -> str:
        if "@" not in text:
            return text
        self.read_ahead([event_id])
        spots = [
            (int(start), typed, naming.row_id)
            for naming in self._namings[event_id]
            for start, typed in naming.typed.items()
            if start.isdecimal() and len(start) < 10
        ]
        pieces, done = [], 0
        for start, typed, row_id in sorted(spots):
            if start >= done and text.startswith(typed, start) and (named := self._find(row_id)):
                pieces += [text[done:start], write(named)]
                done = start + len(typed)
        return "".join(pieces) + text[done:]


def _link(named: Nameable) -> str:
    return format_html('<a class="mention" href="{}">@{}</a>', named.url, isolate(named.name))


def _words(named: Nameable) -> str:
    return escape(f"@{isolate(named.name)}")
