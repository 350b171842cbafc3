"""Taking back what an option gave, when someone changes their mind about it.

Unlike undo, this never refuses: a gift that has since been edited still goes, and a number drops by what it rose.
Whatever was written on the gift moves to its owner's notes.
"""

from collections.abc import Sequence

from campaigns.events.changes import Change
from campaigns.events.diffs import Diff, Values, read, whole_fields
from campaigns.events.reversal import stored_row
from campaigns.models import Row
from sheets.characters.kept_words import move_to_notes
from sheets.models import Decision, Item, Trapping
from sheets.trappings import supplies
from sheets.trappings.editable import answers

ITEM_TEXTS = {"name": "Called", "text": "Description:", "tags": "Tags:", "counter": "Counts"}


def take_back(change: Change, diffs: Sequence[Diff]) -> None:
    for diff in reversed(diffs):
        row = stored_row(diff)
        if row is None or diff["after"] is None:
            continue
        if diff["before"] is None:
            _take_back_gift(change, row, diff["after"])
        else:
            _take_back_values(change, row, diff["before"], diff["after"])


def _take_back_gift(change: Change, gift: Row, as_given: Values) -> None:
    is_handed_on = getattr(gift, "character_id", None) != as_given.get("character_id")
    if is_handed_on:
        return
    if isinstance(gift, Decision | Trapping):
        for diffs in gift.gains.values():
            take_back(change, diffs)
    if isinstance(gift, Item):
        move_to_notes(change, gift.character_id, as_given["name"], _written_on_item(gift, as_given))
    elif isinstance(gift, Trapping):
        move_to_notes(change, gift.character_id, gift.plan.name, _written_on_trapping(gift))
    change.delete(gift)


def _take_back_values(change: Change, row: Row, before: Values, after: Values) -> None:
    values = {}
    for path, became in after.items():
        now = read(row, path)
        if now == became:
            values[path] = before[path]
        elif type(now) is int and type(became) is int:
            rise = became - (before[path] or 0)
            values[path] = now - rise
    change.update(row, **whole_fields(row, values))


def _written_on_item(item: Item, as_given: Values) -> list[tuple[str, str]]:
    changed = [field for field in ITEM_TEXTS if getattr(item, field) != as_given[field]]
    return [(ITEM_TEXTS[field], getattr(item, field)) for field in changed]


def _written_on_trapping(trapping: Trapping) -> list[tuple[str, str]]:
    own_words = [(f"{name.capitalize()}:", text) for name, text in trapping.own_words.items()]
    in_stock = ("Supplies:", supplies.in_words(trapping))
    return [("Called", trapping.name), *answers(trapping), in_stock, *own_words, ("Notes:", trapping.notes)]
