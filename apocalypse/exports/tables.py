"""A whole table, out to a file and back."""

import hashlib
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from apocalypse.exports import envelope, validation
from apocalypse.exports.private_notes import others_with_notes
from apocalypse.exports.reading import Instances, read_rows
from apocalypse.exports.sorts import SORTS, Sort
from apocalypse.exports.writing import cut_loose_ends, exported_values, for_file
from campaigns.events.changes import Change, acting
from campaigns.events.kinds import read_payload
from campaigns.models import Event, Seat, Table, Undo
from campaigns.seats.actions import MOST_SEATS
from campaigns.seats.events import SeatChanged
from campaigns.tables.starting import start_once
from campaigns.unread.marks import start_reading
from moves.rulebook import edition_keys
from moves.rules.errors import Refused
from moves.rules.words import listed
from sheets.characters.actions import MOST_CHARACTERS

ROWS_IN_A_WRITE = 500
# Beside the models' rows, an MC's download names the seats whose private notes it doesn't hold.
LEFT_OUT = "left_out"


def export_table(table_id: str, *, for_seat: Seat | None = None) -> bytes:
    """With no seat it is the host's copy, which has what is private to every seat."""
    with transaction.atomic():
        # Holds play still, so that the file is of one moment.
        Table.objects.select_for_update().get(id=table_id)
        rows = {name: exported_values(_rows_at(table_id, sort), for_seat) for name, sort in SORTS.items()}
        left_out = others_with_notes(for_seat) if for_seat else []
    cut_loose_ends(rows)
    return envelope.dump("table", for_file(rows) | {LEFT_OUT: [{"seat_id": seat.id} for seat in left_out]})


def import_table(data: bytes, command: str = "") -> Seat:
    """Returns the new table's MC. A repeat of the same command, with the same file, gives the same table."""
    rows = envelope.load(data, "table")
    left_out = _names_left_out(rows.pop(LEFT_OUT, []), rows.get("seat", []))
    instances = read_rows(rows, SORTS)
    mc = _check_and_find_mc(instances)
    with validation.or_damaged("its custom moves and playbooks"):
        rules = instances["table"][0].rules
    validation.check_custom_stats(rules)
    for character in instances["character"]:
        validation.check_stats(character, rules)
    seats = start_once(command, hashlib.sha256(data).hexdigest(), lambda: _store(instances, mc, left_out))
    return next(seat for seat in seats if seat.is_mc)


@transaction.atomic
def _store(instances: Instances, mc: Seat, left_out: list[str]) -> list[Seat]:
    """Apart from reading the file, since on SQLite every table waits while this writes."""
    with validation.or_damaged("its rows"):
        for name, unsaved in instances.items():
            SORTS[name].model._default_manager.bulk_create(unsaved, batch_size=ROWS_IN_A_WRITE)
        start_reading(instances["seat"], mc.table.revision)
        with acting(mc) as change:
            advice = "Every link is new. For each player, the MC presses ⋯ under Seats, then Reissue their link."
            change.log(SeatChanged(), mc.name, "restores the table from a file", detail=advice, undo=Undo.NOBODY)
            if left_out:
                _log_left_out(change, left_out)
        for row in (*instances["roll"], *instances["letter"]):
            _ = row.move
    validation.draw_pages(mc.table_id, mc)
    return [mc]


def _names_left_out(left_out: list[dict[str, Any]], seats: list[dict[str, Any]]) -> list[str]:
    names = {str(seat.get("id")): str(seat.get("name")) for seat in seats}
    seat_ids = dict.fromkeys(str(row.get("seat_id")) for row in left_out)
    if seat_ids.keys() - names.keys():
        raise Refused(f"In the file’s “{LEFT_OUT}”, a “seat_id” names no seat in it.")
    return [names[seat_id] for seat_id in seat_ids]


def _log_left_out(change: Change, names: list[str]) -> None:
    change.log(
        SeatChanged(),
        "The file",
        f"didn’t hold the private notes of {listed(names)}",
        detail="Each can get their own from the original table, if it still exists, with Menu → Download your private "
        "notes, and paste them in here.",
        to=[change.seat.id],
        undo=Undo.NOBODY,
    )


def _rows_at(table_id: str, sort: Sort) -> QuerySet[Any]:
    return sort.model._default_manager.filter(**{_path_to_table(sort): table_id})


def _path_to_table(sort: Sort) -> str:
    """A lookup such as "roll__table__id", through foreign keys that can't be empty."""
    if sort.model is Table:
        return "id"
    parents = {target: link.name for link, target in sort.links if not link.null}
    parent = "table" if "table" in parents else next(iter(parents))
    return f"{parents[parent]}__{_path_to_table(SORTS[parent])}"


def _check_and_find_mc(instances: Instances) -> Seat:
    seats: list[Seat] = [seat for seat in instances["seat"] if not seat.removed]
    mcs = [seat for seat in seats if seat.is_mc]
    if len(instances["table"]) != 1 or len(mcs) != 1:
        raise Refused(f"The file must hold one table and one MC, not {len(instances['table'])} and {len(mcs)}.")
    table = instances["table"][0]
    if table.edition not in edition_keys():
        raise Refused(f"The file’s edition, “{table.edition}”, is not one that this app plays.")
    if len(seats) > MOST_SEATS or len(instances["character"]) > MOST_CHARACTERS:
        raise Refused(
            f"A table holds up to {MOST_SEATS} seats and {MOST_CHARACTERS} characters, and the file has more."
        )
    if any(event.revision > table.revision or event.position > table.revision for event in instances["event"]):
        raise Refused("The file is damaged: its log runs past the table’s “revision”.")
    _check_payloads(instances["event"])
    return mcs[0]


def _check_payloads(events: list[Event]) -> None:
    for number, event in enumerate(events, 1):
        try:
            read_payload(event.kind, event.data)
        except ValueError:
            fault = f"“kind” ({event.kind}) is unknown, or its “data” doesn’t fit it"
            raise Refused(f"In the file’s event number {number}, {fault}.") from None
