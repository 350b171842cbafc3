"""A character who goes through the Forced Door into another edition. They arrive ready to pick a playbook there."""

from apocalypse.exports.ids import with_ids_swapped
from campaigns.models import Row, new_id
from moves.rulebook import other_names
from moves.rules import counterparts
from moves.rules.schema import Edition
from sheets.improvements.old_sheet import old_sheet_of
from sheets.models import Character, Item, PastLife

# These are the person's, and mean the same under any rules.
KEPT_FIELDS = (
    "id",
    "seat_id",
    "name",
    "pronouns",
    "look",
    "outlook",
    "goals",
    "notes",
    "private_notes",
    "hx_notes",
    "outsiders",
    "linked_names",
    "ruled_out",
    "armor",
    "unlisted_armor",
    "harm",
    "stabilized",
    "improvements_owed",
)


def converted(character: Character, there: Edition, ids: dict[str, str]) -> Character:
    """Unsaved, and with its ids swapped for those of the new table."""
    here = character.table.rules
    kept = {field: getattr(character, field) for field in KEPT_FIELDS}
    kept["hx"] = {other_id: max(hx, there.lowest_hx) for other_id, hx in character.hx.items()}
    learned = [move for move in here.moves.values() if move.key in character.moves]
    both_count_barter = not (here.rolls_barter or there.rolls_barter)
    return Character(
        **with_ids_swapped(kept, ids),
        step="playbook",
        keeps_stats=True,
        stats=counterparts.stats_in(there, character.stats),
        moves=dict.fromkeys(counterparts.moves_in(there, learned, other_names(there.key)), True),
        barter=character.barter if both_count_barter else 0,
        psi=character.psi if there.psi else 0,
        xp=character.xp,
        # They still count towards the line, but tick none of the new playbook's boxes.
        improvements={f"cleared-{new_id()}": True for _ in character.improvements},
    )


def what_crosses_with(character: Character) -> list[Row]:
    """Their plain gear, their earlier lives, and the sheet as it now stands."""
    gear = [item for item in character.items.all() if _suits_any_edition(item)]
    playbook_name = character.playbook.name if character.playbook else "No playbook"
    this_life = PastLife(character=character, playbook=playbook_name, sheet=old_sheet_of(character).stored())
    return [*gear, *character.past_lives.all(), this_life]


def _suits_any_edition(item: Item) -> bool:
    """Whether it came from no playbook, and leans on no rule."""
    return not (item.original or item.gear.standing or item.gear.brings)
