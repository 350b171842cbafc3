from campaigns.actions.text import edit_text
from campaigns.changes import Change
from moves.rules.errors import Refused
from moves.rules.words import number, signed, stat_name
from sheets.actions.telling import tell
from sheets.models import Character
from sheets.queries import plays

MOST_CHARACTERS = 100
TEXTS = ("name", "pronouns", "look", "notes")


def make_character(change: Change, name: str = "") -> Character:
    """One that the MC makes waits for a player."""
    if change.table.characters.count() >= MOST_CHARACTERS:
        raise Refused(f"A table holds up to {MOST_CHARACTERS} characters. Delete one first.")
    seat = None if change.seat.is_mc else change.seat
    stats = dict.fromkeys(change.table.rules.stats, 0)
    character = change.create(Character(table=change.table, seat=seat, name=name, stats=stats))
    change.log("character", change.seat.name, f"makes {name or 'a character'}")
    return character


def delete_character(change: Change, character: Character) -> None:
    change.delete(character)
    change.log("character", change.seat.name, f"deletes {character.title}")


def write(change: Change, character: Character, field: str, text: str, was: str | None = None) -> None:
    what = f"{character.title}’s {field}"
    edit_text(change, character, field, text, was, what=what, quiet=plays(change.seat, character))


def set_stat(change: Change, character: Character, stat: str, value: int) -> None:
    was = character.stats[stat]
    if change.update(character, stats={**character.stats, stat: value}):
        tell(change, character, "sheet", f"now has {stat_name(stat)} {signed(value)}", detail=f"Was {signed(was)}")


def set_rating(change: Change, character: Character, rating: str, value: int) -> None:
    """Armor, Ψ or Barter."""
    was = getattr(character, rating)
    if change.update(character, **{rating: value}):
        tell(change, character, "sheet", f"now has {stat_name(rating)} {number(value)}", detail=f"Was {number(was)}")
