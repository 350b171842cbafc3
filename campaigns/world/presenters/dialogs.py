"""The dialog in which the MC edits one piece of prep."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import capfirst

from campaigns.models import Clock, CustomGamechanger, Front, Place, Prep, Threat, Zone
from campaigns.showing.queries import SHOWABLE_PREP
from campaigns.world.presenters.fields import (
    SavedMenu,
    SavedText,
    present_ally_menu,
    present_front_menu,
    present_text,
    present_threat_menu,
)
from campaigns.world.presenters.locations import LocationMenu, present_location_menu
from campaigns.world.presenters.revealed import picture_style
from campaigns.world.presenters.rows import (
    ClockRow,
    PrepRow,
    RevealSwitch,
    prep_url,
    present_clock_row,
    present_prep_row,
    present_reveal_switch,
)
from campaigns.world.presenters.threats import FightNumbers, TypeMenu, present_fight_numbers, present_type_menu
from moves.rules.harm import HOURS


@dataclass(frozen=True)
class StandingAlone:
    """What a threat has in an edition with no fronts."""

    clocks: list[ClockRow]
    add_clock_url: str
    add_tie_url: str


@dataclass(frozen=True)
class ThreatDetails:
    type_menu: TypeMenu
    ally_menu: SavedMenu | None
    # The type or kind that being an ally replaced.
    was: str
    front_menu: SavedMenu | None
    alone: StandingAlone | None
    fight: FightNumbers
    # For where those are folded away.
    threat_summary: str
    fight_summary: str
    dialog_url: str


@dataclass(frozen=True)
class ClockLine:
    hour: str
    is_reached: bool
    text: SavedText


@dataclass(frozen=True)
class ClockDetails:
    lines: list[ClockLine]
    front_menu: SavedMenu | None
    threat_menu: SavedMenu | None


@dataclass(frozen=True)
class FrontDetails:
    scarcities: tuple[str, ...]


@dataclass(frozen=True)
class ZoneDetails:
    places: list[PrepRow]
    add_place_url: str
    map_url: str


Details = ThreatDetails | ClockDetails | FrontDetails | ZoneDetails | None


@dataclass(frozen=True)
class PrepDialog:
    template: str
    title: str
    table_id: str
    reveal: RevealSwitch
    # By the paths in the model's TEXTS.
    texts: dict[str, SavedText]
    picture_id: str
    picture_style: str
    picture_url: str
    delete_url: str
    # Empty for what can't be put on the shared screen.
    show_url: str
    details: Details
    # Only an NPC and a place have these.
    page_url: str
    location_menu: LocationMenu | None


def present_prep_dialog(row: Prep) -> PrepDialog:
    title = capfirst(row.noun)
    details: Details = None
    match row:
        case Threat():
            template = "threat"
            title = row.title
            details = _threat_details(row)
        case Clock():
            template = "clock"
            details = _clock_details(row)
        case Front():
            template = "front"
            details = FrontDetails(row.table.rules.mc.scarcities)
        case Zone():
            template = "zone"
            details = _zone_details(row)
        case CustomGamechanger():
            template = "custom_gamechanger"
            title = "A gamechanger of your own"
        case _:
            template = "prep"
    return PrepDialog(
        template=f"world/dialogs/{template}.jinja",
        title=title,
        table_id=row.table_id,
        reveal=present_reveal_switch(row),
        texts={path: present_text(row, path) for path in row.TEXTS},
        picture_id=row.picture,
        picture_style=picture_style(row.sort),
        picture_url=prep_url("illustrate", row),
        delete_url=prep_url("discard-prep", row),
        show_url=prep_url("show-prep", row) if row.sort in SHOWABLE_PREP else "",
        details=details,
        page_url=row.get_absolute_url() if isinstance(row, Threat | Place) else "",
        location_menu=present_location_menu(row, row.table.mc) if isinstance(row, Threat | Place) else None,
    )


def _threat_details(threat: Threat) -> ThreatDetails:
    return ThreatDetails(
        type_menu=present_type_menu(threat),
        ally_menu=present_ally_menu(threat),
        was=_type_before_ally(threat),
        front_menu=present_front_menu(threat),
        alone=None if threat.table.rules.mc.has_fronts else _standing_alone(threat),
        fight=present_fight_numbers(threat),
        threat_summary=" · ".join(filter(None, [threat.type_label, threat.impulse])),
        fight_summary=" · ".join(filter(None, [threat.figures, threat.hurt])),
        dialog_url=prep_url("prep", threat),
    )


def _type_before_ally(threat: Threat) -> str:
    was = threat.before_ally if threat.is_ally else {}
    return ": ".join(filter(None, [was.get("type"), was.get("kind")]))


def _standing_alone(threat: Threat) -> StandingAlone:
    return StandingAlone(
        clocks=[present_clock_row(clock) for clock in threat.clocks.all()],
        add_clock_url=reverse("make-threat-clock", args=[threat.table_id, threat.id]),
        # The button is among the MC's secrets, so the tie starts as one.
        add_tie_url=reverse("new-tie", args=[threat.table_id], query={"source": threat.id, "secret": "1"}),
    )


def _clock_details(clock: Clock) -> ClockDetails:
    lines = [
        ClockLine(hour, is_reached=number <= clock.filled, text=present_text(clock, f"lines.{number}"))
        for number, hour in enumerate(HOURS, start=1)
    ]
    return ClockDetails(lines, present_front_menu(clock), present_threat_menu(clock))


def _zone_details(zone: Zone) -> ZoneDetails:
    return ZoneDetails(
        places=[present_prep_row(place) for place in zone.places.all()],
        add_place_url=reverse("make-place", args=[zone.table_id, zone.id]),
        map_url=zone.get_absolute_url(),
    )
