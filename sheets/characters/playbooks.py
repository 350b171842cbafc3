"""Which playbooks a character may choose."""

from collections.abc import Iterable

from campaigns.models import Table
from moves.rules.errors import Refused
from moves.rules.schema import Playbook
from moves.rules.words import possessive, with_the
from sheets.models import Character, Fate


def is_lead(character: Character) -> bool:
    return not character.fate and not (character.playbook and character.playbook.supporting)


def has_lead_character(table: Table, seat_id: str) -> bool:
    return any(is_lead(character) for character in table.characters.filter(seat_id=seat_id))


def holders(character: Character, playbook: Playbook, cast: Iterable[Character]) -> list[Character]:
    """The others who have the playbook. One who has retired still does, since they can come back."""
    living = [other for other in cast if other.id != character.id and other.fate != Fate.DEAD]
    found = [other for other in living if other.playbook_key == playbook.key]
    # Those in play come first.
    return sorted(found, key=lambda other: other.fate != Fate.IN_PLAY)


def holder_name(holder: Character) -> str:
    return f"{holder.title} (not in play)" if holder.fate else holder.title


def needs_leave(character: Character, playbook: Playbook, cast: Iterable[Character]) -> Character | None:
    """Another player's character who has the playbook, and hasn't agreed to share it."""
    if playbook.supporting or playbook.key in character.has_leave:
        return None
    return next((other for other in holders(character, playbook, cast) if character.can_know(other)), None)


def needs_leave_to_return(character: Character) -> Character | None:
    """Someone in play who has this retired character's playbook, with no agreement between the two."""
    playbook = character.playbook
    if playbook is None or not character.fate:
        return None
    rivals = [other for other in character.table.characters.filter(fate="") if playbook.key not in other.has_leave]
    return needs_leave(character, playbook, rivals)


def is_settled(character: Character) -> bool:
    """Whether their playbook came from a change of playbook, which the creation that follows can't reopen."""
    return bool(character.past_playbooks) and character.playbook is not None


def check_unsettled(character: Character) -> None:
    if is_settled(character):
        raise Refused(
            f"{possessive(character.title)} change of playbook is confirmed. To choose again, undo it in the log."
        )


def check_free(character: Character, playbook: Playbook) -> None:
    if character.supporting_only and not playbook.supporting:
        raise Refused("Only a supporting character comes free. Any other takes the “additional character” improvement.")


def check_choice(character: Character, playbook: Playbook, *, by_mc: bool = False, changing: bool = False) -> None:
    if playbook.shelved or playbook.personal:
        raise Refused(f"This table doesn’t offer {with_the(playbook.name)}. The MC decides which playbooks it does.")
    if playbook.name in character.past_playbooks or playbook.key == character.playbook_key:
        raise Refused(f"{character.title} has already been {with_the(playbook.name)}: a new life needs a new playbook.")
    if by_mc:
        return
    if not changing:
        check_free(character, playbook)
    if holder := needs_leave(character, playbook, character.table.characters.all()):
        raise Refused(f"{holder_name(holder)} is {with_the(playbook.name)}. Ask their player to share it.")
