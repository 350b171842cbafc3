"""The menu that says where an NPC or a place is."""

from collections import Counter
from dataclasses import dataclass

from campaigns import visibility
from campaigns.models import Place, Seat, Threat, Zone
from campaigns.world.cast.listing import hint_from_description, with_remarks
from campaigns.world.pages.queries import location_of, locations_for
from campaigns.world.presenters.fields import MenuOption
from campaigns.world.presenters.rows import prep_url


@dataclass(frozen=True)
class LocationMenu:
    id: str
    label: str
    label_for_none: str
    save_url: str
    options: list[MenuOption]


def present_location_menu(row: Threat | Place, viewer: Seat) -> LocationMenu | None:
    """None until there is somewhere to be."""
    current = location_of(viewer, row)
    locations: list[Place | Zone] = list(locations_for(viewer, row).defer("notes"))
    titles = Counter(each.title.casefold() for each in locations)
    options = []
    for location in locations:
        label = _label(location, viewer, has_namesake=titles[location.title.casefold()] > 1)
        options.append(MenuOption(location.id, label, is_selected=location == current))
    if not options:
        return None
    is_npc = isinstance(row, Threat)
    return LocationMenu(
        id=f"{row.id}-location",
        label="Where they are" if is_npc else "Hard zone",
        label_for_none="Nowhere in particular" if is_npc else "None",
        save_url=prep_url("locate", row),
        options=sorted(options, key=lambda option: option.label.casefold()),
    )


def _label(location: Place | Zone, viewer: Seat, *, has_namesake: bool) -> str:
    remarks = []
    if has_namesake:
        remarks.append(_hint(location, viewer))
    if visibility.is_secret(location):
        remarks.append("secret")
    return with_remarks(location.title, remarks)


def _hint(location: Place | Zone, viewer: Seat) -> str:
    zone = location_of(viewer, location) if isinstance(location, Place) else None
    return f"in {zone.title}" if zone else hint_from_description(location)
