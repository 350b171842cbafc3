"""A map's strokes, on its own page and on the shared screen. Each layer is pushed by itself."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.safestring import SafeString

from apocalypse.screens.page import Page
from apocalypse.screens.regions import ANY, Fetched, draw
from campaigns.live.regions import BaseRegion
from campaigns.maps.models import LAYERS, layer_key
from campaigns.maps.presenters.sheet import present_layer
from campaigns.models import Zone

LAYER_KEYS = [layer_key(layer) for layer in range(LAYERS)]

# The zone whose map a page shows, if its viewer knows of it.
FindZone = Callable[[Page], Zone | None]


@dataclass(frozen=True, eq=False)
class LayerRegion(BaseRegion[Page]):
    """It has one copy for each layer, whose row id is the layer's key."""

    find_zone: FindZone

    def row_ids(self, page: Page) -> list[str]:
        return LAYER_KEYS if self.find_zone(page) else []

    def draw(self, page: Page, row_id: str = "") -> SafeString:
        zone = self.find_zone(page)
        if zone is None:
            return SafeString()
        # Strokes are the same for all who know of the zone.
        return page.snapshot.shared((self, zone.id, row_id), lambda: self._draw_layer(page, zone, row_id))

    def _draw_layer(self, page: Page, zone: Zone, key: str) -> SafeString:
        layer = present_layer(zone, page.viewer, key)
        return draw(self.template, {"region": self.element_id(key), "content": layer})


def layer_region(find_zone: FindZone) -> LayerRegion:
    return LayerRegion("map", "maps/regions/layer.jinja", find_zone, own={"stroke": {ANY}}, fetched=Fetched.WHEN_LARGE)
