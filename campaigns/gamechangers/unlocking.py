"""Trying the lock, and what the MC can do about it."""

from campaigns.events.changes import Change
from campaigns.gamechangers.events import GamechangerChanged, Unlocked
from campaigns.gamechangers.status import UnlockStatus, unlock_status
from campaigns.gamechangers.wording import description_of, outcome_or_description, title_of
from campaigns.markdown import plain_words
from campaigns.models import Gamechanger, Groundwork, Participant, Seat, Table, Undo
from moves.rules.errors import Refused
from moves.rules.schema.gamechangers import Procedure
from moves.rules.words import listed


def require_gamechangers(table: Table) -> None:
    if not table.rules.gamechangers:
        raise Refused("Gamechangers aren’t in play at this table.")


def current_gamechanger(change: Change) -> Gamechanger:
    """Makes it if need be, outside the record, since a blank one is the same as none."""
    require_gamechangers(change.table)
    gamechanger = change.table.gamechangers.filter(is_past=False).first()
    if gamechanger is None:
        gamechanger = change.table.gamechangers.create(position=change.table.revision)
        Groundwork.objects.create(gamechanger=gamechanger)
    return gamechanger


def participant(gamechanger: Gamechanger, seat: Seat) -> Participant:
    found, _ = gamechanger.participants.get_or_create(seat=seat)
    return found


def require_unlocked(change: Change, procedure: Procedure) -> UnlockStatus:
    require_gamechangers(change.table)
    status = unlock_status(change.table)
    if status.gamechanger.procedure != procedure or not status.gamechanger.unlocked:
        raise Refused("That gamechanger hasn’t been unlocked for the whole table.")
    return status


def try_lock(change: Change, *, newly_counted: bool = False, only: Seat | None = None) -> None:
    """Call after anything that bears on the lock.

    Where each key opens it for one player, `newly_counted` announces them: `only` that one, or else all who have keys.
    While gamechangers are off nothing opens. A rule that is met by then waits for the MC's word.
    """
    if not change.table.rules.gamechangers:
        return
    status = unlock_status(change.table)
    gamechanger = status.gamechanger
    if gamechanger.unlocked or status.lock is None:
        return
    if status.lock.opens:
        _unlock(change, gamechanger)
    elif status.lock.opens_for and newly_counted:
        players = [only] if only else status.key_holders
        heading = f"Unlocked for {listed(player.name for player in players)}:"
        change.log(Unlocked(), heading, title_of(gamechanger), detail=description_of(gamechanger), undo=Undo.MC)


def give_the_word(change: Change) -> None:
    require_gamechangers(change.table)
    status = unlock_status(change.table)
    if not status.mc_may_open_for_all:
        raise Refused("The MC’s word opens it for the whole table only once its rule has been met by someone.")
    _unlock(change, status.gamechanger)


def mark_deed(change: Change, on: bool) -> None:
    if change.update(_still_locked(change), deed_done=on):
        text = "is done" if on else "isn’t done after all"
        change.log(GamechangerChanged(), "The deed", text, by=change.seat.name, undo=Undo.MC)
        try_lock(change)


def excuse(change: Change, seat: Seat, on: bool) -> None:
    gamechanger = _still_locked(change)
    if change.update(participant(gamechanger, seat), is_excused=on):
        text = "needs no key" if on else "needs a key after all"
        change.log(GamechangerChanged(), seat.name, text, by=change.seat.name, undo=Undo.MC)
        try_lock(change)


def keep_open_without(change: Change, leaver: Seat) -> None:
    """Logs nothing. Call before they leave."""
    status = unlock_status(change.table)
    if status.is_open_for(leaver.id) and not status.gamechanger.unlocked:
        change.update(participant(status.gamechanger, leaver), left_after_unlocking=True)


def open_horizons(change: Change) -> None:
    """For a zone that was chosen only after the unlock."""
    gamechanger = require_unlocked(change, "horizons").gamechanger
    if not gamechanger.outcome:
        _reveal_the_new_zone(change, gamechanger)
        detail = plain_words(gamechanger.outcome)
        change.log(GamechangerChanged(), gamechanger.name, "opens", detail=detail, undo=Undo.MC)


def _still_locked(change: Change) -> Gamechanger:
    gamechanger = current_gamechanger(change)
    if gamechanger.unlocked:
        raise Refused(f"{title_of(gamechanger)} has already unlocked. Only an undo locks it again.")
    return gamechanger


def _unlock(change: Change, gamechanger: Gamechanger) -> None:
    change.update(gamechanger, unlocked=True, ballots={})
    if gamechanger.procedure == "own":
        if custom := change.table.custom_gamechangers.filter(id=gamechanger.choice).first():
            change.update(gamechanger, outcome=custom.reveals)
    elif gamechanger.procedure == "horizons" and gamechanger.groundwork.zone:
        _reveal_the_new_zone(change, gamechanger)
    detail = outcome_or_description(gamechanger)
    change.log(Unlocked(), "Unlocked:", title_of(gamechanger), detail=detail, undo=Undo.MC)


def _reveal_the_new_zone(change: Change, gamechanger: Gamechanger) -> None:
    zone = gamechanger.groundwork.zone
    if zone is None:
        raise Refused("Choose the hard zone first. You can make one under Zones, on the dashboard.")
    barrier = gamechanger.groundwork.barrier.strip()
    cut_off = f"What cut it off: {barrier}" if barrier else ""
    description = "\n".join(filter(None, [zone.description, cut_off]))
    change.update(zone, revealed=True, description=description)
    change.update(gamechanger, outcome=f"{zone.title} comes into play. {cut_off}".strip())
