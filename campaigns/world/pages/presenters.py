"""An NPC's or a place's page. All but `secrets` is drawn from what the viewer may know."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns import visibility
from campaigns.markdown import plain_words
from campaigns.models import Place, Seat, Threat, Zone
from campaigns.world.cast.index import CastIndex
from campaigns.world.cast.presenters import McNpcRow, present_mc_row
from campaigns.world.pages.queries import location_of, may_edit
from campaigns.world.presenters.dialogs import PrepDialog, present_prep_dialog
from campaigns.world.presenters.fields import SavedText
from campaigns.world.presenters.locations import LocationMenu, present_location_menu
from campaigns.world.presenters.revealed import picture_style
from campaigns.world.presenters.rows import prep_url


@dataclass(frozen=True)
class Controls:
    """For the MC, and for whoever added it."""

    name: SavedText
    description: SavedText
    description_hint: str
    picture_url: str
    location_menu: LocationMenu | None


@dataclass(frozen=True)
class Location:
    # "At" or "In".
    preposition: str
    title: str
    url: str


@dataclass(frozen=True)
class PersonHere:
    title: str
    url: str
    picture_id: str
    caption: str


@dataclass(frozen=True)
class WorldPage:
    id: str
    table_id: str
    title: str
    # Such as "Dead · Added by Ann".
    caption: str
    description: str
    picture_id: str
    picture_style: str
    location: Location | None
    people_here: list[PersonHere]
    # None while it is secret, unless there are some already.
    shared_notes: SavedText | None
    controls: Controls | None
    secrets: PrepDialog | None
    # For the MC, an NPC's buttons from the dashboard.
    mc_row: McNpcRow | None
    is_npc: bool


def present_world_page(row: Threat | Place, viewer: Seat) -> WorldPage:
    return WorldPage(
        id=row.id,
        table_id=row.table_id,
        title=row.title,
        caption=" · ".join(filter(None, [_which_namesake(row, viewer), _status(row), _who_added(row)])),
        description=row.description,
        picture_id=row.picture,
        picture_style=picture_style(row.sort),
        location=_location(location_of(viewer, row)),
        people_here=_people_at(row, viewer) if isinstance(row, Place) else [],
        shared_notes=_shared_notes(row),
        controls=_controls(row, viewer) if may_edit(viewer, row) else None,
        secrets=present_prep_dialog(row) if visibility.sees(viewer, row) else None,
        mc_row=present_mc_row(row) if viewer.is_mc and isinstance(row, Threat) else None,
        is_npc=isinstance(row, Threat),
    )


def _which_namesake(row: Threat | Place, viewer: Seat) -> str:
    if isinstance(row, Place):
        return ""
    name = CastIndex.known_to(viewer).name_of(row)
    return "" if name == row.title else f"Listed as {name}"


def _status(row: Threat | Place) -> str:
    if isinstance(row, Place):
        return ""
    return " · ".join(filter(None, [row.ally_label, "In this scene" if row.in_scene else row.gone_label]))


def _who_added(row: Threat | Place) -> str:
    return f"Added by {row.added_by.name}" if row.added_by else ""


def _location(location: Place | Zone | None) -> Location | None:
    if location is None:
        return None
    preposition = "At" if isinstance(location, Place) else "In"
    return Location(preposition, location.title, location.get_absolute_url())


def _people_at(place: Place, viewer: Seat) -> list[PersonHere]:
    cast = CastIndex.known_to(viewer)
    here = visibility.known_prep(viewer, Threat).filter(place=place).defer("notes", "shared_notes")
    people = sorted(here, key=cast.rank_of)
    living_first = sorted(people, key=lambda npc: (bool(npc.gone), npc.title.casefold()))
    return [PersonHere(cast.name_of(npc), npc.get_absolute_url(), npc.picture, _caption(npc)) for npc in living_first]


def _caption(npc: Threat) -> str:
    secrecy = "Secret" if visibility.is_secret(npc) else ""
    return " · ".join(filter(None, [secrecy, npc.gone_label, plain_words(npc.description)]))


def _shared_notes(row: Threat | Place) -> SavedText | None:
    if visibility.is_secret(row) and not row.shared_notes:
        return None
    return SavedText(f"{row.id}-shared-notes", prep_url("write-shared-notes", row), row.shared_notes)


def _controls(row: Threat | Place, viewer: Seat) -> Controls:
    return Controls(
        name=_saved_text(row, "name"),
        description=_saved_text(row, "description"),
        description_hint="Who are they?" if isinstance(row, Threat) else "What is it like?",
        picture_url=prep_url("illustrate-page", row),
        location_menu=present_location_menu(row, viewer),
    )


def _saved_text(row: Threat | Place, field: str) -> SavedText:
    save_url = reverse("write-page", args=[row.table_id, row.sort, row.id, field])
    return SavedText(f"{row.id}-page-{field}", save_url, getattr(row, field))
