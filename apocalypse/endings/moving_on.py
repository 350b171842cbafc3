"""Leaving an unlocked gamechanger behind, so that the table can choose another."""

from campaigns.events.changes import Change
from campaigns.gamechangers.events import GamechangerChanged
from campaigns.gamechangers.status import unlock_status
from campaigns.gamechangers.unlocking import require_gamechangers
from campaigns.gamechangers.wording import title_of
from campaigns.models import Undo
from moves.rules.errors import Refused
from sheets.improvements.actions import future_boxes, reopen_box


def move_on(change: Change) -> None:
    """Clears everyone's mark, with no refund, so that the improvement can be taken again."""
    require_gamechangers(change.table)
    status = unlock_status(change.table)
    if not status.has_opened:
        raise Refused("This one hasn’t unlocked. To pick a different one, just choose it.")
    change.update(status.gamechanger, is_past=True)
    for character in change.table.characters.all():
        for box_key, box in future_boxes(character).items():
            if box.turns_key:
                reopen_box(change, character, box_key)
    text = f"moves on from {title_of(status.gamechanger)}"
    change.log(GamechangerChanged(), change.seat.name, text, detail="Every key is back out", undo=Undo.MC)
