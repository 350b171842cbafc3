"""Adding a finished move or playbook to the table's own, or rewriting one."""

from campaigns.events.changes import Change
from campaigns.house_rules import custom_content
from campaigns.house_rules.events import HouseRulesChanged
from campaigns.models import Undo
from moves.rules.errors import Refused
from moves.rules.schema import Move, Playbook
from moves.rules.words import with_the
from sheets.improvements.experience import settle_xp


def check_move_can_go_to(move: Move, destination: str) -> None:
    """`destination` is "library", "table", or the id of the character who gets it as a love letter."""
    if move.gain and destination != "library":
        raise Refused("Only a move that a character takes can have an effect “on gaining the move”.")
    if move.standing and destination not in ("library", "table"):
        raise Refused("A love letter is played once, so it can’t have an effect that always applies.")


def save_move(change: Change, move: Move) -> None:
    key = move.key or custom_content.new_key()
    custom_content.keep(change, {"moves": {key: move.stored() | {"key": key}}})
    if move.key:
        text = f"rewrites {move.name}"
    elif move.kind == "basic":
        text = f"gives the table {move.name}"
    else:
        text = f"writes {move.name}"
    change.log(HouseRulesChanged(), change.seat.name, text, undo=Undo.MC)


def save_playbook(change: Change, playbook: Playbook) -> None:
    key = playbook.key or custom_content.new_key()
    custom_content.keep(change, {"playbooks": {key: playbook.stored() | {"key": key}}})
    text = f"rewrites {with_the(playbook.name)}" if playbook.key else f"puts {with_the(playbook.name)} on the table"
    # The price of an improvement may have changed.
    xp_notes = [settle_xp(change, character) for character in change.table.characters.filter(playbook_key=key)]
    change.log(HouseRulesChanged(), change.seat.name, text, detail=". ".join(filter(None, xp_notes)), undo=Undo.MC)
