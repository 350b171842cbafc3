"""The MC says who is in the scene, and who is dead or gone. The table hears of those whom it knows."""

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.events.kinds import EventKind
from campaigns.models import Gone, Threat, Undo
from campaigns.world.cast.events import EnteredScene, LeftScene, NpcBack, NpcGone
from campaigns.world.cast.index import CastIndex
from moves.rules.errors import Refused
from moves.rules.words import agreeing, said_of


def _log_about(change: Change, threat: Threat, payload: EventKind, text: str) -> None:
    to = [change.seat.id] if visibility.is_secret(threat) else []
    change.log(payload, CastIndex.around(threat).name_of(threat), agreeing(threat.title, text), to=to, undo=Undo.MC)


def enter_scene(change: Change, threat: Threat) -> None:
    if threat.gone:
        fate = said_of(threat.title, f"is {threat.gone_label.lower()}")
        raise Refused(f"{fate}. Bring them back first.")
    if change.update(threat, in_scene=True):
        _log_about(change, threat, EnteredScene(threat_id=threat.id, title=threat.title), "is in the scene")


def leave_scene(change: Change, threat: Threat) -> None:
    if change.update(threat, in_scene=False):
        payload = LeftScene(threat_ids=(threat.id,))
        name = CastIndex.around(threat).name_of(threat)
        change.log(payload, name, agreeing(threat.title, "leaves the scene"), to=[change.seat.id], undo=Undo.MC)


def clear_scene(change: Change) -> None:
    present = list(change.table.threats.filter(in_scene=True))
    if not present:
        return
    for threat in present:
        change.update(threat, in_scene=False)
    payload = LeftScene(threat_ids=tuple(threat.id for threat in present))
    change.log(payload, change.seat.name, "clears the scene", to=[change.seat.id], undo=Undo.MC)


def mark_gone(change: Change, threat: Threat, gone: Gone) -> None:
    if threat.gone == gone:
        return
    change.update(threat, gone=gone.value, in_scene=False)
    payload = NpcGone(threat_id=threat.id, title=threat.title, gone=gone.value)
    _log_about(change, threat, payload, f"is {threat.gone_label.lower()}")


def bring_back(change: Change, threat: Threat) -> None:
    if change.update(threat, gone=""):
        _log_about(change, threat, NpcBack(threat_id=threat.id, title=threat.title), "is back")
