from campaigns.changes import Change
from campaigns.models import Threat
from moves.rules.errors import Refused
from sheets.actions.highlights import ask_for_latecomer
from sheets.actions.telling import tell
from sheets.models import Character, Fate


def _put_on_the_dashboard(change: Change, character: Character, type: str = "") -> None:
    if character.npc:
        change.update(character.npc, type=type or character.npc.type, revealed=True)
        return
    threat = Threat(
        table=change.table,
        name=character.title,
        description=character.look,
        picture=character.picture,
        type=type,
        armor=character.sheet.armor(),
        deals=character.sheet.weapons[0].harm or 0,
        revealed=True,
    )
    change.update(character, npc_id=change.create(threat).id)


def retire(change: Change, character: Character, threat_type: str | None, cause: str) -> None:
    """With no threat type, they leave for good."""
    if threat_type:
        _put_on_the_dashboard(change, character, threat_type)
    change.update(character, fate=Fate.NPC if threat_type else Fate.RETIRED, shared=False)
    text = f"retires, and stays nearby as an NPC: {threat_type}" if threat_type else "retires to safety, for good"
    tell(change, character, "improvement", text, cause=cause)


def come_back(change: Change, character: Character, run_by: str) -> None:
    """`run_by` is "npc", "player" or "shared"."""
    texts = {"npc": "is run by the MC now", "player": "is taken up again", "shared": "is shared with the MC now"}
    if character.fate not in (Fate.RETIRED, Fate.NPC, Fate.ASIDE) and not character.shared:
        raise Refused("Only a character who has retired can come back.")
    if run_by not in texts:
        raise Refused("Say who runs them: the MC, their player, or both.")
    if run_by != "player":
        _put_on_the_dashboard(change, character)
    elif character.npc:
        # No longer one of the world's NPCs. It isn't deleted, since the MC may have notes on it.
        change.update(character.npc, revealed=False)
    change.update(character, fate=Fate.NPC if run_by == "npc" else Fate.IN_PLAY, shared=run_by == "shared")
    if change.diffs:
        tell(change, character, "character", texts[run_by])
        ask_for_latecomer(change, character)
