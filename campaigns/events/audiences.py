"""Who an event is addressed to."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Audience:
    """Privacy is stated apart from the seats, so that an event whose seats are all gone is seen by nobody."""

    is_private: bool
    seat_ids: frozenset[str] = frozenset()

    @property
    def note(self) -> str:
        """Tells one of its seats who else can see the event. No private event has more than two."""
        if not self.is_private:
            return ""
        return "Between the two of you" if len(self.seat_ids) > 1 else "Only you see this"


EVERYONE = Audience(is_private=False)


def only(seat_ids: Iterable[str]) -> Audience:
    return Audience(is_private=True, seat_ids=frozenset(seat_ids))
