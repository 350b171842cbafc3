"""What an MC's download leaves out: who has any, and the file in which each of them can keep their own."""

from campaigns import visibility
from campaigns.mentions.reading import Names
from campaigns.messages.events import Whispered
from campaigns.messages.queries import said_in
from campaigns.models import Event, Seat
from moves.rules.words import possessive
from sheets.visibility import private_notes_of


def others_with_notes(seat: Seat) -> list[Seat]:
    """Those with private notes on a character or, from their time as MC, in a notebook."""
    table = seat.table
    writers = {note.seat_id for note in table.notes.all() if note.text.strip()}
    for notes in table.characters.values_list("private_notes", flat=True):
        writers |= {seat_id for seat_id, text in notes.items() if text.strip()}
    return [other for other in table.seats.exclude(id=seat.id) if other.id in writers]


def export_private_notes(seat: Seat) -> str:
    """Plain text. It has their notes on every character, even one that has since passed to someone else."""
    table = seat.table
    sections = [(f"Notes on {each.title}", private_notes_of(seat, each)) for each in table.characters.all()]
    sections += [("Notebook as MC", note.text) for note in table.notes.filter(seat=seat)]
    sections.append(("Whispers", _whispers(seat)))
    written = [f"== {heading} ==\n\n{text}" for heading, text in sections if text.strip()]
    title = f"{possessive(seat.name)} private notes at {table.name}"
    return "\n\n".join([title, *(written or ["Nothing written yet."])]) + "\n"


def _whispers(seat: Seat) -> str:
    whispers = visibility.events_for(seat, seat.table).of_kind(Whispered).filter(undone_by="")
    names = Names(seat.table)
    names.read_ahead(each.id for each in whispers if "@" in each.text)
    return "\n\n".join(_whisper(seat, each, names) for each in whispers)


def _whisper(seat: Seat, event: Event, names: Names) -> str:
    said, whispered = said_in(event), event.payload
    assert said is not None
    assert isinstance(whispered, Whispered)
    day = f"{seat.table.local_time(event.at):%Y-%m-%d}"
    return f"{said.signature} to {whispered.recipient_name}, {day}: {names.plain(event.id, said.text)}"
