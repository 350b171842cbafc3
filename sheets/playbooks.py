"""Which playbooks a character may choose."""

from collections.abc import Iterable

from campaigns.models import Table
from moves.rules.errors import Refused
from moves.rules.schema import Playbook
from sheets.models import Character


def is_lead(character: Character) -> bool:
    return not character.fate and not (character.playbook and character.playbook.supporting)


def leads(table: Table, seat_id: str) -> bool:
    return any(is_lead(character) for character in table.characters.filter(seat_id=seat_id))


def needs_leave(character: Character, playbook: Playbook, cast: Iterable[Character]) -> Character | None:
    """Another player's character who has the playbook, and hasn't agreed to share it."""
    if playbook.supporting or playbook.key in character.has_leave:
        return None
    return next(
        (
            other
            for other in cast
            if other.playbook_key == playbook.key and not other.fate and character.can_know(other)
        ),
        None,
    )


def check_free(character: Character, playbook: Playbook) -> None:
    if character.supporting_only and not playbook.supporting:
        raise Refused("Only a supporting character comes free. Any other takes the “additional character” improvement.")


def check_choice(character: Character, playbook: Playbook, *, by_mc: bool = False, changing: bool = False) -> None:
    if playbook.shelved or playbook.personal:
        raise Refused(f"The {playbook.name} isn’t on this table. The MC decides which playbooks are.")
    if playbook.name in character.past_playbooks or playbook.key == character.playbook_key:
        raise Refused(f"{character.title} has already been the {playbook.name}: a new life needs a new playbook.")
    if not by_mc:
        if not changing:
            check_free(character, playbook)
        if holder := needs_leave(character, playbook, character.table.characters.all()):
            raise Refused(f"{holder.title} is the {playbook.name}. Ask their player’s leave to share it.")
