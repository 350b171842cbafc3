"""The MC's threat map."""

from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.regions import EXISTS, Region
from campaigns.threat_map.presenters import present_threat_map

THREAT_MAP = Region(
    "threat-map",
    "threat_map/page.jinja",
    SeatContext,
    lambda context: present_threat_map(context.viewer, context.table),
    anywhere={
        # Namesakes are numbered by who is revealed.
        "threat": {EXISTS, "name", "revealed", "rank", "type", "kind", "ally_kind", "nature", "gone", "sector", "heading", "stakes"},
        "front": {EXISTS, "name", "stakes"},
    },
)
