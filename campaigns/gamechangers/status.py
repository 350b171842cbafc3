"""Reading where a table's gamechanger stands."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.functional import cached_property

from campaigns.gamechangers.wording import description_of, title_of
from campaigns.models import BallotComment, Gamechanger, Participant, Question, Seat, Table, Vote
from moves.rules.errors import Refused
from moves.rules.unlocking import Lock, read_lock
from moves.rules.words import counted, listed, possessive


@dataclass
class UnlockStatus:
    """It reads each thing once, so ask for a new one after any write."""

    gamechanger: Gamechanger
    # Everyone at the table now.
    seats: list[Seat]

    @cached_property
    def players(self) -> dict[str, Seat]:
        return {seat.id: seat for seat in self.seats if not seat.is_mc}

    @property
    def _is_stored(self) -> bool:
        return bool(self.gamechanger.id)

    @property
    def is_under_way(self) -> bool:
        """Whether anything has been chosen, or a key turned."""
        return bool(self.gamechanger.choice or self.gamechanger.rule_key or self.key_seat_ids)

    # Ballots

    @property
    def open_ballots(self) -> list[Question]:
        """Once it has opened for anyone, there is nothing left to vote on."""
        if self.has_opened:
            return []
        return [question for question in Question if question in self.gamechanger.ballots]

    @cached_property
    def _votes(self) -> list[Vote]:
        return list(self.gamechanger.votes.exclude(option_key="")) if self._is_stored else []

    def votes_on(self, question: Question) -> dict[Seat, str]:
        """The option that each seat voted for. The vote of someone who has left no longer counts."""
        by_seat_id = {vote.seat_id: vote.option_key for vote in self._votes if vote.question == question}
        return {seat: by_seat_id[seat.id] for seat in self.seats if seat.id in by_seat_id}

    def yet_to_vote_on(self, question: Question) -> list[Seat]:
        votes = self.votes_on(question)
        return [player for player in self.players.values() if player not in votes]

    def has_yet_to_vote(self, seat: Seat) -> bool:
        return any(seat in self.yet_to_vote_on(question) for question in self.open_ballots)

    @cached_property
    def _comments(self) -> list[BallotComment]:
        return list(self.gamechanger.comments.exclude(text="")) if self._is_stored else []

    def comments_on(self, question: Question) -> dict[Seat, str]:
        by_seat_id = {comment.seat_id: comment.text for comment in self._comments if comment.question == question}
        return {seat: by_seat_id[seat.id] for seat in self.seats if seat.id in by_seat_id}

    # The lock

    @cached_property
    def key_seat_ids(self) -> set[str]:
        """Whose keys are in the lock, even if they have since left the table."""
        if not self._is_stored:
            return set()
        return set(self.gamechanger.keys.filter(is_turned=True).values_list("seat_id", flat=True))

    @property
    def key_holders(self) -> list[Seat]:
        return [player for player in self.players.values() if player.id in self.key_seat_ids]

    @cached_property
    def _participants(self) -> list[Participant]:
        return list(self.gamechanger.participants.all()) if self._is_stored else []

    @property
    def excused_ids(self) -> set[str]:
        return {each.seat_id for each in self._participants if each.is_excused}

    @cached_property
    def lock(self) -> Lock | None:
        """None until the MC has chosen both the gamechanger and its rule."""
        return self._lock_with(self.key_seat_ids)

    def _lock_with(self, key_seat_ids: set[str]) -> Lock | None:
        gamechanger = self.gamechanger
        if not (gamechanger.rule and gamechanger.choice):
            return None
        return read_lock(
            gamechanger.rule, self.players, key_seat_ids, self.excused_ids, deed_done=gamechanger.deed_done
        )

    def is_open_for(self, seat_id: str | None) -> bool:
        if self.gamechanger.unlocked:
            return True
        return self.lock is not None and seat_id in self.lock.opens_for

    @property
    def has_opened(self) -> bool:
        """For anyone. Nobody's leaving locks it again."""
        if self.gamechanger.unlocked:
            return True
        if not self.gamechanger.unlocks_for_each_alone or self.lock is None:
            return False
        leaver_ids = {each.seat_id for each in self._participants if each.left_after_unlocking}
        return bool(self.lock.opens_for or leaver_ids & self.key_seat_ids)

    @property
    def mc_may_open_for_all(self) -> bool:
        if self.gamechanger.unlocked or self.lock is None:
            return False
        return self.lock.opens or self.has_opened

    # Once it has unlocked

    @property
    def volunteers(self) -> list[Seat]:
        """The players who have offered to be the MC."""
        seat_ids = {each.seat_id for each in self._participants if each.volunteers_as_mc}
        return [player for player in self.players.values() if player.id in seat_ids]

    def has_told_epilogues(self, seat_id: str | None) -> bool:
        return any(each.has_told_epilogues for each in self._participants if each.seat_id == seat_id)

    @property
    def narrator(self) -> Seat | None:
        """Whose turn it is to tell their epilogues."""
        return next((player for player in self.players.values() if not self.has_told_epilogues(player.id)), None)

    # In words

    @property
    def summary(self) -> str:
        if self.gamechanger.unlocked:
            return "Unlocked for everyone"
        if self.lock is None:
            return f"The MC has yet to choose {_what_is_undecided(self.gamechanger)}"
        if not self.gamechanger.unlocks_for_each_alone:
            needs = _what_it_needs(self.lock)
            return f"Needs {needs}" if needs else "Ready, at the MC’s word"
        if self.key_holders:
            return f"Unlocked for {listed(seat.name for seat in self.key_holders)}"
        if self.has_opened:
            return "Unlocked for a player who has left"
        return "Each key opens it for one player"

    def why_no_key(self, seat_id: str | None) -> str:
        """Empty if this seat can turn a key now."""
        if seat_id not in self.players:
            return "A key belongs to a player, and this character has none."
        if seat_id in self.key_seat_ids:
            name = self.players[seat_id].name
            return f"{possessive(name)} key is already in the lock: a player has one, however many characters they run."
        if self.gamechanger.unlocked:
            return "The table has already unlocked this gamechanger. Wait until the MC moves on to the next."
        return ""

    def what_a_key_does(self, seat_id: str | None) -> str:
        """Refuses if this seat can't turn one."""
        if reason := self.why_no_key(seat_id):
            raise Refused(reason)
        assert seat_id is not None
        lock = self._lock_with(self.key_seat_ids | {seat_id})
        if lock is None:
            return "Your key will wait in the lock. It counts once the MC has chosen the gamechanger and its rule."
        title = title_of(self.gamechanger)
        if lock.opens or lock.opens_for:
            whom = "everyone" if lock.opens else "you alone"
            return f"This unlocks {title} at once, for {whom}. {description_of(self.gamechanger)}"
        return f"Your key goes in the lock of {title}, which will then still need {_what_it_needs(lock)}."


def unlock_status(table: Table, seats: Iterable[Seat] | None = None) -> UnlockStatus:
    """Until something is done about one, the gamechanger is an unsaved blank."""
    gamechanger = table.gamechangers.filter(is_past=False).first() or Gamechanger(table=table, id="")
    if seats is None:
        seats = table.seats.filter(removed=False)
    return UnlockStatus(gamechanger, list(seats))


def _what_is_undecided(gamechanger: Gamechanger) -> str:
    undecided = []
    if not gamechanger.choice:
        undecided.append("it")
    if not gamechanger.rule_key:
        undecided.append("its rule")
    return listed(undecided)


def _what_it_needs(lock: Lock) -> str:
    needs = []
    if missing_keys := lock.keys_needed - lock.keys_in:
        needs.append(counted(missing_keys, "more key" if lock.keys_in else "key"))
    if lock.awaits_deed:
        needs.append("the deed")
    return listed(needs)
