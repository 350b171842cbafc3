"""Notebooks, sessions' summaries, subjects to avoid, and gamechangers."""

from collections.abc import Iterator

from apocalypse.search.findable import Destination, Findable, Group, prose
from campaigns import visibility
from campaigns.models import Groundwork, Seat


def findables(seat: Seat) -> Iterator[Findable]:
    yield from _notebooks(seat)
    yield from _summaries(seat)
    yield from _boundaries(seat)
    yield from _gamechangers(seat)


def _route_with_notes(seat: Seat) -> str:
    return "play" if seat.is_mc else "world"


def _notebooks(seat: Seat) -> Iterator[Findable]:
    own_notes = "mc-notes" if seat.is_mc else "own-notes"
    for note in visibility.visible_to(seat, seat.table.notes.exclude(text="")):
        title = "Your private notes" if note.seat_id else "The table’s notebook"
        notebook = Destination(_route_with_notes(seat), element_id=own_notes if note.seat_id else "shared-notes")
        yield Findable(Group.NOTES, title, "", [prose("", note.text)], notebook, note.id)


def _summaries(seat: Seat) -> Iterator[Findable]:
    for session in visibility.visible_to(seat, seat.table.sessions.order_by("-position")):
        recap = Destination("recap", (session.id,))
        yield Findable(Group.NOTES, str(session), "Recap", [prose("", session.summary)], recap, session.id)


def _boundaries(seat: Seat) -> Iterator[Findable]:
    for boundary in visibility.visible_to(seat, seat.table.boundaries.all()):
        caption = "Kept off screen" if boundary.off_screen else "Left out of play"
        destination = Destination(_route_with_notes(seat), element_id="boundaries")
        yield Findable(Group.NOTES, boundary.text, caption, [], destination, boundary.id)


def _gamechangers(seat: Seat) -> Iterator[Findable]:
    for gamechanger in visibility.visible_to(seat, seat.table.gamechangers.exclude(name="")):
        passages = [prose("", gamechanger.outline), prose("Outcome", gamechanger.outcome)]
        if groundwork := visibility.groundwork_for(seat, gamechanger):
            passages += [prose("MC’s groundwork", getattr(groundwork, field)) for field in Groundwork.TEXTS]
        page = Destination("chronicle" if gamechanger.is_past else "gamechanger")
        yield Findable(Group.NOTES, gamechanger.name, "Gamechanger", passages, page, gamechanger.id)
