"""An outsider turns out to be a character at the table, or turns out not to be."""

from campaigns.events.changes import Change
from campaigns.events.diffs import Values, whole_fields
from campaigns.models import new_id
from campaigns.models.base import LINE_LENGTH, TEXT_LENGTH
from moves.rules.errors import Refused
from moves.rules.words import possessive, signed
from sheets.characters import queries as character_queries
from sheets.characters.history import log_for_character
from sheets.hx.acquaintances import parts_given, tracks_hx
from sheets.hx.events import MatchRuledOut, OutsiderLinked
from sheets.hx.matches import pair_key
from sheets.models import Character

# What a sheet keeps about someone, each under their id.
ROW_FIELDS = ("hx", "hx_notes", "hx_parts")
BETWEEN_NOTES = " / "


def outsider_name(character: Character, outsider_id: str) -> str:
    if outsider_id not in character.outsiders:
        raise Refused(f"That name on {possessive(character.title)} sheet has already been linked or crossed off.")
    return character.outsiders[outsider_id]


def link(change: Change, character: Character, outsider_id: str, other: Character, keeps_hx: bool = False) -> None:
    """Makes two rows one. If both have a value, the outsider's stands, unless the sheet `keeps_hx` with the other."""
    name = outsider_name(character, outsider_id)
    if not character.can_know(other):
        raise Refused("A character has no Hx with themselves, or with their player’s other characters.")
    # What the first has stands, and the second fills any gap.
    ids = (other.id, outsider_id) if keeps_hx else (outsider_id, other.id)
    values = [character.hx[id] for id in ids if id in character.hx]
    parts = [part for id in ids if (part := _part_of(character, id))]
    notes = _notes_to_keep(character, ids, spare_parts=parts[1:])

    merged = _without_row(character, outsider_id)
    merged[f"linked_names.{other.id}"] = character.linked_names.get(other.id, name)
    merged[f"hx_parts.{other.id}"] = parts[0] if parts else None
    news = []
    if values and tracks_hx(character):
        merged[f"hx.{other.id}"] = values[0]
        in_place_of = f", in place of {signed(values[-1])}" if values[-1] != values[0] else ""
        news.append(f"Hx {signed(values[0])}{in_place_of}.")
    note, overflow = _fit_on_a_line(notes)
    merged[f"hx_notes.{other.id}"] = note or None
    if overflow:
        merged["notes"] = _with_passage(character, f"Hx with {other.title}: {overflow}")
        news.append("What didn’t fit in one note is under Notes.")

    change.update(character, **whole_fields(character, merged))
    _move_keep_tick(change, character, outsider_id, other.id)
    payload = OutsiderLinked(character_id=character.id, other_id=other.id)
    log_for_character(change, character, payload, f"links “{name}” in their Hx to {other.title}", detail=" ".join(news))


def _move_keep_tick(change: Change, character: Character, old_id: str, new_row_id: str) -> None:
    """An open change of playbook says whether to keep each row, by its id. Of two rows made one, a keep stands."""
    old, new = f"keep.hx-{old_id}", f"keep.hx-{new_row_id}"
    for draft in character.drafts.filter(kind="change_playbook"):
        if tick := draft.values.get(old):
            change.update(draft, **whole_fields(draft, {f"values.{old}": None, f"values.{new}": tick}))


def _without_row(character: Character, outsider_id: str) -> Values:
    paths = [f"{field}.{outsider_id}" for field in ("outsiders", *ROW_FIELDS)]
    paths += [f"ruled_out.{key}" for key in character.ruled_out if key.startswith(f"{outsider_id}-")]
    return dict.fromkeys(paths)


def _part_of(character: Character, person_id: str) -> str:
    """On an older sheet a note can be the part, which it would stop being once joined to another note."""
    text = parts_given(character).get(person_id, "")
    history = character.playbook.history if character.playbook else ()
    return text if person_id in character.hx_parts or any(text == option.text for option in history) else ""


def _notes_to_keep(character: Character, ids: tuple[str, str], spare_parts: list[str]) -> list[str]:
    """Each once. A row has one part in the character's history, so a second is kept as words."""
    notes = [character.hx_notes.get(id, "").strip() for id in ids]
    notes += [part for part in spare_parts if not any(part in note for note in notes)]
    return list(dict.fromkeys(filter(None, notes)))


def _fit_on_a_line(notes: list[str]) -> tuple[str, str]:
    """As many whole notes as a row has room for, and the rest."""
    count = len(notes)
    while count > 1 and len(BETWEEN_NOTES.join(notes[:count])) > LINE_LENGTH:
        count -= 1
    return BETWEEN_NOTES.join(notes[:count]), BETWEEN_NOTES.join(notes[count:])


def _with_passage(character: Character, passage: str) -> str:
    notes = "\n\n".join(filter(None, [character.notes, passage]))
    if len(notes) > TEXT_LENGTH:
        raise Refused(
            f"The two notes are too long to join, and {possessive(character.title)} Notes are full. Shorten one first."
        )
    return notes


def rule_out(change: Change, character: Character, outsider_id: str, other: Character) -> None:
    name = outsider_name(character, outsider_id)
    if change.update(character, ruled_out={**character.ruled_out, pair_key(outsider_id, other): True}):
        text = f"says that “{name}” in their Hx isn’t {other.title}"
        log_for_character(change, character, MatchRuledOut(character_id=character.id), text, quiet=True)


def unlink_everyone_from(change: Change, leaving: Character) -> None:
    """Logs nothing. Each sheet that linked an outsider to someone who is being deleted has its outsider back."""
    for character in character_queries.others(leaving):
        if leaving.id in character.linked_names:
            unlink(change, character, leaving.id)


def unlink(change: Change, character: Character, other_id: str) -> None:
    """Logs nothing. The row becomes an outsider's again, under the name that they had."""
    outsider_id = new_id()
    values: Values = {f"outsiders.{outsider_id}": character.linked_names[other_id], f"linked_names.{other_id}": None}
    for field in ROW_FIELDS:
        values[f"{field}.{outsider_id}"] = getattr(character, field).get(other_id)
        values[f"{field}.{other_id}"] = None
    change.update(character, **whole_fields(character, values))
    _move_keep_tick(change, character, other_id, outsider_id)
