"""The sample MC's threat map."""

from apocalypse.demo.stage import Stage
from campaigns.models import Threat
from campaigns.threat_map import actions as map_actions
from campaigns.threat_map.sectors import SECTORS
from campaigns.world import actions as world_actions
from campaigns.world import allies
from sheets.essential_threats import actions as essential_actions
from sheets.essential_threats.checklist import checklist

WHERE = {
    "Gravel": "closer-east",
    "Gravel’s crew": "farther-east",
    "Mother Lye": "closer-down",
    "Wren": "center",
    "Bishop Tallow": "farther-west",
}
# These are made where they stand.
FURTHER_OFF = (
    {"name": "The salt storm", "type": "Landscape", "sector": "farther-north", "heading": "closer-north"},
    {"name": "Brine cramps", "type": "Affliction", "sector": "closer-in"},
    {"name": "The convoy’s buyer", "sector": "notional-south", "stakes": "Who will they ask for by name?"},
)


def map_the_threats(stage: Stage) -> None:
    threats = stage.table.threats
    for name, key in WHERE.items():
        stage.act("MC", map_actions.place, threats.get(name=name), SECTORS[key])
    for fields in FURTHER_OFF:
        stage.act("MC", world_actions.prepare, Threat, **fields)
    lye = threats.get(name="Mother Lye")
    stage.act("MC", map_actions.set_heading, lye, SECTORS["center"])
    stage.act("MC", world_actions.write, lye, "stakes", "Will Okra answer when she calls?")
    if ally_type := stage.table.rules.ally_type:
        stage.act("MC", allies.set_ally, threats.get(name="Wren"), next(iter(ally_type.kinds)))
    _start_on_the_essentials(stage)


def _start_on_the_essentials(stage: Stage) -> None:
    """Those that a threat close by already answers. The rest are left to try."""
    for line in checklist(stage.table):
        fitting = stage.table.threats.filter(type=line.types[0].name, sector__startswith="closer").first()
        if line.trapping is None and fitting:
            stage.act("MC", essential_actions.match, line, fitting)
