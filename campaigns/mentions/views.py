from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns.mentions.directory import nameables
from campaigns.models import Seat
from campaigns.seats import access


@access.seat_view
def suggestions(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The same for every seat. The page asks when an @ is typed, and narrows the list itself."""
    names = [{"name": each.handle, "kind": each.kind} for each in nameables(seat.table)]
    return JsonResponse({"names": names})
