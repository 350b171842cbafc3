"""Ties and debts, by their labels and by the names at their ends."""

from collections.abc import Iterable, Iterator

from django.utils.text import capfirst

from apocalypse.search.findable import Destination, Findable, Group
from campaigns.models import Seat
from sheets.models import Character
from sheets.ties.queries import Network
from sheets.ties.wording import tie_in_words


def findables(seat: Seat, characters: Iterable[Character]) -> Iterator[Findable]:
    for seen in Network(seat, seat.table, characters).ties:
        caption = str(capfirst(seen.noun if seen.is_known else f"{seen.noun}, secret"))
        web = Destination("web-focus", (seen.source.id,))
        yield Findable(Group.TIES, tie_in_words(seen, seat.table.rules), caption, [], web, seen.tie.id)
