from django.http import Http404, HttpRequest

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.forms import SwitchForm, TextForm, value_in
from campaigns.saving.values import require_unchanged
from sheets.characters.actions import write_on
from sheets.characters.queries import editable_row
from sheets.models import Trapping
from sheets.rolls.forms import OptionForm
from sheets.trappings import actions
from sheets.trappings.editable import LONGEST_ANSWER, bounds, editable_numbers, has_text


@command
def write(request: HttpRequest, change: Change, trapping_id: str, field: str, key: str = "") -> None:
    character, trapping = editable_row(change.seat, Trapping, trapping_id)
    if not has_text(trapping, field, key):
        raise Http404
    if key:
        path, longest = f"{field}.{key}", LONGEST_ANSWER
    else:
        path, longest = field, None
    form = TextForm(request.POST, trapping, path, longest, keeps_lines=field == "blanks")
    write_on(change, character, trapping, path, trapping.title, **cleaned(form))


@command
def pick_feature(request: HttpRequest, change: Change, trapping_id: str, key: str) -> None:
    character, trapping = editable_row(change.seat, Trapping, trapping_id)
    given = cleaned(OptionForm(request.POST))
    actions.pick_feature(change, character, trapping, key, given["place"], given["on"])


@command
def set_number(request: HttpRequest, change: Change, trapping_id: str, name: str) -> None:
    character, trapping = editable_row(change.seat, Trapping, trapping_id)
    numbers = editable_numbers(trapping) | trapping.counters
    if name not in numbers:
        raise Http404
    require_unchanged(request.POST, numbers[name])
    least, most = bounds(trapping, name)
    actions.set_number(change, character, trapping, name, value_in(request.POST, name.capitalize(), least, most))


@command
def lift_limits(request: HttpRequest, change: Change, trapping_id: str) -> None:
    character, trapping = editable_row(change.seat, Trapping, trapping_id)
    actions.lift_limits(change, character, trapping, **cleaned(SwitchForm(request.POST)))
