from django.http import Http404, HttpRequest

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.forms import NameForm, NumberField, TextForm, value_in
from campaigns.models.base import NAME_LENGTH
from campaigns.saving.values import require_unchanged
from moves.rules.errors import Refused
from sheets.characters.actions import write_on
from sheets.characters.queries import editable_row
from sheets.models import Character, Trapping
from sheets.trappings import supplies, supply_actions
from sheets.trappings.editable import bounds
from sheets.trappings.supplies import MOST_OF_A_SUPPLY, STOCK, Supply


class SupplyForm(NameForm):
    count = NumberField(0, MOST_OF_A_SUPPLY, label="How many")


def _editable_kit(change: Change, trapping_id: str) -> tuple[Character, Trapping]:
    character, kit = editable_row(change.seat, Trapping, trapping_id)
    if STOCK not in kit.counters:
        raise Http404
    return character, kit


def _supply_in(kit: Trapping, key: str) -> Supply:
    for supply in supplies.supplies_of(kit):
        if supply.key == key:
            return supply
    raise Refused(f"That supply is no longer in {kit.title}.")


@command
def add(request: HttpRequest, change: Change, trapping_id: str) -> None:
    character, kit = _editable_kit(change, trapping_id)
    supply_actions.add(change, character, kit, **cleaned(SupplyForm(request.POST)))


@command
def rename(request: HttpRequest, change: Change, trapping_id: str, key: str) -> None:
    character, kit = _editable_kit(change, trapping_id)
    path = f"supplies.{_supply_in(kit, key).key}"
    write_on(change, character, kit, path, kit.title, **cleaned(TextForm(request.POST, kit, path, NAME_LENGTH)))


@command
def set_count(request: HttpRequest, change: Change, trapping_id: str, key: str) -> None:
    character, kit = _editable_kit(change, trapping_id)
    supply = _supply_in(kit, key)
    require_unchanged(request.POST, supply.count)
    count = value_in(request.POST, supply.title, 0, MOST_OF_A_SUPPLY)
    supply_actions.set_count(change, character, kit, supply, count)


@command
def remove(request: HttpRequest, change: Change, trapping_id: str, key: str) -> None:
    character, kit = _editable_kit(change, trapping_id)
    supply_actions.remove(change, character, kit, _supply_in(kit, key))


@command
def set_unnamed(request: HttpRequest, change: Change, trapping_id: str) -> None:
    character, kit = _editable_kit(change, trapping_id)
    require_unchanged(request.POST, max(supplies.unnamed_stock(kit), 0))
    count = value_in(request.POST, "Unnamed stock", *bounds(kit, STOCK))
    supply_actions.set_unnamed(change, character, kit, count)
