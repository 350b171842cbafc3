"""The tie that says whose ally an NPC is."""

from collections.abc import Sequence

from campaigns.events.changes import Change
from campaigns.events.diffs import Diff
from campaigns.models import Threat
from campaigns.world import allies
from sheets.models import Character, Prompt
from sheets.ties.actions import ensure_tie

TIE_LABEL = "is an ally of"


def ally_with(change: Change, character: Character, npc: Threat, role: str) -> None:
    """Logs nothing. A tie says whose ally they are, so it follows both their names."""
    allies.make_ally(change, npc, role)
    ensure_tie(change, npc.id, TIE_LABEL, character.id)


def mc_has_named_the_ally(change: Change, diffs: Sequence[Diff]) -> bool:
    """Whether an effect asked the MC who an ally is, and now has one. Withdrawing the question wouldn't end that."""
    prompt_ids = [diff["id"] for diff in diffs if diff["model"] == Prompt._meta.label_lower]
    settled = Prompt.objects.filter(id__in=prompt_ids, kind=Prompt.Kind.ALLY, done=True)
    return any(change.table.ties.filter(target_id=each.character_id, label=TIE_LABEL).exists() for each in settled)


def set_ally(change: Change, npc: Threat, kind: str) -> None:
    """The MC's, by hand. With no kind, the alliance ends, and its ties go with it."""
    if npc.ally_kind and not kind:
        for tie in change.table.ties.filter(source_id=npc.id, label=TIE_LABEL):
            change.delete(tie)
    allies.set_ally(change, npc, kind)
