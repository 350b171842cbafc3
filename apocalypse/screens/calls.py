"""The times that each player's character was named, as a snapshot keeps them."""

from apocalypse.screens.awaited.mentions import UnansweredCalls
from campaigns.live.watches import ANY, EXISTS, ChangedFields, Watches, check_watches
from campaigns.mentions import queries
from campaigns.models import Event, Naming, Seat, Table

OUTDATES_UNANSWERED: Watches = {"event": {ANY}, "session": {EXISTS, "latest_turn"}}
check_watches("unanswered calls", OUTDATES_UNANSWERED)


class Calls:
    """It follows the events itself, so that a message makes it read again only for the seats that were named."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._by_seat_id: dict[str, list[Naming]] = {}
        self.unanswered = UnansweredCalls(table)

    def to(self, seat: Seat) -> list[Naming]:
        if seat.id not in self._by_seat_id:
            self._by_seat_id[seat.id] = queries.calls_to(seat)
        return self._by_seat_id[seat.id]

    def refresh_after(self, events: list[Event], changed: ChangedFields) -> None:
        seat_ids = queries.seats_with_changed_calls(events)
        for seat_id in seat_ids:
            self._by_seat_id.pop(seat_id, None)
        if seat_ids or changed.match_anywhere(OUTDATES_UNANSWERED):
            self.unanswered = UnansweredCalls(self._table)
        else:
            self.unanswered.refresh_after(events)
