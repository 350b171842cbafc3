from django.db.models import Exists, OuterRef, Q, QuerySet
from django.shortcuts import get_object_or_404

from campaigns import visibility
from campaigns.models import MapLabel, MapPin, Place, Seat, Stroke, Table, Threat, Zone
from campaigns.visibility.common import is_mc
from campaigns.visibility.policy import Viewer
from campaigns.world.cast.listing import NAMING_FIELDS, Cast
from campaigns.world.pages.queries import find_page
from moves.rules.errors import Refused

Target = Threat | Place


def zone_or_404(viewer: Seat, zone_id: str) -> Zone:
    """To a player, a secret one is the same as one that never was."""
    return get_object_or_404(visibility.known_prep(viewer, Zone), id=zone_id)


def latest_shared_zone(table: Table) -> Zone | None:
    """Revealing a zone with a blank map doesn't displace one that is in use. Pins may be secret, so don't count."""
    shared = visibility.without_secrets(table.zones.all())
    has_strokes = Exists(Stroke.objects.filter(zone=OuterRef("id")))
    has_labels = Exists(MapLabel.objects.filter(zone=OuterRef("id")))
    has_picture = ~Q(picture="")
    return shared.filter(has_strokes | has_labels | has_picture).last() or shared.last()


def find_target(viewer: Seat, target_id: str) -> Target:
    target = find_page(viewer, target_id)
    if target is None:
        raise Refused("That is no longer part of the world. Choose something else.")
    return target


def cast_for(viewer: Viewer, table_id: str) -> Cast:
    threats = Threat.objects.filter(table_id=table_id).only(*NAMING_FIELDS)
    return Cast.for_the_mc(threats) if is_mc(viewer) else Cast.for_everyone(threats)


def pins_on(zone: Zone, viewer: Viewer) -> QuerySet[MapPin]:
    return visibility.visible_to(viewer, zone.mappins.all())


def pins_with_targets(zone: Zone, viewer: Viewer) -> list[tuple[MapPin, Target]]:
    """Without those whose targets have been deleted."""
    pins = list(pins_on(zone, viewer))
    target_ids = [pin.target_id for pin in pins]
    targets: dict[str, Target] = {}
    for model in (Place, Threat):
        targets |= model.objects.filter(table_id=zone.table_id).defer("notes", "shared_notes").in_bulk(target_ids)
    return [(pin, targets[pin.target_id]) for pin in pins if pin.target_id in targets]


def find_marker(viewer: Seat, zone: Zone, marker_id: str) -> MapLabel | MapPin:
    marker = zone.maplabels.filter(id=marker_id).first() or pins_on(zone, viewer).filter(id=marker_id).first()
    if marker is None:
        raise Refused("That is no longer on the map.")
    return marker
