from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django_htmx.http import HttpResponseClientRedirect

from campaigns.commands.consent import agreed_to, may_ask_first
from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.saving.values import require_unchanged
from moves.rules.errors import Refused
from sheets import visibility as sheet_visibility
from sheets.drafts import actions
from sheets.drafts.editor import Editor
from sheets.drafts.fields import Field
from sheets.drafts.forms import PostedFieldForm
from sheets.drafts.registry import editor_of
from sheets.rolls.forms import DiceForm


def _editor(change: Change, draft_id: str) -> Editor:
    draft = get_object_or_404(sheet_visibility.drafts_for(change.seat, change.table), id=draft_id)
    # Through the change's own table, so that what an editor writes there is seen by what follows.
    draft.table = change.table
    if draft.character_id:
        draft.character = change.table.characters.get(id=draft.character_id)
    return editor_of(draft)


def _field(editor: Editor, key: str, *kinds: str) -> Field:
    field = editor.fields.get(key)
    if field is None or field.kind not in kinds:
        raise Refused("That is no longer part of this draft.")
    return field


def _leave_draft(editor: Editor) -> HttpResponse:
    if character := editor.draft.character:
        return HttpResponseClientRedirect(character.get_absolute_url())
    return HttpResponseClientRedirect(f"{editor.table.get_absolute_url()}#workshop")


@command
def set_field(request: HttpRequest, change: Change, draft_id: str, field: str) -> None:
    editor = _editor(change, draft_id)
    found = _field(editor, field, "line", "text", "select", "number", "switch")
    form = PostedFieldForm(request.POST, found)
    given = cleaned(form)
    if not found.is_typed:
        actions.require_say(change, editor, found.who)
        require_unchanged(request.POST, found.value)
    actions.set_field(change, editor, found, given[form.input_name], given["was"])


@command
def add_row(request: HttpRequest, change: Change, draft_id: str, name: str) -> None:
    actions.add_row(change, _editor(change, draft_id), name)


@command
def remove_row(request: HttpRequest, change: Change, draft_id: str, name: str, row_id: str) -> None:
    actions.remove_row(change, _editor(change, draft_id), name, row_id)


@command
def act(request: HttpRequest, change: Change, draft_id: str, name: str) -> None:
    editor = _editor(change, draft_id)
    given = cleaned(DiceForm(request.POST, change.table))
    actions.require_say(change, editor, _field(editor, name, "deed", "roll").who)
    editor.act(change, name, given["dice"], given["real_dice"], given["line"])


@command
def confirm(request: HttpRequest, change: Change, draft_id: str) -> HttpResponse:
    editor = _editor(change, draft_id)
    actions.confirm(change, editor)
    return _leave_draft(editor)


@may_ask_first
@command
def abandon(request: HttpRequest, change: Change, draft_id: str) -> HttpResponse:
    editor = _editor(change, draft_id)
    actions.abandon(change, editor, agreed_to(request))
    return _leave_draft(editor)
