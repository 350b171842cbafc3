"""The controls in a prep dialog, each of which saves by itself."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns.events.diffs import read
from campaigns.models import Clock, Prep, Threat
from campaigns.world.cast.listing import NAMING_FIELDS, Cast
from campaigns.world.presenters.rows import prep_url


@dataclass(frozen=True)
class SavedText:
    id: str
    save_url: str
    text: str


@dataclass(frozen=True)
class SavedNumber:
    save_url: str
    value: int
    most: int


@dataclass(frozen=True)
class MenuOption:
    value: str
    label: str
    is_selected: bool


@dataclass(frozen=True)
class SavedMenu:
    save_url: str
    options: list[MenuOption]


def present_text(row: Prep, path: str) -> SavedText:
    """A path is a field, or one key of a field: "notes", "lines.3"."""
    last_part = path.rpartition(".")[2]
    return SavedText(id=f"{row.id}-{last_part}", save_url=prep_url("write-prep", row, path), text=read(row, path) or "")


def present_number(row: Prep, field: str) -> SavedNumber:
    return SavedNumber(save_url=prep_url("prep-number", row, field), value=getattr(row, field), most=row.NUMBERS[field])


def present_number_menu(row: Prep, field: str, labels: dict[int, str]) -> SavedMenu:
    number = present_number(row, field)
    options = [MenuOption(str(value), label, is_selected=value == number.value) for value, label in labels.items()]
    return SavedMenu(number.save_url, options)


def present_front_menu(row: Threat | Clock) -> SavedMenu | None:
    fronts = row.table.fronts.only("table", "name")
    if not (fronts or row.table.rules.mc.has_fronts):
        return None
    options = [MenuOption(front.id, front.title, is_selected=front.id == row.front_id) for front in fronts]
    return SavedMenu(prep_url("join-front", row), options)


def present_threat_menu(clock: Clock) -> SavedMenu | None:
    """Whose countdown it is, where threats stand alone."""
    if clock.table.rules.mc.has_fronts:
        return None
    cast = Cast.for_the_mc(clock.table.threats.only(*NAMING_FIELDS, "in_scene", "gone"))
    options = [
        MenuOption(threat.id, cast.name_of(threat), is_selected=threat.id == clock.threat_id)
        for threat in cast.on_offer([clock.threat_id or ""])
    ]
    return SavedMenu(reverse("give-clock", args=[clock.table_id, clock.id]), options)


def present_ally_menu(threat: Threat) -> SavedMenu | None:
    ally_type = threat.table.rules.ally_type
    if ally_type is None:
        return None
    options = [MenuOption(kind, kind, is_selected=kind == threat.ally_kind) for kind in ally_type.kinds]
    return SavedMenu(reverse("set-ally", args=[threat.table_id, threat.id]), options)
