"""Reading where a table's gamechanger stands."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from campaigns import rows, visibility
from campaigns.models import Seat, Table, Turning
from moves.rules.schema.gamechangers import Gamechanger
from moves.rules.unlocking import Lock, read_lock
from moves.rules.words import counted, listed


def on_offer(table: Table) -> dict[str, Gamechanger]:
    """The five, and those of the MC's own that they have revealed."""
    own = {
        each.id: Gamechanger(key=each.id, name=each.title, text=each.description, then="own")
        for each in visibility.revealed(table, "twist")
    }
    return table.rules.gamechangers | own


def standing(table: Table, seats: Iterable[Seat] | None = None) -> "Standing":
    """Until something is done about one, the turning is an unsaved blank."""
    turning = rows.first(Turning, table=table, past=False) or Turning(table=table, id="")
    seated = table.seats.filter(removed=False) if seats is None else seats
    return Standing(turning, {seat.id: seat for seat in seated if not seat.is_mc})


@dataclass
class Standing:
    turning: Turning
    players: dict[str, Seat]

    def lock_with(self, *more_keys: str) -> Lock | None:
        turning = self.turning
        if not (turning.rule and turning.choice):
            return None
        return read_lock(
            turning.rule, self.players, [*turning.keys, *more_keys], turning.excused, deed_done=turning.deed_done
        )

    @cached_property
    def lock(self) -> Lock | None:
        return self.lock_with()

    @property
    def holders(self) -> list[Seat]:
        return [seat for id, seat in self.players.items() if id in self.turning.keys]

    def is_open_for(self, seat_id: str | None) -> bool:
        return self.turning.unlocked or (self.lock is not None and seat_id in self.lock.opens_for)

    @property
    def has_opened(self) -> bool:
        return self.turning.unlocked or bool(self.lock and self.lock.opens_for)

    @property
    def teller(self) -> Seat | None:
        """Whose turn it is to tell their epilogues."""
        return next((seat for id, seat in self.players.items() if id not in self.turning.told), None)

    @property
    def remains(self) -> str:
        lock, turning = self.lock, self.turning
        if turning.unlocked:
            return "Unlocked for everyone"
        if lock is None or turning.rule is None:
            missing = [what for what, made in (("it", turning.choice), ("its rule", turning.rule_key)) if not made]
            return f"The MC has yet to choose {listed(missing)}"
        if turning.rule.personal:
            return (
                f"Unlocked for {listed(seat.name for seat in self.holders)}"
                if self.holders
                else "Each key opens it for one player"
            )
        left = lock.keys_needed - lock.keys_in
        needs = [
            *([counted(left, "more key" if lock.keys_in else "key")] if left else []),
            *(["the deed"] * lock.awaits_deed),
        ]
        return f"Needs {listed(needs)}" if needs else "Ready, at the MC’s word"

    def what_a_key_does(self, seat: Seat) -> str:
        lock, name = self.lock_with(seat.id), self.turning.name
        if lock is None:
            return "Your key will wait in the lock. It counts once the MC has chosen the gamechanger and its rule."
        if lock.opens or lock.opens_for:
            return (
                f"This unlocks {name} at once, for {'everyone' if lock.opens else 'you alone'}. {self.turning.outline}"
            )
        left = lock.keys_needed - lock.keys_in
        needs = listed([*([counted(left, "more key")] if left else []), *(["the deed"] * lock.awaits_deed)])
        return f"Your key goes in the lock of {name}, which will then still need {needs}."
