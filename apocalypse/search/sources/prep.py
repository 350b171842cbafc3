"""People, places and the rest of the MC's prep: whole for the MC, and the public fields of it for anyone else."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.text import capfirst

from apocalypse.search.findable import Destination, Findable, Group, Passage
from campaigns import visibility
from campaigns.models import PREP, Clock, CustomGamechanger, Place, Prep, Seat, Threat, Zone
from campaigns.world.cast.listing import Cast
from campaigns.world.models import PersonOrPlace

GROUPS: dict[type[Prep], Group] = {Threat: Group.PEOPLE, Place: Group.PLACES, Zone: Group.PLACES}
# Any other field is labelled with its own name.
LABELS = {"description": "", "notes": "Private notes"}
MARKDOWN = {"description", "notes", "shared_notes", "stakes", "dark_future", "members", "reveals"}


def findables(seat: Seat) -> Iterator[Findable]:
    for model in PREP.values():
        fields = _text_fields(model)
        public_fields = [field for field in fields if field in visibility.public_fields(model)]
        unread = [] if seat.is_mc else [field for field in fields if field not in public_fields]
        for row, title in _titled_rows(model, visibility.known_prep(seat, model).defer(*unread), seat):
            if visibility.sees(seat, row):
                yield _findable(row, title, fields, is_whole=True)
            else:
                yield _findable(row, title, public_fields, is_whole=False)


def _titled_rows(model: type[Prep], rows: Iterable[Any], seat: Seat) -> list[tuple[Prep, str]]:
    if model is Threat:
        cast = Cast.for_the_mc(rows) if seat.is_mc else Cast.for_everyone(rows)
        return [(npc, cast.name_of(npc)) for npc in cast.in_order]
    return [(row, row.title) for row in rows]


def _text_fields(model: type[Prep]) -> list[str]:
    """Apart from the name, which is the title, and a countdown's lines."""
    fields = [field for field in model.TEXTS if field != "name" and not field.startswith("lines.")]
    if issubclass(model, PersonOrPlace) and "shared_notes" not in fields:
        fields.append("shared_notes")
    return fields


def _findable(row: Prep, title: str, fields: list[str], is_whole: bool) -> Findable:
    texts = {field: getattr(row, field) for field in fields}
    passages = [Passage(_label(field), text, is_markdown=field in MARKDOWN) for field, text in texts.items() if text]
    if isinstance(row, Clock):
        lines = row.segments if is_whole else visibility.as_revealed(row).reached
        passages += [Passage(hour, line) for hour, line in lines]
    group = GROUPS.get(type(row), Group.NOTES)
    return Findable(group, title, _caption(row), passages, _destination(row, is_whole), row.id)


def _label(field: str) -> str:
    return LABELS.get(field, field.replace("_", " ").capitalize())


def _caption(row: Prep) -> str:
    words = [str(capfirst(row.noun))]
    if isinstance(row, Threat) and row.gone:
        words.append(row.gone_label.lower())
    if visibility.is_secret(row):
        words.append("secret")
    return ", ".join(words)


def _destination(row: Prep, is_whole: bool) -> Destination:
    if isinstance(row, PersonOrPlace):
        return Destination("world-page", (row.sort, row.id))
    if is_whole:
        return Destination("prep", (row.sort, row.id), is_dialog=True)
    if isinstance(row, CustomGamechanger):
        return Destination("gamechanger")
    if isinstance(row, Zone):
        return Destination("zone-map", (row.id,))
    if isinstance(row, Clock):
        return Destination("world", element_id=f"countdown-{row.id}")
    return Destination("world", element_id=f"revealed-{row.id}")
