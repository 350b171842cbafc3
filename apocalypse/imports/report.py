"""Tells whoever brought characters in what came of it, once, on the page that they are sent to."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from campaigns.models import Event, Seat

# Holds the id of the event, whose notes are the report.
COOKIE = "brought"
COOKIE_SECONDS = 600


@dataclass(frozen=True)
class Arrival:
    name: str
    url: str


@dataclass(frozen=True)
class Report:
    arrivals: tuple[Arrival, ...]
    lines: tuple[str, ...]


def promise_report(request: HttpRequest, response: HttpResponse, event: Event) -> None:
    secure = request.is_secure()
    response.set_cookie(COOKIE, event.id, max_age=COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")


def report_due(request: HttpRequest, seat: Seat, character_id: str) -> Report | None:
    event_id = request.COOKIES.get(COOKIE, "")
    if not (character_id and event_id.isalnum()):
        return None
    event = seat.table.events.about(character_id).filter(id=event_id, actor=seat).first()
    if event is None:
        return None
    characters = seat.table.characters.filter(id__in=[diff["id"] for diff in event.diffs])
    return Report(tuple(Arrival(each.title, each.get_absolute_url()) for each in characters), tuple(event.notes))


def mark_as_shown(response: HttpResponse) -> None:
    response.delete_cookie(COOKIE, samesite="Lax")
