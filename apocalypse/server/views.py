import sys

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from apocalypse.server import failed_writes
from campaigns.commands.decorators import refusal
from campaigns.models import Table
from campaigns.seats.access import find_seat


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    Table.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")


def _problem(
    request: HttpRequest, status: int, title: str, advice: str, template: str = "screens/problem.jinja"
) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return refusal(f"{title}. {advice}", status=status)
    return render(request, template, {"title": title, "advice": advice}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _problem(request, 400, "That request made no sense to the server", "It may be too large. Nothing changed.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _problem(request, 403, "Your seat can’t do that", str(exception))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _problem(request, 403, "This page has gone stale", "Allow cookies for this site, reload, and try again.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    # One answer for what doesn't exist and what isn't yours, so that nobody learns of a secret.
    if request.headers.get("HX-Request") and _has_a_seat(request):
        return refusal("That is no longer here. It has been deleted, undone or settled meanwhile.", status=404)
    advice = (
        "It has been deleted, or this browser has no seat at that table. "
        "Open your private link, or ask the MC for a fresh one."
    )
    return _problem(request, 404, "Nothing here for you", advice, template="screens/no_seat.jinja")


def _has_a_seat(request: HttpRequest) -> bool:
    table_id = request.resolver_match.kwargs.get("table_id") if request.resolver_match else None
    return table_id is not None and find_seat(request.COOKIES, table_id, request.headers.get("X-Seat", "")) is not None


def server_error(request: HttpRequest) -> HttpResponse:
    if failed_writes.is_failed_write(sys.exception()):
        return _problem(request, 507, failed_writes.TITLE, failed_writes.ADVICE)
    return _problem(request, 500, "The server hit a fault", "Nothing was changed. Try again, or tell whoever hosts it.")
