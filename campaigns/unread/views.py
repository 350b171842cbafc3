from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.commands.decorators import cleaned
from campaigns.live.announcements import announce
from campaigns.seats.access import seat_or_404
from campaigns.unread.forms import ReadForm
from campaigns.unread.marks import read_up_to


@require_POST
def mark_read(request: HttpRequest, table_id: str) -> HttpResponse:
    """Not a command: it records nothing, and works in a closed campaign."""
    seat = seat_or_404(request, table_id)
    if read_up_to(seat, cleaned(ReadForm(request.POST))["position"]):
        announce(table_id, presence=True)
    return HttpResponse(status=204)
