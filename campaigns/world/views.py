from pathlib import PurePath

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render

from campaigns import markdown, visibility
from campaigns.commands.decorators import cleaned, command, mc_command
from campaigns.events.changes import Change
from campaigns.forms import NameForm, OptionKeyForm, SwitchForm, TextForm, value_in
from campaigns.models import Clock, Front, Handout, Place, Prep, Seat, Threat, Zone
from campaigns.models.base import LINE_LENGTH
from campaigns.pictures.encoding import HANDOUT_SIDE, PORTRAIT_SIDE
from campaigns.pictures.uploads import takes_picture
from campaigns.saving.values import require_unchanged
from campaigns.seats.access import mc_view
from campaigns.world import actions, threat_types
from campaigns.world.forms import ClassifyForm
from campaigns.world.presenters.dialogs import present_prep_dialog
from campaigns.world.presenters.guide import present_guide
from campaigns.world.presenters.threats import present_type_menu
from campaigns.world.queries import model_or_404, prep_or_404, random_npc_name
from moves.rules.errors import Refused


def _find(mc: Seat, sort: str, prep_id: str) -> Prep:
    return prep_or_404(mc, model_or_404(sort), prep_id)


def _dialog(request: HttpRequest, row: Prep) -> HttpResponse:
    prep = present_prep_dialog(row)
    return render(request, prep.template, {"prep": prep})


def longest_side(sort: str = Handout.sort, **other_url_arguments: str) -> int:
    return PORTRAIT_SIDE if sort == Threat.sort else HANDOUT_SIDE


@mc_view
def show(request: HttpRequest, seat: Seat, sort: str, prep_id: str) -> HttpResponse:
    return _dialog(request, _find(seat, sort, prep_id))


@mc_view
def guide(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "world/guide.jinja", {"guide": present_guide(seat.table)})


@mc_view
def suggest_name(request: HttpRequest, seat: Seat) -> HttpResponse:
    return JsonResponse({"text": random_npc_name(seat.table)})


@mc_command
def make(request: HttpRequest, change: Change, sort: str) -> HttpResponse | None:
    """A threat needs only its name, for one made in mid-scene. Anything else opens to be filled in."""
    model = model_or_404(sort)
    if model is Place:  # It needs a zone, so it has a view of its own.
        raise Http404
    name = cleaned(NameForm(request.POST))["name"]
    row = actions.prepare(change, model, name)
    return None if model is Threat else _dialog(request, row)


@mc_command
def make_place(request: HttpRequest, change: Change, prep_id: str) -> HttpResponse:
    zone = prep_or_404(change.seat, Zone, prep_id)
    name = cleaned(NameForm(request.POST))["name"]
    actions.prepare(change, Place, name, zone=zone)
    return _dialog(request, zone)


@takes_picture(longest_side)
@mc_command
def make_handout(request: HttpRequest, change: Change, webp: bytes | None) -> HttpResponse:
    if webp is None:
        raise Refused("Choose a picture.")
    file_name = PurePath(str(request.FILES["picture"])).stem
    return _dialog(request, actions.prepare_handout(change, webp, file_name))


@takes_picture(longest_side)
@mc_command
def illustrate(request: HttpRequest, change: Change, sort: str, prep_id: str, webp: bytes | None) -> HttpResponse:
    row = _find(change.seat, sort, prep_id)
    if "picture" not in visibility.public_fields(type(row)):
        raise Http404
    actions.illustrate(change, row, webp)
    return _dialog(request, row)


@mc_command
def write(request: HttpRequest, change: Change, sort: str, prep_id: str, field: str) -> HttpResponse | None:
    row = _find(change.seat, sort, prep_id)
    if field not in row.TEXTS:
        raise Http404
    # A clock's lines ("lines.3") are keys of a JSON field, which has no length of its own.
    longest = LINE_LENGTH if "." in field else None
    form = TextForm(request.POST, row, field, longest)
    written = cleaned(form)
    actions.write(change, row, field, **written)
    # No push reaches a dialog, so a field there asks how its new text looks.
    if "formatted" in request.POST and markdown.has_formatting(written["text"]):
        return HttpResponse(markdown.render(written["text"]))
    return None


@mc_command
def set_number(request: HttpRequest, change: Change, sort: str, prep_id: str, field: str) -> None:
    row = _find(change.seat, sort, prep_id)
    if field not in row.NUMBERS:
        raise Http404
    require_unchanged(request.POST, getattr(row, field))
    value = value_in(request.POST, field.capitalize(), least=0, most=row.NUMBERS[field])
    actions.set_number(change, row, field, value)


@mc_command
def reveal(request: HttpRequest, change: Change, sort: str, prep_id: str) -> HttpResponse | None:
    row = _find(change.seat, sort, prep_id)
    actions.reveal(change, row, **cleaned(SwitchForm(request.POST)))
    is_from_dialog = request.headers.get("HX-Target", "").endswith("#dialog")
    return _dialog(request, row) if is_from_dialog else None


@mc_command
def discard(request: HttpRequest, change: Change, sort: str, prep_id: str) -> None:
    actions.discard(change, _find(change.seat, sort, prep_id))


@mc_command
def classify(request: HttpRequest, change: Change, prep_id: str) -> None:
    threat = prep_or_404(change.seat, Threat, prep_id)
    threat_type, kind = cleaned(ClassifyForm(request.POST))["value"]
    require_unchanged(request.POST, present_type_menu(threat).value)
    threat_types.classify(change, threat, threat_type, kind)


@mc_command
def join_front(request: HttpRequest, change: Change, sort: str, prep_id: str) -> None:
    row = _find(change.seat, sort, prep_id)
    if not isinstance(row, Threat | Clock):
        raise Http404
    front_id = request.POST.get("value")
    front = prep_or_404(change.seat, Front, front_id) if front_id else None
    require_unchanged(request.POST, row.front_id)
    actions.join_front(change, row, front)


@mc_command
def make_clock(request: HttpRequest, change: Change, prep_id: str) -> HttpResponse:
    threat = prep_or_404(change.seat, Threat, prep_id)
    # Nameless, since revealing a countdown shows its name, and the threat's may be a secret.
    return _dialog(request, actions.prepare(change, Clock, "", threat=threat))


@mc_command
def give_clock(request: HttpRequest, change: Change, prep_id: str) -> None:
    clock = prep_or_404(change.seat, Clock, prep_id)
    threat_id = cleaned(OptionKeyForm(request.POST))["value"]
    threat = prep_or_404(change.seat, Threat, threat_id) if threat_id else None
    require_unchanged(request.POST, clock.threat_id)
    actions.give_clock(change, clock, threat)


@command
def write_note(request: HttpRequest, change: Change, note_id: str) -> None:
    note = get_object_or_404(visibility.visible_to(change.seat, change.table.notes.all()), id=note_id)
    actions.write_note(change, note, **cleaned(TextForm(request.POST, note, "text")))
