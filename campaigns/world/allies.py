"""Being an ally replaces an NPC's threat type. The table is told that much, and never what it replaced."""

from campaigns.events.changes import Change
from campaigns.models import Threat
from campaigns.world.actions import log_privately
from campaigns.world.threat_types import impulse_as
from moves.rules.errors import Refused
from moves.rules.words import possessive

REPLACED = ("type", "kind", "impulse")


def make_ally(change: Change, threat: Threat, kind: str) -> None:
    """Logs nothing."""
    ally_type = change.table.rules.ally_type
    if ally_type is None or kind not in ally_type.kinds:
        raise Refused("That isn’t a kind of ally.")
    if not threat.is_ally:
        change.update(threat, before_ally={field: getattr(threat, field) for field in REPLACED})
    impulse = impulse_as(change.table.rules, threat, ally_type.name, kind)
    change.update(threat, type=ally_type.name, kind=kind, impulse=impulse, ally_kind=kind)


def set_ally(change: Change, threat: Threat, kind: str) -> None:
    """The MC's, by hand. With no kind, they go back to the threat that they were."""
    if kind:
        make_ally(change, threat, kind)
    elif threat.ally_kind:
        _end_alliance(change, threat)
    if change.diffs:
        name = threat.title
        text = f"makes {name} an ally: {kind.lower()}" if kind else f"ends {possessive(name)} time as an ally"
        log_privately(change, text, quiet=False)


def _end_alliance(change: Change, threat: Threat) -> None:
    if threat.is_ally:
        was = {field: threat.before_ally.get(field, "") for field in REPLACED}
        # An impulse that the MC has written since is theirs to keep.
        impulse = impulse_as(change.table.rules, threat, "", "") or was["impulse"]
        change.update(threat, type=was["type"], kind=was["kind"], impulse=impulse)
    change.update(threat, ally_kind="", before_ally={})
