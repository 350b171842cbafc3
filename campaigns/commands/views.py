import json

from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns.commands.repeats import events_of, kept_answer
from campaigns.models import Seat
from campaigns.seats.access import seat_view


@seat_view
def command_arrived(request: HttpRequest, seat: Seat) -> HttpResponse:
    """For a page that got no answer to one of its own commands."""
    command_id = request.GET.get("id", "")
    has_arrived = bool(command_id) and events_of(seat, command_id).filter(actor=seat).exists()
    headers = dict(kept_answer(seat, command_id).headers) if has_arrived else {}
    leads_to = headers.get("HX-Redirect")
    # The page's events that the answer fired, such as the offer of a redo, each with its detail.
    announced = json.loads(headers.get("HX-Trigger", "{}"))
    return JsonResponse({"arrived": has_arrived, "leads_to": leads_to, "announced": announced})
