from django.core.exceptions import PermissionDenied
from django.db import transaction

from campaigns.events.changes import Change, acting, recording
from campaigns.gamechangers.unlocking import keep_open_without, try_lock
from campaigns.live import announcements
from campaigns.models import Note, Role, Seat, Table, Undo, Webhook, new_key
from campaigns.seats import access
from campaigns.seats.events import Joined, LinkReset, SeatChanged
from campaigns.seats.names import comparable
from campaigns.tables.models import GIVEN_UP
from campaigns.unread.marks import start_reading
from moves.rules.errors import Refused
from moves.rules.words import possessive

MOST_SEATS = 30


@transaction.atomic
def start_table(name: str, edition: str, mc_name: str = "MC", time_zone: str = "") -> Seat:
    table = Table.objects.create(name=name, edition=edition, time_zone=time_zone)
    seat = Seat.objects.create(table=table, name=mc_name, role=Role.MC)
    start_reading([seat], table.revision)
    Note.objects.bulk_create([Note(table=table), Note(table=table, seat=seat)])
    with recording(seat) as change:
        change.log(SeatChanged(), mc_name, f"starts {name}", detail=table.rules.name, undo=Undo.NOBODY)
    return seat


def require_free_seat(table: Table) -> None:
    if table.closed:
        raise Refused("This campaign has ended. Its MC can reopen it.")
    if table.seats.filter(removed=False).count() >= MOST_SEATS:
        raise Refused(f"This table is full: it seats {MOST_SEATS}. Ask the MC to remove someone who has left.")


@transaction.atomic
def join_table(table: Table, name: str, command: str = "") -> Seat:
    table = Table.objects.select_for_update().get(id=table.id)
    require_free_seat(table)
    seat = Seat.objects.create(table=table, position=table.revision + 1)
    start_reading([seat], table.revision)
    with recording(seat, command) as change:
        change.update(seat, name=name)
        change.log(Joined(), name, "sits down", undo=Undo.NOBODY)
    return seat


def reissue_link(change: Change, seat: Seat) -> None:
    """By the MC."""
    if access.only_host_reissues(seat):
        raise PermissionDenied(f"{seat.name} has been an MC, so only whoever hosts this server can reissue their link.")
    _replace_key(change, seat, change.seat.name)


def reissue_as_host(seat: Seat) -> None:
    with acting(seat) as change:
        _replace_key(change, seat, "The host")


def _replace_key(change: Change, seat: Seat, who: str) -> None:
    change.save_secretly(seat, key=new_key())
    # Or the old link would still lead here, by way of the table before the door.
    Seat.objects.filter(successor=seat).update(successor=None)
    change.log(
        LinkReset(),
        who,
        f"reissues {possessive(seat.name)} link",
        detail="The old one no longer works",
        undo=Undo.NOBODY,
    )
    # The new link also opens their seat beyond a forced door, so that table must hear of it too.
    for onward in access.seats_beyond(seat):
        with acting(onward) as beyond:
            text = f"reissues {possessive(onward.name)} link at {change.table.name}"
            beyond.log(LinkReset(), who, text, detail="It leads to their seat here too", undo=Undo.NOBODY)


def reset_invite(change: Change) -> None:
    change.save_secretly(change.table, invite=new_key())
    change.log(LinkReset(), change.seat.name, "resets the invite", quiet=True, undo=Undo.NOBODY)


def reset_watch_link(change: Change) -> None:
    change.save_secretly(change.table, watch_key=new_key())
    change.log(LinkReset(), change.seat.name, "resets the shared screen’s link", quiet=True, undo=Undo.NOBODY)


def remove_player(change: Change, seat: Seat, *, new_invite: bool = False) -> None:
    if seat.is_mc:
        raise Refused("A table needs its MC.")
    keep_open_without(change, seat)
    change.update(seat, removed=True)
    detail = ""
    if new_invite:
        change.save_secretly(change.table, invite=new_key())
        detail = "The old invite no longer works"
    change.log(SeatChanged(), seat.name, "leaves the table", detail=detail, by=change.seat.name, undo=Undo.NOBODY)
    try_lock(change)


def rename_seat(change: Change, name: str) -> None:
    was = change.seat.name
    if change.update(change.seat, name=name):
        change.log(SeatChanged(), was, f"is now called {name}")


def delete_table(change: Change, typed_name: str) -> None:
    """Only hides it, and ends every way in. A long campaign's rows are too many for one transaction."""
    table_id = change.table.id
    if comparable(typed_name) != comparable(change.table.name):
        raise Refused(f"To delete it, type its name: {change.table.name}")
    Seat.objects.filter(table_id=table_id).update(removed=True)
    Seat.objects.filter(successor__table_id=table_id).update(successor=None)
    Table.objects.filter(predecessor_id=table_id).update(predecessor=None)
    Webhook.objects.filter(table_id=table_id).delete()
    Table.objects.filter(id=table_id).update(discard_after=GIVEN_UP)
    # Its open pages find their seats gone, and stop.
    transaction.on_commit(lambda: announcements.announce(table_id), robust=True)
