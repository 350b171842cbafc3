"""The MC's prep. Every event here is the MC's alone, unless it says otherwise."""

from typing import Any, TypeVar

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.models import (
    Clock,
    CustomGamechanger,
    Event,
    Front,
    Handout,
    Nature,
    Note,
    Picture,
    Prep,
    Seat,
    Threat,
    Undo,
    Zone,
)
from campaigns.saving.text import edit_text
from campaigns.world.cast.index import number_namesakes, read_listed
from campaigns.world.events import ClockMoved, PrepChanged, Revealed
from campaigns.world.signals import npc_named
from moves.rules.errors import Refused
from moves.rules.harm import SIZES, hour
from moves.rules.words import listed, possessive

# As the dialog labels them, where that isn't the field's own name.
NUMBER_NAMES = {"harm": "harm taken", "deals": "harm dealt", "environ": "environ taken", "massive": "Massive"}
MOST_OF_A_SORT = 500

P = TypeVar("P", bound=Prep)


def log_privately(
    change: Change, text: str, *, who: str | None = None, detail: str = "", quiet: bool = True, seat: Seat | None = None
) -> Event:
    """`seat` is the MC's, when a player's action changes their prep."""
    if who is None:
        who = change.seat.name
    mc = seat or change.seat
    return change.log(PrepChanged(), who, text, detail=detail, to=[mc.id], quiet=quiet, undo=Undo.MC)


def create(change: Change, model: type[P], name: str, **fields: Any) -> P:
    """Logs nothing."""
    if model._default_manager.filter(table=change.table).count() >= MOST_OF_A_SORT:
        raise Refused(f"A table keeps up to {MOST_OF_A_SORT} of these. Delete one first.")
    return change.create(model(table=change.table, name=name, **fields))


def prepare(change: Change, model: type[P], name: str, **fields: Any) -> P:
    row = create(change, model, name, **fields)
    log_privately(change, f"prepares {row.title}", quiet=False)
    return row


def prepare_handout(change: Change, webp: bytes, file_name: str) -> Handout:
    # A file's name can give a secret away, so it goes in the private notes.
    return prepare(change, Handout, "", notes=file_name, picture=keep_picture(change, webp))


def _keep_gamechanger_wording(change: Change, row: Prep) -> None:
    """A chosen gamechanger goes on showing what the table could last read of it."""
    if isinstance(row, CustomGamechanger) and row.revealed:
        for gamechanger in change.table.gamechangers.filter(choice=row.id):
            change.update(gamechanger, name=row.title, outline=row.description)


def discard(change: Change, row: Prep) -> None:
    _keep_gamechanger_wording(change, row)
    detail = _empty_zone(change, row) if isinstance(row, Zone) else ""
    change.delete(row)
    log_privately(change, f"deletes {row.title}", detail=detail, quiet=False)


def _empty_zone(change: Change, zone: Zone) -> str:
    """Moves out the places that hold the players' words. Returns a line that names those that go with the zone."""
    lost = []
    for place in zone.places.all():
        if place.added_by_id or place.shared_notes:
            change.update(place, zone_id=None)
        else:
            lost.append(place.title)
    return f"With it: {listed(lost)}" if lost else ""


def write(change: Change, row: Prep, path: str, text: str, was: str | None = None) -> None:
    """A player, who can write on what they added, does so in the open."""
    if path == "name" and text != row.name and row.revealed:
        _spread_name(change, row, text)
    # Folding would forget the name being given up, and pages need it to renumber those who still have it.
    may_fold = not (path == "name" and _has_namesakes(row))
    if change.seat.is_mc:
        edit_text(change, row, path, text, was, what=row.title, to=[change.seat.id], undo=Undo.MC, may_fold=may_fold)
    else:
        edit_text(change, row, path, text, was, what=row.title, may_fold=may_fold)


def _has_namesakes(row: Prep) -> bool:
    return isinstance(row, Threat) and row.id in number_namesakes(read_listed(row.table_id))


def _spread_name(change: Change, row: Prep, name: str) -> None:
    if isinstance(row, Threat):
        npc_named.send(Threat, change=change, npc=row, name=name)


def write_note(change: Change, note: Note, text: str, was: str | None = None) -> None:
    """Any seat may write in the table's notebook, or in its own."""
    if note.seat_id:
        edit_text(change, note, "text", text, was, what="private notes", to=[note.seat_id])
    else:
        edit_text(change, note, "text", text, was, what="the table’s notebook")


def reveal(change: Change, row: Prep, on: bool = True) -> None:
    """The log names it only to the MC, so that hiding it again leaves no trace."""
    if not on:
        _keep_gamechanger_wording(change, row)
    if not change.update(row, revealed=on):
        return
    if on:
        _spread_name(change, row, row.name)
        if change.table.shown_id == row.id:
            # Hiding it took it off the shared screen, and revealing it again mustn't put it back.
            change.update(change.table, shown_kind="", shown_id="")
        payload = Revealed(sort=row.sort, title=row.title)
        change.log(payload, change.seat.name, f"reveals {_without_its_name(row)}", undo=Undo.MC)
    else:
        log_privately(change, f"hides {row.title}", quiet=False)


def _without_its_name(row: Prep) -> str:
    if isinstance(row, Threat):
        return "a capsule" if row.capsule else "an NPC"
    return f"a {row.noun}"


def set_number(change: Change, row: Prep, field: str, value: int) -> None:
    if isinstance(row, Clock):
        turn_clock(change, row, value)
    elif field == "nature":
        _set_nature(change, row, value)
    elif change.update(row, **{field: value}):
        amount = SIZES[value] if field == "size" else value
        log_privately(change, f"sets {possessive(row.title)} {NUMBER_NAMES.get(field, field)} to {amount}")


def _set_nature(change: Change, row: Prep, nature: int) -> None:
    if not change.update(row, nature=nature):
        return
    if nature == Nature.STRUCTURE:
        # Or a wall would hit back as hard as a new NPC does.
        change.update(row, deals=0)
    log_privately(change, f"makes {row.title} {Nature(nature).label.lower()}")


def turn_clock(change: Change, clock: Clock, filled: int) -> None:
    if not change.update(clock, filled=filled):
        return
    text = f"moves to {hour(filled)}" if filled else "is cleared"
    if not visibility.is_secret(clock):
        payload = ClockMoved(clock_id=clock.id, filled=filled, title=clock.title)
        change.log(payload, "A countdown", text, undo=Undo.MC)
    else:
        log_privately(change, text, who=clock.title, quiet=False)


def join_front(change: Change, row: Threat | Clock, front: Front | None) -> None:
    if change.update(row, front_id=front.id if front else None):
        text = f"moves {row.title} to {front.title}" if front else f"takes {row.title} out of its front"
        log_privately(change, text)


def give_clock(change: Change, clock: Clock, threat: Threat | None) -> None:
    if change.update(clock, threat_id=threat.id if threat else None):
        text = f"gives {clock.title} to {threat.title}" if threat else f"takes {clock.title} from its threat"
        log_privately(change, text)


def keep_picture(change: Change, webp: bytes | None) -> str:
    return Picture.objects.create(table=change.table, webp=webp).id if webp else ""


def illustrate(change: Change, row: Prep, webp: bytes | None) -> None:
    if change.update(row, picture=keep_picture(change, webp)):
        log_privately(change, f"changes {possessive(row.title)} picture", quiet=False)
