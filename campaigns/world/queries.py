import secrets
from typing import TypeVar, cast

from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns import visibility
from campaigns.models import PREP, Prep, Seat, Table

PrepT = TypeVar("PrepT", bound=Prep)


def visible_prep(viewer: Seat, table: Table, model: type[PrepT]) -> list[PrepT]:
    return cast(list[PrepT], list(visibility.prep_for(viewer, table, model.sort)))


def model_or_404(sort: str) -> type[Prep]:
    if sort not in PREP:
        raise Http404
    return PREP[sort]


def prep_or_404(viewer: Seat, model: type[PrepT], prep_id: str) -> PrepT:
    try:
        row = get_object_or_404(visibility.prep_for(viewer, viewer.table, model.sort), id=prep_id)
    except ValueError as error:  # an id that the database can't hold, such as one with a NUL
        raise Http404 from error
    return cast(PrepT, row)


def random_npc_name(table: Table) -> str:
    """One that no threat has, while any is left."""
    names = table.rules.npc_names
    taken = set(table.threats.values_list("name", flat=True))
    unused = [name for name in names if name not in taken]
    return secrets.choice(unused or names)
