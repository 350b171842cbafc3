from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from campaigns.models import new_id
from moves.rules import hx
from moves.rules.errors import Refused
from moves.rules.schema.playbooks import History
from moves.rules.words import possessive, signed
from sheets.characters.history import log_for_character, log_number
from sheets.hx.acquaintances import parts_given
from sheets.hx.events import HxChanged
from sheets.improvements.experience import gain_xp
from sheets.models import Character

MOST_OUTSIDERS = 50


def acquaintance_name(character: Character, other_id: str) -> str:
    """The name of someone that this character can have Hx with."""
    if other_id in character.outsiders:
        return str(character.outsiders[other_id])
    other = character.table.characters.filter(id=other_id).first()
    if other is None:
        raise Refused("They are no longer at the table.")
    if not character.can_know(other):
        raise Refused("One player’s characters have no Hx with each other.")
    return other.title


def move_hx(change: Change, character: Character, other_id: str, name: str, by: int) -> str:
    """Logs nothing. Returns what happened."""
    if not by or (character.playbook and not character.playbook.hx_tracked):
        return ""
    value, xp = hx.shift(change.table.rules, character.hx_with(other_id), by)
    change.update(character, hx={**character.hx, other_id: value})
    if not xp:
        return f"{possessive(character.title)} Hx with {name} is now {signed(value)}"
    news = gain_xp(change, character, xp)
    return f"{possessive(character.title)} Hx with {name} rolls over to {signed(value)}: +{xp} XP. {news}".rstrip(". ")


def come_to_know(change: Change, character: Character, other: Character, by: int) -> str:
    return move_hx(change, character, other.id, other.title, by) if character.can_know(other) else ""


def shift_hx(change: Change, character: Character, other_id: str, by: int) -> None:
    name = acquaintance_name(character, other_id)
    note = move_hx(change, character, other_id, name, by)
    if not note:
        raise Refused(f"{possessive(character.title)} playbook doesn’t track Hx.")
    text = f"knows {name} better" if by > 0 else f"knows {name} less well"
    log_for_character(change, character, HxChanged(), text, notes=[note])


def set_hx(change: Change, character: Character, other_id: str, value: int) -> None:
    name = acquaintance_name(character, other_id)
    was = signed(character.hx_with(other_id)) if other_id in character.hx else ""
    if change.update(character, hx={**character.hx, other_id: value}):
        log_number(change, character, f"now has Hx {signed(value)} with {name}", was=was, now=signed(value))


def _history_options(character: Character) -> tuple[History, ...]:
    return character.playbook.history if character.playbook else ()


def _history_option(character: Character, index: int) -> History:
    options = _history_options(character)
    if index >= len(options):
        raise Refused("That isn’t part of this playbook’s history.")
    return options[index]


def choose_history(change: Change, character: Character, other_id: str, index: int) -> None:
    """Says which of the playbook's history options is true of the other. Those after the last mean none."""
    name = acquaintance_name(character, other_id)
    playbook = character.playbook
    for_the_rest = dict(enumerate(playbook.hx_for_the_rest, start=len(playbook.history))) if playbook else {}
    if playbook and playbook.history and index in for_the_rest:
        text = ""
        value = for_the_rest[index]
    else:
        option = _history_option(character, index)
        _require_not_taken(character, option, other_id)
        text = option.text
        value = option.hx
    values = {
        f"hx.{other_id}": value,
        f"hx_notes.{other_id}": _players_own_note(character, other_id) or text,
        f"hx_parts.{other_id}": text or None,
        f"volunteers.{other_id}": None,
    }
    if change.update(character, **whole_fields(character, values)):
        log_for_character(change, character, HxChanged(), f"has Hx {signed(value)} with {name}", detail=text)


def _require_not_taken(character: Character, option: History, other_id: str) -> None:
    parts_of_the_rest = [part for id, part in parts_given(character).items() if id != other_id]
    if option.one and option.text in parts_of_the_rest:
        raise Refused(f"Only one character can have that part: “{option.text}”")


def _players_own_note(character: Character, other_id: str) -> str:
    """Empty if the note is only the text of a history option."""
    note = character.hx_notes.get(other_id, "")
    if any(note == option.text for option in _history_options(character)):
        return ""
    return note


def volunteer(change: Change, character: Character, other: Character, index: int) -> None:
    """Offers this character for one of the other's history options. The other's player decides."""
    acquaintance_name(character, other.id)  # Refuses two who can't have Hx.
    option = _history_option(other, index)
    if change.update(other, volunteers={**other.volunteers, character.id: index}):
        text = f"volunteers for {possessive(other.title)} history"
        log_for_character(change, character, HxChanged(), text, detail=option.text)


def add_outsider(change: Change, character: Character, name: str) -> None:
    if len(character.outsiders) >= MOST_OUTSIDERS:
        raise Refused(f"A sheet lists up to {MOST_OUTSIDERS} people who aren’t at the table.")
    id = new_id()
    change.update(character, outsiders={**character.outsiders, id: name}, hx={**character.hx, id: 0})
    log_for_character(change, character, HxChanged(), f"adds {name} to their Hx")


def drop_outsider(change: Change, character: Character, other_id: str) -> None:
    if name := character.outsiders.get(other_id):
        gone = dict.fromkeys(f"{field}.{other_id}" for field in ("outsiders", "hx", "hx_notes", "hx_parts"))
        change.update(character, **whole_fields(character, gone))
        log_for_character(change, character, HxChanged(), f"crosses {name} off their Hx")
