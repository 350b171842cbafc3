from typing import get_args

from django.http import Http404, HttpRequest

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.forms import SwitchForm, TextForm, value_in
from campaigns.saving.values import require_unchanged
from moves.rules.errors import Refused
from moves.rules.schema.base import HarmType
from sheets.bounds import HIGHEST_ON_GEAR
from sheets.characters.actions import write_on
from sheets.characters.queries import editable_row
from sheets.gear import actions
from sheets.models import Item

TEXT_FIELDS = ("name", "text", "tags", "counter")
# The empty one is for an item that is no weapon.
HARM_TYPES = ("", *get_args(HarmType))


@command
def edit(request: HttpRequest, change: Change, item_id: str, field: str) -> None:
    character, item = editable_row(change.seat, Item, item_id)
    if field in TEXT_FIELDS:
        write_on(change, character, item, field, item.title, **cleaned(TextForm(request.POST, item, field)))
    elif field in HIGHEST_ON_GEAR:
        require_unchanged(request.POST, getattr(item, field))
        value = value_in(request.POST, field.capitalize(), 0, HIGHEST_ON_GEAR[field])
        actions.set_item_number(change, character, item, field, value)
    elif field == "stowed":
        actions.stow(change, character, item, **cleaned(SwitchForm(request.POST)))
    elif field == "harm_type":
        harm_type = request.POST.get("value", "")
        if harm_type not in HARM_TYPES:
            raise Refused("That isn’t a kind of harm.")
        require_unchanged(request.POST, item.harm_type)
        actions.set_harm_type(change, character, item, harm_type)
    else:
        raise Http404
