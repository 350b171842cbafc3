from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns.commands.repeats import events_of, what_it_announced, where_it_led
from campaigns.models import Seat
from campaigns.seats.access import seat_view


@seat_view
def command_arrived(request: HttpRequest, seat: Seat) -> HttpResponse:
    """For a page that got no answer to one of its own commands."""
    command_id = request.GET.get("id", "")
    has_arrived = bool(command_id) and events_of(seat, command_id).filter(actor=seat).exists()
    leads_to = where_it_led(seat, command_id) if has_arrived else None
    announced = what_it_announced(seat, command_id) if has_arrived else {}
    return JsonResponse({"arrived": has_arrived, "leads_to": leads_to, "announced": announced})
