from campaigns.commands.consent import NeedsConsent, Question
from campaigns.events.changes import Change
from campaigns.events.undoing.reading import made
from campaigns.events.undoing.refusals import quoted
from campaigns.gamechangers.keys import pass_key
from campaigns.models import Event, Row, Seat, Table
from campaigns.saving.text import edit_text
from campaigns.world.actions import keep_picture
from moves import rulebook
from moves.rules.errors import Refused
from moves.rules.words import number, possessive, signed, stat_name
from sheets.characters.events import CharacterChanged, SheetChanged
from sheets.characters.history import log_for_character, log_number
from sheets.characters.queries import is_unclaimed, plays
from sheets.hx.linking import unlink_everyone_from
from sheets.models import Character
from sheets.prompts.steps import ask_for_latecomer
from sheets.written.listing import is_being_listed
from sheets.written.ratings import fields_for_total

MOST_CHARACTERS = 100
ONE_LINE_TEXTS = ("name", "pronouns")
TEXTS = (*ONE_LINE_TEXTS, "look", "outlook", "scavenge", "goals", "notes")


def require_room(table: Table) -> None:
    if table.characters.count() >= MOST_CHARACTERS:
        raise Refused(f"A table holds up to {MOST_CHARACTERS} characters. Delete one first.")


def start_character(change: Change, seat_id: str | None, name: str = "", step: str = "playbook") -> Character:
    """Logs nothing."""
    require_room(change.table)
    stats: dict[str, int] = dict.fromkeys(change.table.rules.stats, 0)
    character = Character(
        table=change.table, seat_id=seat_id, name=name, stats=stats, step=step, creation_began=change.event_id
    )
    return change.create(character)


def make_character(change: Change, name: str = "", *, step: str = "playbook") -> Character:
    """One that the MC makes waits for a player to claim it."""
    character = start_character(change, None if change.seat.is_mc else change.seat.id, name, step)
    change.log(CharacterChanged(), change.seat.name, f"starts making {name or 'a character'}")
    return character


def _improvement_that_made(character: Character) -> Event | None:
    earliest = character.table.events.about(character.id).first()
    if earliest and earliest.kind == "improvement" and made(earliest, Character):
        return earliest
    return None


def delete_character(change: Change, character: Character, agreed_to: int = 0) -> None:
    if not agreed_to and (improvement := _improvement_that_made(character)):
        question = Question(
            title=f"Delete {character.title}?",
            text=f"{improvement.who} paid for this character with an improvement. Deleting them doesn’t give it back.",
            advice=f"To have it back, undo {quoted(improvement)} instead, from {possessive(improvement.who)} History.",
            button="Delete anyway",
            revision=change.table.revision,
        )
        raise NeedsConsent(question)
    for lost_sword in character.lost_swords.filter(in_cockpit=True):
        change.update(lost_sword, in_cockpit=False)
    unlink_everyone_from(change, character)
    change.delete(character)
    change.log(CharacterChanged(), change.seat.name, f"deletes {character.title}")


def claim(change: Change, character: Character) -> None:
    if change.seat.is_mc or not is_unclaimed(character):
        raise Refused(f"{character.title} isn’t waiting for you. The MC can hand a character over.")
    hand_over(change, character, change.seat)


def hand_over(change: Change, character: Character, seat: Seat | None) -> None:
    old_seat_id = character.seat_id
    if not change.update(character, seat_id=seat.id if seat else None):
        return
    if seat is None:
        log_for_character(change, character, CharacterChanged(), "waits for a player")
    else:
        key_holder_id = old_seat_id if _took_a_key(character) else None
        note = pass_key(change, character.id, seat, unnamed_key_of=key_holder_id)
        log_for_character(change, character, CharacterChanged(), f"is now played by {seat.name}", notes=[note])
    ask_for_latecomer(change, character)


def _took_a_key(character: Character) -> bool:
    boxes = rulebook.with_borrowed(character.table.edition).below_the_line
    return any(box.turns_key and box.key in character.improvements for box in boxes)


def write(change: Change, character: Character, field: str, text: str, was: str | None = None) -> None:
    write_on(change, character, character, field, field, text, was)


def write_on(
    change: Change, character: Character, row: Row, path: str, what: str, text: str, was: str | None = None
) -> None:
    """Any text on a character's sheet. The log shows it only when someone else's hand wrote it."""
    cause = character.creation_began if character.step else None
    quiet = plays(change.seat, character) or character.seat_id is None
    edit_text(change, row, path, text, was, what=f"{possessive(character.title)} {what}", quiet=quiet, cause=cause)


def write_privately(change: Change, character: Character, text: str, was: str | None = None) -> None:
    path = f"private_notes.{change.seat.id}"
    what = f"{possessive(character.title)} private notes"
    edit_text(change, character, path, text, was, what=what, to=[change.seat.id])


def set_stat(change: Change, character: Character, stat: str, value: int) -> None:
    was = character.stats[stat]
    if change.update(character, stats={**character.stats, stat: value}):
        now = signed(value)
        log_number(change, character, f"now has {stat_name(stat)} {now}", was=signed(was), now=now)


def set_rating(change: Change, character: Character, rating: str, value: int) -> None:
    """Sets the total of armor, Ψ or Barter, whatever moves and gear add to it."""
    was = character.sheet.rating(rating)
    if value == was:
        return
    is_typed_in = is_being_listed(character)
    fields = fields_for_total(character, rating, value, as_worn=is_typed_in)
    typed_in = {**character.typed_in, rating: value} if is_typed_in else character.typed_in
    change.update(character, typed_in=typed_in, **fields)
    now = number(value)
    log_number(change, character, f"now has {stat_name(rating)} {now}", was=number(was), now=now)


def set_portrait(change: Change, character: Character, webp: bytes | None) -> None:
    if change.update(character, picture=keep_picture(change, webp)):
        log_for_character(change, character, SheetChanged(), "has a new portrait" if webp else "has no portrait now")
