from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import seat_view
from campaigns.changes import Change
from campaigns.commands import cleaned, command
from campaigns.forms import SwitchForm
from campaigns.models import Seat
from moves.rules.harm import MIDNIGHT, SIZES, after_debility
from sheets import queries
from sheets.actions import harm
from sheets.forms.harm import HARM_TYPES, HarmForm, HealForm


@seat_view
def ask(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    """The dialog, or just its working as the fields change."""
    character = queries.editable(seat, character_id)
    form = HarmForm(request.GET or {"amount": 1}, seat.table)
    context = {
        "character": character,
        "form": form,
        "others": queries.others(character),
        "sizes": SIZES,
        "types": HARM_TYPES,
    }
    if form.is_valid():
        working = form.working_for(character)
        context |= {"working": working, "after": min(character.harm + working.suffered, MIDNIGHT)}
    return render(request, "sheets/harm/working.html" if request.GET else "sheets/harm/take.html", context)


@command
def take(request: HttpRequest, change: Change, character_id: str) -> None:
    character, form = queries.editable(change.seat, character_id), HarmForm(request.POST, change.table)
    attacker = cleaned(form)["attacker"]
    harm.suffer_harm(change, character, form.working_for(character), attacker)


@seat_view
def ask_heal(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = queries.editable(seat, character_id)
    return render(request, "sheets/harm/heal.html", {"character": character, "others": queries.others(character)})


@command
def heal(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.heal(change, queries.editable(change.seat, character_id), **cleaned(HealForm(request.POST, change.table)))


@command
def stabilize(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.stabilize(change, queries.editable(change.seat, character_id), **cleaned(SwitchForm(request.POST)))


@seat_view
def ask_debility(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = queries.editable(seat, character_id)
    context = {"character": character, "stops_at": after_debility(character.wound.get("was", 0))}
    return render(request, "sheets/harm/debility.html", context)


@command
def take_debility(request: HttpRequest, change: Change, character_id: str, name: str) -> None:
    harm.take_debility(change, queries.editable(change.seat, character_id), name)


@command
def keep_wound(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.keep_wound(change, queries.editable(change.seat, character_id))


@command
def mark_debility(request: HttpRequest, change: Change, character_id: str, name: str) -> None:
    harm.mark_debility(change, queries.editable(change.seat, character_id), name, **cleaned(SwitchForm(request.POST)))
