"""Moves read marks. None of this is an event, so it can't be undone, and the table's revision stays."""

from collections.abc import Iterable

from campaigns.models import ReadMark, Seat, Table


def start_reading(seats: Iterable[Seat], position: int) -> None:
    """For seats that have no mark yet. Nothing up to the position is news to them."""
    ReadMark.objects.bulk_create(ReadMark(seat=seat, position=position) for seat in seats)


def mark_all_read(table_id: str) -> None:
    revision = Table.objects.get(id=table_id).revision
    ReadMark.objects.filter(seat__table=table_id).update(position=revision)


def read_up_to(seat: Seat, position: int) -> bool:
    """Returns whether the mark moved. It never goes back, so requests may be repeated, or come in any order."""
    position = min(position, seat.table.revision)
    return ReadMark.objects.filter(seat=seat, position__lt=position).update(position=position) > 0
