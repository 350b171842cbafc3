"""What people have written on the maps."""

from collections.abc import Iterator

from apocalypse.search.findable import Destination, Findable, Group
from campaigns import visibility
from campaigns.models import MapLabel, Seat


def findables(seat: Seat) -> Iterator[Findable]:
    labels = MapLabel.objects.filter(zone__table_id=seat.table_id).select_related("zone")
    for label in visibility.visible_to(seat, labels):
        destination = Destination("zone-map", (label.zone_id,))
        yield Findable(Group.PLACES, label.text, f"On the map of {label.zone.title}", [], destination, label.id)
