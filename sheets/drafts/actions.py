from django.core.exceptions import PermissionDenied

from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from campaigns.events.undo import undo
from campaigns.models import Undo, new_id
from campaigns.saving.text import edit_text
from moves.rules.errors import Refused
from moves.rules.schema.base import StoredContent
from sheets.characters.history import log_for_character
from sheets.drafts.editor import Editor
from sheets.drafts.events import DraftChanged
from sheets.drafts.fields import Field, Section
from sheets.drafts.forms import cleaned_value
from sheets.drafts.registry import editor_class
from sheets.models import Character, Draft

MOST_ROWS = 40
MOST_PRIVATE_DRAFTS = 50


def open_for(change: Change, character: Character, kind: str, base: StoredContent | None = None) -> Draft:
    """A character has one of each kind at a time, so this may be the one already open."""
    if draft := character.drafts.filter(kind=kind).first():
        return draft
    draft = change.create(
        Draft(table=change.table, character=character, kind=kind, base=base or {}, opened_by=change.event_id)
    )
    log_for_character(change, character, DraftChanged(), f"begins: {editor_class(kind).title}")
    return draft


def open_privately(change: Change, kind: str, values: dict[str, str], base: StoredContent) -> Draft:
    if change.table.drafts.filter(seat=change.seat).count() >= MOST_PRIVATE_DRAFTS:
        raise Refused(f"You have {MOST_PRIVATE_DRAFTS} unfinished drafts. Finish or discard one first.")
    draft = Draft(table=change.table, seat=change.seat, kind=kind, values=values, base=base, opened_by=change.event_id)
    change.create(draft)
    change.log(DraftChanged(), change.seat.name, "opens a draft", to=[change.seat.id], quiet=True, undo=Undo.MC)
    return draft


def require_say(change: Change, editor: Editor, who: str) -> None:
    if not editor.has_say(change.seat, who):
        whose = {"mc": "the MC’s", "player": "the player’s"}.get(who, "the player’s and the MC’s")
        raise PermissionDenied(f"That part is {whose} to decide.")


def _bring_up_to_date(change: Change, editor: Editor) -> None:
    """Not until it is next edited, and as an event, so that its earlier events can still be undone."""
    if change.update(editor.draft, values=editor.stored_values()):
        change.log(
            DraftChanged(), change.seat.name, "takes up an older draft", quiet=True, cause=editor.draft.opened_by
        )


def _store(change: Change, draft: Draft, key: str, value: str, text: str, *, quiet: bool = True) -> None:
    if change.update(draft, **whole_fields(draft, {f"values.{key}": value})):
        change.log(DraftChanged(), change.seat.name, text, quiet=quiet, cause=draft.opened_by)


def set_field(change: Change, editor: Editor, field: Field, value: str, was: str | None = None) -> None:
    """`was` is the text that the writer started from, so that two people's typing can be merged."""
    require_say(change, editor, field.who)
    _bring_up_to_date(change, editor)
    what = f"“{field.label}” in a draft"
    if field.is_typed:
        _set_text(change, editor.draft, field, value, was, what)
    else:
        _store(change, editor.draft, field.key, cleaned_value(field, value), f"changes {what}")


def _set_text(change: Change, draft: Draft, field: Field, text: str, was: str | None, what: str) -> None:
    # Until it is first typed in, the field shows its default, and that is what the writer started from.
    is_untouched = field.key not in draft.values and was == field.value
    if is_untouched and not text:
        _store(change, draft, field.key, text, f"changes {what}")
        return
    started_from = None if is_untouched else was
    edit_text(change, draft, f"values.{field.key}", text, started_from, what=what, cause=draft.opened_by)


def _list_to_change(change: Change, editor: Editor, rows_key: str) -> Section:
    for section in editor.all_sections:
        if section.rows_key == rows_key:
            require_say(change, editor, section.who)
            return section
    raise Refused("That list is no longer in this draft.")


def add_row(change: Change, editor: Editor, rows_key: str) -> None:
    section = _list_to_change(change, editor, rows_key)
    if len(section.rows) >= MOST_ROWS:
        raise Refused(f"A list holds up to {MOST_ROWS}.")
    _bring_up_to_date(change, editor)
    row_id = new_id()[:6]
    first_values = {f"values.{rows_key}.{row_id}.{key}": value for key, value in section.new_row.items()}
    change.update(editor.draft, **whole_fields(editor.draft, first_values))
    row_ids = " ".join([*section.rows, row_id])
    _store(change, editor.draft, rows_key, row_ids, f"changes “{section.title}” in a draft")


def remove_row(change: Change, editor: Editor, rows_key: str, row_id: str) -> None:
    section = _list_to_change(change, editor, rows_key)
    if row_id in section.settled:
        raise Refused("That has been rolled for. To take it out, undo its roll first.")
    _bring_up_to_date(change, editor)
    prefix = f"{rows_key}.{row_id}."
    held = {key.removeprefix(prefix): text for key, text in editor.values.stored.items() if key.startswith(prefix)}
    # A row that was filled in goes by one tap, so the log offers its undo.
    is_blank = held in ({}, section.new_row)
    row_ids = " ".join(other for other in section.rows if other != row_id)
    _store(change, editor.draft, rows_key, row_ids, f"takes a row out of “{section.title}” in a draft", quiet=is_blank)


def confirm(change: Change, editor: Editor) -> None:
    require_say(change, editor, editor.confirmer)
    editor.check()
    change.delete(editor.draft)
    editor.confirm(change)


def abandon(change: Change, editor: Editor, agreed_to: int = 0) -> None:
    require_say(change, editor, "")
    if not editor.can_be_abandoned:
        _undo_what_paid_for(change, editor.draft, agreed_to)
        return
    change.delete(editor.draft)
    change.log(DraftChanged(), change.seat.name, f"discards a draft: {editor.title}", cause=editor.draft.opened_by)


def _undo_what_paid_for(change: Change, draft: Draft, agreed_to: int) -> None:
    """That gives the improvement back, and takes the draft with it."""
    paid_with = change.table.events.filter(id=draft.opened_by).first()
    if paid_with is None:
        raise Refused("This was paid for. To call it off, undo the improvement in the log or the sheet’s history.")
    undo(change, paid_with, agreed_to)
