from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import seat_view
from campaigns.changes import Change
from campaigns.commands import cleaned, command
from campaigns.models import Seat
from moves.rules.harm import MIDNIGHT, work_out
from sheets import queries
from sheets.actions import harm
from sheets.forms import HarmForm, SwitchForm


@seat_view
def ask(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    """The dialog, or just its working as the fields change."""
    character = queries.editable(seat, character_id)
    form = HarmForm(request.GET or {"amount": 1})
    context: dict[str, object] = {"character": character, "form": form}
    if form.is_valid():
        working = work_out(form.cleaned_data["amount"], character.armor, ap=form.cleaned_data["ap"])
        context |= {"working": working, "after": min(character.harm + working.suffered, MIDNIGHT)}
    return render(request, "sheets/harm/working.html" if request.GET else "sheets/harm/take.html", context)


@command
def take(request: HttpRequest, change: Change, character_id: str) -> None:
    character = queries.editable(change.seat, character_id)
    blow = cleaned(HarmForm(request.POST))
    harm.suffer_harm(change, character, work_out(blow["amount"], character.armor, ap=blow["ap"]))


@command
def stabilize(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.stabilize(change, queries.editable(change.seat, character_id), **cleaned(SwitchForm(request.POST)))
