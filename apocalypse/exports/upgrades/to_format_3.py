"""Format 3 gave plain names to sorts and fields, a type to each event, and rows to audiences, votes and keys."""

from typing import Any

from apocalypse.exports.spool import Row, Spool
from apocalypse.exports.upgrades.editing import refuse_new_sorts, rename_field, rename_sort, rewrite_diffs
from campaigns.events.stored_diffs import are_diffs
from campaigns.upgrades import gamechanger_rows, typed_events
from campaigns.upgrades import plain_names as campaign_names
from sheets.upgrades import plain_names as sheet_names
from sheets.upgrades.return_blows import ReturnBlows

NEW_SORTS = ["recipient", "mention", "vote", "ballotcomment", "unlockkey", "participant", "groundworkstep"]
# Far more than any table has. They bound the memory that a few rows of a file can unfold into.
LONGEST_LIST_OF_IDS = 500_000
MOST_NEW_ROWS = 50_000


def upgrade(rows: Spool) -> None:
    refuse_new_sorts(rows, NEW_SORTS)
    _give_plain_names(rows)
    _type_events(rows)
    _mark_return_blows(rows)
    _make_rows_for_gamechangers(rows)


def _give_plain_names(rows: Spool) -> None:
    rename_sort(rows, "turning", "gamechanger")
    rename_sort(rows, "twist", "customgamechanger")
    rename_sort(rows, "machine", "lostsword")
    rename_field(rows, "groundwork", "turning_id", "gamechanger_id")
    rename_field(rows, "character", "walk_began", "creation_began")
    rewrite_diffs(rows, [*campaign_names.REWRITES, *sheet_names.REWRITES])


def _type_events(rows: Spool) -> None:
    if "event" not in rows.sorts:
        return
    seat_ids = {str(seat.get("id")) for seat in rows.read("seat")}
    for event in rows.edit("event"):
        if max(len(event.get("audience") or ""), len(event.get("about") or "")) > LONGEST_LIST_OF_IDS:
            raise ValueError("An event names too many rows.")
        event.update(typed_events.typed_fields(event))
        event["is_private"] = typed_events.is_private(event)
        rows.add("recipient", typed_events.recipients(event, seat_ids))
        rows.add("mention", typed_events.mentions(event))
        event.pop("audience", None)
        event.pop("about", None)


def _mark_return_blows(rows: Spool) -> None:
    blows = ReturnBlows()
    for event in rows.edit("event"):
        # Misshapen diffs are left for the schema, which names the place.
        if are_diffs(event.get("diffs")):
            blows.read(event)
            event["diffs"] += blows.new_diffs.get(event["id"], [])
    for roll in rows.edit("roll"):
        if roll.get("id") in blows.returned_card_ids:
            roll["harm_returned"] = True


class _FewNewRows(gamechanger_rows.NewRows):
    def _row(self, *arguments: Any) -> Row | None:
        if sum(map(len, self.by_label.values())) > MOST_NEW_ROWS:
            raise ValueError("The gamechangers have too many votes and keys.")
        return super()._row(*arguments)


def _make_rows_for_gamechangers(rows: Spool) -> None:
    if "gamechanger" not in rows.sorts:
        return
    for old_name, new_name in gamechanger_rows.RENAMED_FIELDS.items():
        rename_field(rows, "gamechanger", old_name, new_name)
    new_rows = _FewNewRows(seat_ids={str(seat.get("id")) for seat in rows.read("seat")})
    for label in gamechanger_rows.DICTIONARIES:
        for owner in rows.edit(label.removeprefix("campaigns.")):
            new_rows.take_from(label, owner)
    rewrite_diffs(rows, [*gamechanger_rows.RENAMES, new_rows.split_diff])
    for label, by_id in new_rows.by_label.items():
        rows.add(label.removeprefix("campaigns."), by_id.values())
    for event in rows.read("event"):
        # Misshapen diffs are left for the schema, which names the place.
        if are_diffs(event.get("diffs")):
            rows.add("mention", gamechanger_rows.new_mentions(event))
