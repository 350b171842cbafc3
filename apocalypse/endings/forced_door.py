"""The Forced Door: play goes on here, at a linked new table, or not at all."""

from apocalypse.endings import crossing
from campaigns.events.changes import Change, acting
from campaigns.gamechangers.events import GamechangerChanged
from campaigns.gamechangers.unlocking import require_unlocked
from campaigns.markdown import plain_words
from campaigns.models import Seat, Undo, Zone
from campaigns.seats.actions import join_table, start_table
from campaigns.tables import closing
from moves.rulebook import edition_keys
from moves.rules.errors import Refused


def force_the_door(change: Change, way: str, *, converting: bool = False) -> None:
    """`way` is "here", "close", or the edition that a new table is to play.

    Characters always cross within one edition, and into another only when `converting`.
    """
    if way == "here":
        stay(change)
    elif way == "close":
        play_another_game(change)
    elif way in edition_keys():
        move_to_a_new_table(change, way, converting)
    else:
        raise Refused("Say how play goes on: here, at a new table, or in another game.")


def seat_beyond(seat: Seat) -> Seat | None:
    """The same person's seat at the table beyond the door, while they have one."""
    if seat.successor is None or seat.successor.removed:
        return None
    return seat.successor


def _record_outcome(change: Change) -> tuple[str, str]:
    """Logs nothing. Returns the other world's name and description."""
    gamechanger = require_unlocked(change, "door").gamechanger
    groundwork = gamechanger.groundwork
    if gamechanger.outcome:
        raise Refused("The door has already been forced.")
    if not groundwork.has_a_world:
        raise Refused("First name the other world, and decide the maelstrom’s part in it.")
    about = f"{groundwork.about.strip()}\nThe maelstrom is {groundwork.maelstrom}.".strip()
    change.update(gamechanger, outcome=f"The characters crossed into {groundwork.world}. {about}")
    return groundwork.world, about


def stay(change: Change) -> None:
    world, about = _record_outcome(change)
    change.create(Zone(table=change.table, name=world, description=about, revealed=True))
    change.log(GamechangerChanged(), world, "is in play", detail=plain_words(about), undo=Undo.MC)


def play_another_game(change: Change) -> None:
    _record_outcome(change)
    closing.close_campaign(change)


def move_to_a_new_table(change: Change, edition: str, converting: bool) -> None:
    world, about = _record_outcome(change)
    mc = start_table(world, edition, change.seat.name, change.table.time_zone)
    new_seats = {change.seat: mc}
    for seat in change.table.seats.filter(removed=False):
        if not seat.is_mc:
            new_seats[seat] = join_table(mc.table, seat.name)
    with acting(mc) as at_new_table:
        at_new_table.update(at_new_table.table, predecessor_id=change.table.id)
        at_new_table.create(Zone(table=at_new_table.table, name=world, description=about, revealed=True))
        crossing.bring_over(at_new_table, change.table, new_seats, converting=converting)
        at_new_table.log(
            GamechangerChanged(),
            "The characters",
            f"cross over from {change.table.name}",
            detail=plain_words(about),
            undo=Undo.NOBODY,
        )
    for seat, new_seat in new_seats.items():
        change.update(seat, successor_id=new_seat.id)
    closing.close_campaign(change)
