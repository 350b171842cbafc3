from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import seat_view
from campaigns.changes import Change
from campaigns.commands import cleaned, command, mc_command
from campaigns.forms import IdForm, SwitchForm
from campaigns.models import Seat
from moves.rules.errors import Refused
from moves.rules.harm import MIDNIGHT, SIZES, after_debility
from sheets import queries
from sheets.actions import harm
from sheets.forms.harm import HARM_TYPES, HarmForm, HealForm
from sheets.models import Roll


def _reading(roll: Roll) -> str:
    """A form opened from a card carries this, so that a later pick or another weapon is noticed."""
    return f"{roll.blow.total}: {roll.blow}" if roll.blow else ""


@seat_view
def ask(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    """The dialog, or just its working as the fields change."""
    character = queries.editable(seat, character_id)
    opening: dict[str, object] | None = None if "amount" in request.GET else {"amount": 1}
    card = cleaned(IdForm(request.GET))["card"] if opening else ""
    seen = ""
    if card and (blow := (roll := queries.card(seat, card)).blow):
        seen = _reading(roll)
        opening = {
            "amount": blow.total,
            "ap": blow.ap,
            "harm_type": blow.harm_type,
            "attacker": roll.character_id,
            "their_size": blow.size,
        }
    form = HarmForm(opening or request.GET, seat.table)
    context = {
        "character": character,
        "form": form,
        "card": card,
        "seen": seen,
        "others": queries.others(character),
        "sizes": SIZES,
        "types": HARM_TYPES,
    }
    if form.is_valid():
        working = form.working_for(character)
        context |= {"working": working, "after": min(character.harm + working.suffered, MIDNIGHT)}
    return render(request, "sheets/harm/take.html" if opening else "sheets/harm/working.html", context)


@command
def take(request: HttpRequest, change: Change, character_id: str) -> None:
    character, form = queries.editable(change.seat, character_id), HarmForm(request.POST, change.table)
    attacker = cleaned(form)["attacker"]
    if card := cleaned(IdForm(request.POST))["card"]:
        roll = queries.card(change.seat, card)
        if roll.target_id != character.id or not change.update(roll, harm_dealt=True):
            raise Refused("That card’s harm has already been dealt, or wasn’t aimed at you.")
        if request.POST.get("seen", _reading(roll)) != _reading(roll):
            raise Refused("The card has changed since you opened this. Close it, and tap “Take this harm” again.")
    harm.suffer_harm(change, character, form.working_for(character), attacker)


@seat_view
def ask_heal(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = queries.editable(seat, character_id)
    return render(request, "sheets/harm/heal.html", {"character": character, "others": queries.others(character)})


@command
def heal(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.heal(change, queries.editable(change.seat, character_id), **cleaned(HealForm(request.POST, change.table)))


@mc_command
def rest(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.rest(change, queries.editable(change.seat, character_id))


@mc_command
def worsen(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.worsen(change, queries.editable(change.seat, character_id))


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
