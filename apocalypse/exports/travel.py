"""What goes with a character to another table, by a file or through the Forced Door, and how it arrives."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from apocalypse.exports.sorts import SORTS
from campaigns.events.changes import Change
from campaigns.models import Picture, Row
from sheets.improvements import actions as improvement_actions
from sheets.models import Character, Fate
from sheets.prompts.steps import lasting_only_this_session

# Each sort of row that travels with a character, and its link to them.
BELONGINGS = {
    "item": "character",
    "trapping": "character",
    "bonus": "character",
    "hold": "character",
    "decision": "character",
    "pastlife": "character",
    "draft": "character",
    "lostsword": "pilot",
}


def belongings_of(character: Character) -> dict[str, QuerySet[Any]]:
    found = {sort: SORTS[sort].model._default_manager.filter(**{link: character}) for sort, link in BELONGINGS.items()}
    # The session doesn't go on at the other table, so nor does anything that would have ended with it.
    lapsing = [row.id for row in lasting_only_this_session(character)]
    return found | {
        "bonus": found["bonus"].exclude(id__in=lapsing),
        "hold": found["hold"].exclude(id__in=lapsing),
        # A war is fought with this table's rolls and forces.
        "draft": found["draft"].exclude(kind="war"),
    }


def arrive(change: Change, character: Character, belongings: Iterable[Row], portrait: Picture | None) -> None:
    """Logs nothing. Takes unsaved rows that already have their new ids, and the character their new seat."""
    change.update(
        character,
        table_id=change.table.id,
        position=0,
        picture=Picture.objects.create(table=change.table, webp=portrait.webp).id if portrait else "",
        fate=character.fate if character.fate == Fate.DEAD else Fate.IN_PLAY,
        npc_id=None,
        shared=False,
        creation_began=change.event_id,
        volunteers={},
        # Their rolls stay behind, so the sheet would seem to have just been typed in.
        typed_in={},
        improvements=improvement_actions.for_a_new_table(character.improvements, change.table.rules),
    )
    change.create(character)
    for row in belongings:
        _create_without_ties(change, row)


def _create_without_ties(change: Change, row: Any) -> None:
    """A belonging keeps nothing that points into its old table's record."""
    here = {
        "table_id": change.table.id,
        "opened_by": change.event_id,
        "position": 0,
        "roll_id": None,
        "shutdown_card": "",
        "kept": False,
    }
    for field, value in here.items():
        if hasattr(row, field):
            setattr(row, field, value)
    if hasattr(row, "gains"):
        row.gains = {name: [] for name in row.gains}
    change.create(row)
