from collections.abc import Collection, Iterable
from dataclasses import dataclass

from campaigns.models import Seat, Table, new_key
from campaigns.seats.forms import AcceptInviteForm


@dataclass(frozen=True)
class Presence:
    """The dot beside a name. Its `id` is that of the seat or character that is named."""

    id: str
    is_connected: bool


@dataclass(frozen=True)
class SeatRow:
    id: str
    table_id: str
    name: str
    is_connected: bool
    shows_mc_label: bool
    may_whisper: bool
    may_manage: bool


@dataclass(frozen=True)
class SeatList:
    table_id: str
    seats: list[SeatRow]
    may_reseat: bool


@dataclass(frozen=True)
class JoinPage:
    table_name: str
    table_url: str
    rules_name: str
    command_id: str
    # The name on the seat that this browser already has here, if it has one.
    seated_as: str
    typed_name: str
    errors: list[str]
    # That someone at the table has this name, and the name to send again to go ahead with it.
    warning: str
    name_to_confirm: str


def present_seats(table: Table, seats: Iterable[Seat], connected_ids: Collection[str], *, is_mc: bool) -> SeatList:
    rows = [
        SeatRow(
            id=seat.id,
            table_id=seat.table_id,
            name=seat.name,
            is_connected=seat.id in connected_ids,
            shows_mc_label=seat.is_mc and seat.name != "MC",
            may_whisper=is_mc != seat.is_mc,
            may_manage=is_mc and not seat.is_mc,
        )
        for seat in seats
    ]
    return SeatList(table_id=table.id, seats=rows, may_reseat=any(row.may_manage for row in rows))


def present_join_page(table: Table, form: AcceptInviteForm, held_seat: Seat | None, warning: str) -> JoinPage:
    return JoinPage(
        table_name=table.name,
        table_url=table.get_absolute_url(),
        rules_name=table.rules.name,
        command_id=new_key(),
        seated_as=held_seat.name if held_seat else "",
        typed_name=form["name"].value() or "",
        errors=[str(error) for field in form for error in field.errors],
        warning=warning,
        name_to_confirm=form.cleaned_data["name"] if warning else "",
    )
