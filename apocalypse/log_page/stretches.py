"""Reads the entries around a location. The work depends on a page's length, and never on the log's."""

from dataclasses import dataclass

from apocalypse.log_page.locations import Location
from campaigns import visibility
from campaigns.models import Event, EventQuerySet

PAGE_LENGTH = 60
# Long enough for most evenings to be one page.
SESSION_PAGE_LENGTH = 400
LEADING_UP = 20


@dataclass(frozen=True)
class Stretch:
    # Oldest first.
    events: list[Event]
    has_earlier: bool
    has_later: bool


def stretch_at(location: Location) -> Stretch:
    events = location.events
    shown = _shown(location, _with_rolls(events))
    if not shown:
        return Stretch([], has_earlier=False, has_later=False)
    positions = events.order_by("position").values_list("position", flat=True)
    first = positions.first() or shown[0].position
    last = positions.last() or shown[-1].position
    return Stretch(shown, has_earlier=first < shown[0].position, has_later=last > shown[-1].position)


def whole_stretch_at(location: Location) -> Stretch:
    """For paper and files, where a session isn't split into pages."""
    if location.session is None:
        return stretch_at(location)
    return Stretch(list(_with_rolls(location.events).order_by("position")), has_earlier=False, has_later=False)


def _with_rolls(events: EventQuerySet) -> EventQuerySet:
    return events.select_related("roll").defer("diffs")


def _shown(location: Location, events: EventQuerySet) -> list[Event]:
    length = SESSION_PAGE_LENGTH if location.session else PAGE_LENGTH
    if location.at:
        # It is shown even if it is quiet, since it was asked for.
        asked_for = [location.at] if visibility.sees(location.viewer, location.at) else []
        earlier = _last(events.filter(position__lt=location.at.position), LEADING_UP)
        later = _first(events.filter(position__gt=location.at.position), length - LEADING_UP - 1)
        return [*earlier, *asked_for, *later]
    if location.before:
        return _last(events.filter(position__lt=location.before.position), length)
    if location.after:
        return _first(events.filter(position__gt=location.after.position), length)
    if location.session:
        return _first(events, length)
    return _last(events, length)


def _first(events: EventQuerySet, count: int) -> list[Event]:
    return list(events.order_by("position")[:count])


def _last(events: EventQuerySet, count: int) -> list[Event]:
    return list(events.order_by("-position")[:count])[::-1]
