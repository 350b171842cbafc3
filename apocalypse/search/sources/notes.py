"""Notebooks, sessions' summaries, subjects to avoid, and gamechangers."""

from collections.abc import Iterator

from apocalypse.search.findable import Destination, Findable, Group, prose
from campaigns import visibility
from campaigns.models import Groundwork, Seat


def findables(seat: Seat) -> Iterator[Findable]:
    table = seat.table
    route = "play" if seat.is_mc else "world"
    own_notes = "mc-notes" if seat.is_mc else "own-notes"
    for note in visibility.visible_to(seat, table.notes.exclude(text="")):
        title = "Your private notes" if note.seat_id else "The table’s notebook"
        notebook = Destination(route, element_id=own_notes if note.seat_id else "shared-notes")
        yield Findable(Group.NOTES, title, "", [prose("", note.text)], notebook, note.id)

    for session in visibility.visible_to(seat, table.sessions.order_by("-position")):
        recap = Destination("recap", (session.id,))
        yield Findable(Group.NOTES, str(session), "Recap", [prose("", session.summary)], recap, session.id)

    for boundary in visibility.visible_to(seat, table.boundaries.all()):
        caption = "Kept off screen" if boundary.off_screen else "Left out of play"
        yield Findable(
            Group.NOTES, boundary.text, caption, [], Destination(route, element_id="boundaries"), boundary.id
        )

    for gamechanger in visibility.visible_to(seat, table.gamechangers.exclude(name="")):
        passages = [prose("", gamechanger.outline), prose("Outcome", gamechanger.outcome)]
        if groundwork := visibility.groundwork_for(seat, gamechanger):
            passages += [prose("MC’s groundwork", getattr(groundwork, field)) for field in Groundwork.TEXTS]
        page = Destination("chronicle" if gamechanger.is_past else "gamechanger")
        yield Findable(Group.NOTES, gamechanger.name, "Gamechanger", passages, page, gamechanger.id)
