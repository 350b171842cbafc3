from typing import get_args

from django.http import Http404, HttpRequest

from campaigns.actions.values import require_unchanged
from campaigns.changes import Change
from campaigns.commands import cleaned, command
from campaigns.forms import SwitchForm, TextForm, value_in
from moves.rules.errors import Refused
from moves.rules.schema.base import HarmType
from sheets import queries
from sheets.actions import belongings
from sheets.actions.characters import write_on
from sheets.models import Item

MOST = {"harm": 20, "armor": 20, "count": 999}


@command
def edit(request: HttpRequest, change: Change, item_id: str, field: str) -> None:
    character, item = queries.editable_row(change.seat, Item, item_id)
    if field in ("name", "text", "tags", "counter"):
        write_on(change, character, item, field, item.title, **cleaned(TextForm(request.POST, item, field)))
    elif field in MOST:
        require_unchanged(request.POST, getattr(item, field))
        belongings.set_item_number(
            change, character, item, field, value_in(request.POST, field.capitalize(), 0, MOST[field])
        )
    elif field == "stowed":
        belongings.stow(change, character, item, **cleaned(SwitchForm(request.POST)))
    elif field == "harm_type":
        if (harm_type := request.POST.get("value", "")) not in ("", *get_args(HarmType)):
            raise Refused("That isn’t a kind of harm.")
        require_unchanged(request.POST, item.harm_type)
        belongings.set_harm_type(change, character, item, harm_type)
    else:
        raise Http404
