"""Moving threats about the map. Only the MC hears of it, even for a threat that is revealed."""

from campaigns.events.changes import Change
from campaigns.models import Threat
from campaigns.threat_map.sectors import Sector
from campaigns.world.actions import log_privately
from moves.rules.errors import Refused
from moves.rules.words import said_of


def place(change: Change, threat: Threat, sector: Sector | None) -> None:
    """One that arrives where it was heading, or is taken off the map, loses its arrow."""
    if not change.update(threat, sector=sector.key if sector else ""):
        return
    if sector is None or sector.key == threat.heading:
        change.update(threat, heading="")
    if sector:
        log_privately(change, f"puts {threat.title} on the threat map: {sector.name}", quiet=False)
    else:
        log_privately(change, f"takes {threat.title} off the threat map", quiet=False)


def set_heading(change: Change, threat: Threat, heading: Sector | None) -> None:
    if heading and not threat.sector:
        raise Refused(f"Put {threat.title} on the map first.")
    if heading and heading.key == threat.sector:
        raise Refused(said_of(threat.title, "is already there."))
    if change.update(threat, heading=heading.key if heading else ""):
        text = f"sends {threat.title} toward {heading.name}" if heading else f"halts {threat.title}"
        log_privately(change, text, quiet=False)
