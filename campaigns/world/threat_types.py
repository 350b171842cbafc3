"""A threat's type and kind, and the impulse that goes with them."""

from campaigns.events.changes import Change
from campaigns.models import Threat
from campaigns.world.actions import log_privately
from moves.rules.schema import Edition
from moves.rules.words import listed


def classify(change: Change, threat: Threat, type: str, kind: str) -> None:
    rules = change.table.rules
    impulse = impulse_as(rules, threat, type, kind)
    built_in = _built_in_types_and_kinds(rules)
    if type and not kind and threat.kind not in built_in:
        kind = threat.kind
    own_words = [word for word in (threat.type, threat.kind) if word and word not in built_in]
    replaced = [f"“{word}”" for word in own_words if word not in (type, kind)]
    if change.update(threat, type=type, kind=kind, impulse=impulse):
        what = f"a threat: {kind or type}" if kind or type else "a plain NPC"
        text = f"makes {threat.title} {what}"
        # Where it replaces the MC's own words, the log shows them, and offers undo.
        detail = f"Was {listed(replaced)}" if replaced else ""
        log_privately(change, text, detail=detail, quiet=not replaced)


def impulse_as(rules: Edition, threat: Threat, type: str, kind: str) -> str:
    """The impulse follows the kind, unless the MC has written one of their own."""
    if threat.impulse in ("", _usual_impulse(rules, threat.type, threat.kind)):
        return _usual_impulse(rules, type, kind)
    return threat.impulse


def _usual_impulse(rules: Edition, type: str, kind: str) -> str:
    for threat_type in rules.threat_types.values():
        if threat_type.name == type:
            return threat_type.kinds.get(kind, "")
    return ""


def _built_in_types_and_kinds(rules: Edition) -> set[str]:
    names = set()
    for threat_type in rules.threat_types.values():
        names.add(threat_type.name)
        names.update(threat_type.kinds)
    return names
