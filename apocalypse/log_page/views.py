from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from apocalypse.log_page.forms import AddressForm
from apocalypse.log_page.locations import Address, Location, find_location
from apocalypse.log_page.presenters import present_log_page
from apocalypse.log_page.stretches import whole_stretch_at
from campaigns.models import Seat
from campaigns.seats.access import seat_view


def location_or_404(request: HttpRequest, seat: Seat) -> tuple[Address, Location]:
    """An entry that the seat may not see answers as one that never was."""
    form = AddressForm(request.GET)
    if not form.is_valid():
        raise Http404
    address = Address(**form.cleaned_data)
    location = find_location(seat.table, seat, address)
    if location is None:
        raise Http404
    return address, location


@seat_view
def printout(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Paper gets passed round, so it has only what the whole table saw."""
    address, location = location_or_404(request, seat)
    public = location.for_everyone()
    log = present_log_page(public, address, whole_stretch_at(public))
    return render(request, "log_page/printout.jinja", {"log": log})
