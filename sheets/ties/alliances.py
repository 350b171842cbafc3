"""The tie that says whose ally an NPC is."""

from campaigns.events.changes import Change
from campaigns.models import Threat
from campaigns.world import allies
from sheets.models import Character
from sheets.ties.actions import ensure_tie

TIE_LABEL = "is an ally of"


def ally_with(change: Change, character: Character, npc: Threat, role: str) -> None:
    """Logs nothing. A tie says whose ally they are, so it follows both their names."""
    allies.make_ally(change, npc, role)
    ensure_tie(change, npc.id, TIE_LABEL, character.id)


def set_ally(change: Change, npc: Threat, kind: str) -> None:
    """The MC's, by hand. With no kind, the alliance ends, and its ties go with it."""
    if npc.ally_kind and not kind:
        for tie in change.table.ties.filter(source_id=npc.id, label=TIE_LABEL):
            change.delete(tie)
    allies.set_ally(change, npc, kind)
