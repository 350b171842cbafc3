"""The threat map's page: the drawing, the same as a list, and the stakes questions."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import capfirst

from campaigns.models import Front, Seat, Table, Threat
from campaigns.threat_map.disc import NARROW, WIDE
from campaigns.threat_map.drawing import Drawing, PlacedThreat, draw_map
from campaigns.threat_map.sectors import RINGS, SECTORS
from campaigns.world.cast.listing import Cast
from campaigns.world.presenters.rows import prep_url
from campaigns.world.queries import visible_prep


@dataclass(frozen=True)
class ListedThreat:
    id: str
    title: str
    # Such as "North · heading for center · Collector".
    summary: str
    page_url: str
    dialog_url: str
    place_url: str


@dataclass(frozen=True)
class ListedRing:
    name: str
    meaning: str
    threats: list[ListedThreat]


@dataclass(frozen=True)
class Stakes:
    """Those of one threat or front."""

    title: str
    note: str
    dialog_url: str
    questions: list[str]


@dataclass(frozen=True)
class ThreatMap:
    table_id: str
    table_name: str
    narrow: Drawing
    wide: Drawing
    unplaced: list[ListedThreat]
    rings: list[ListedRing]
    stakes: list[Stakes]


def present_threat_map(viewer: Seat, table: Table) -> ThreatMap:
    """The dead and gone aren't drawn. They keep their places, in case they come back."""
    threats = visible_prep(viewer, table, Threat)
    cast = Cast.for_the_mc(threats)
    # In the order that they were made, so that reordering the cast moves no name on the map.
    placed = [_placed(cast, threat) for threat in threats if threat.sector in SECTORS and not threat.gone]
    unplaced = [threat for threat in cast.in_order if threat.sector not in SECTORS and not threat.gone]
    # Those with a type are the likeliest to be wanted.
    unplaced.sort(key=lambda threat: not threat.type)
    owners: list[Front | Threat] = [*visible_prep(viewer, table, Front), *cast.in_order]
    return ThreatMap(
        table_id=table.id,
        table_name=table.name,
        narrow=draw_map(NARROW, placed),
        wide=draw_map(WIDE, placed),
        unplaced=[_listed(cast, threat) for threat in unplaced],
        rings=_rings(cast),
        stakes=[_stakes_of(cast, owner) for owner in owners if owner.stakes.strip()],
    )


def _placed(cast: Cast, threat: Threat) -> PlacedThreat:
    return PlacedThreat(
        id=threat.id,
        title=threat.title,
        sector=SECTORS[threat.sector],
        heading=SECTORS.get(threat.heading),
        number=cast.namesake_numbers.get(threat.id),
    )


def _rings(cast: Cast) -> list[ListedRing]:
    rings = {ring: ListedRing(capfirst(ring), meaning, []) for ring, meaning in RINGS.items()}
    for key, sector in SECTORS.items():
        rings[sector.ring].threats.extend(_listed(cast, threat) for threat in cast.in_order if threat.sector == key)
    return [ring for ring in rings.values() if ring.threats]


def _listed(cast: Cast, threat: Threat) -> ListedThreat:
    sector, heading = SECTORS.get(threat.sector), SECTORS.get(threat.heading)
    facts = [
        threat.gone_label,
        capfirst(sector.direction) if sector else "",
        f"Heading for {heading.name}" if heading and not threat.gone else "",
        threat.type_label,
    ]
    return ListedThreat(
        id=threat.id,
        title=cast.name_of(threat),
        summary=" · ".join(filter(None, facts)),
        page_url=threat.get_absolute_url(),
        dialog_url=reverse("threat-on-map", args=[threat.table_id, threat.id]),
        place_url=reverse("place-threat", args=[threat.table_id, threat.id]),
    )


def _stakes_of(cast: Cast, owner: Front | Threat) -> Stakes:
    questions = [line.strip() for line in owner.stakes.splitlines() if line.strip()]
    if isinstance(owner, Front):
        return Stakes(owner.title, "Front", prep_url("prep", owner), questions)
    dialog_url = reverse("threat-on-map", args=[owner.table_id, owner.id])
    return Stakes(cast.name_of(owner), owner.gone_label, dialog_url, questions)
