from campaigns.commands.consent import NeedsConsent, Question
from campaigns.events.changes import Change
from campaigns.models import Threat
from moves.rules.errors import Refused
from moves.rules.words import with_the
from sheets.characters import playbooks
from sheets.characters.events import CharacterChanged
from sheets.characters.history import log_for_character
from sheets.improvements.events import Improved
from sheets.models import Character, Fate
from sheets.prompts import consents
from sheets.prompts.steps import ask_for_latecomer


def _put_on_the_dashboard(change: Change, character: Character, type: str = "") -> None:
    if character.npc:
        change.update(character.npc, type=type or character.npc.type, revealed=True)
        return
    sheet = character.sheet
    threat = Threat(
        table=change.table,
        name=character.title,
        description=character.look,
        picture=character.picture,
        type=type,
        armor=sheet.armor(),
        # A Lost Sword that they pilot fights as itself.
        deals=sheet.weapons_on_foot[0].harm or 0,
        revealed=True,
    )
    change.update(character, npc_id=change.create(threat).id)


def retire(change: Change, character: Character, threat_type: str | None, cause: str) -> None:
    """With no threat type, they leave for good."""
    if threat_type:
        _put_on_the_dashboard(change, character, threat_type)
        change.update(character, fate=Fate.NPC, shared=False)
        text = f"retires, and stays nearby as an NPC: {threat_type}"
    else:
        change.update(character, fate=Fate.RETIRED, shared=False)
        text = "retires to safety, for good"
    log_for_character(change, character, Improved(), text, cause=cause)


def _holder_to_ask(change: Change, character: Character, run_by: str) -> Character | None:
    if change.seat.is_mc or run_by not in ("player", "shared"):
        return None
    return playbooks.needs_leave_to_return(character)


def offer_to_ask_leave(change: Change, character: Character, run_by: str) -> None:
    holder = _holder_to_ask(change, character, run_by)
    if holder and character.playbook:
        question = Question(
            title=f"Share {with_the(character.playbook.name)}?",
            text=f"{holder.title} is {with_the(character.playbook.name)} now. Their player must agree to share it.",
            advice=f"Once they agree, take {character.title} up again from here.",
            button="Ask them",
            revision=change.table.revision,
        )
        raise NeedsConsent(question)


def ask_leave_to_return(change: Change, character: Character) -> None:
    holder = playbooks.needs_leave_to_return(character)
    if holder is None or character.playbook is None:
        raise Refused(f"{character.title} can come back without asking anyone.")
    consents.ask_to_share(change, character, character.playbook, holder)


def come_back(change: Change, character: Character, run_by: str) -> None:
    """`run_by` is "npc", "player" or "shared"."""
    texts = {"npc": "is run by the MC now", "player": "is taken up again", "shared": "is shared with the MC now"}
    if character.fate not in (Fate.RETIRED, Fate.NPC, Fate.ASIDE) and not character.shared:
        raise Refused("Only a character who has retired can come back.")
    if run_by not in texts:
        raise Refused("Say who runs them: the MC, their player, or both.")
    if holder := _holder_to_ask(change, character, run_by):
        raise Refused(f"{holder.title} has that playbook now. Ask their player to share it.")
    if run_by != "player":
        _put_on_the_dashboard(change, character)
    elif character.npc:
        # No longer one of the world's NPCs. It isn't deleted, since the MC may have notes on it.
        change.update(character.npc, revealed=False)
    fate = Fate.NPC if run_by == "npc" else Fate.IN_PLAY
    change.update(character, fate=fate, shared=run_by == "shared")
    if change.diffs:
        log_for_character(change, character, CharacterChanged(), texts[run_by])
        ask_for_latecomer(change, character)
