"""The one place that decides who may see what. Pages and pushes both go through it.

A viewer is a seat, or None for a spectator.
"""

from django.db.models import Q, QuerySet

from campaigns.models import Event, Seat, Table, Undo


def sees(viewer: Seat | None, event: Event) -> bool:
    return not event.audience or (viewer is not None and viewer.id in event.audience.split())


def events_for(viewer: Seat | None, table: Table) -> QuerySet[Event]:
    addressed = Q(audience="")
    if viewer:
        addressed |= Q(audience__contains=viewer.id)
    return Event.objects.filter(addressed, table=table)


def may_undo(viewer: Seat | None, event: Event) -> bool:
    if viewer is None or event.undone_by or event.undo == Undo.NOBODY or not sees(viewer, event):
        return False
    return viewer.is_mc or (event.undo == Undo.ACTOR and event.actor_id == viewer.id)
