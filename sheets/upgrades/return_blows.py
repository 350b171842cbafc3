"""Works out which fight cards of format 1 have had their return blow, which that format didn't record.

The event of each such blow gains the diff that it would have today, so undoing it opens the card again.
"""

from collections import defaultdict
from typing import Any

Stored = dict[str, Any]

CARD = "sheets.roll"
SESSION_KINDS = {"session_began", "session_ended"}
# The kinds of event that told of harm to a gang, a vehicle or a Lost Sword.
OTHER_HARM_KINDS = {"gear", "lost_sword"}


class ReturnBlows:
    """Reads one table's typed events, oldest first."""

    def __init__(self) -> None:
        self.returned_card_ids: set[str] = set()
        # By event id.
        self.new_diffs: dict[str, list[Stored]] = defaultdict(list)
        # Of each card of format 1 that trades harm, by its id.
        self._rollers: dict[str, str] = {}
        # Card ids, by their roller's id and by the id of the event that dealt their harm.
        self._latest_cards: dict[str, str] = {}
        self._dealt_cards: dict[str, str] = {}

    def read(self, event: Stored) -> None:
        if event["kind"] == "undo":
            self._read_undo(event)
            return
        if event["kind"] in SESSION_KINDS and not event["undone_by"]:
            self._latest_cards.clear()
        for diff in event["diffs"]:
            if diff["model"] == CARD and diff["after"]:
                self._read_card(event, diff)
        card_id = self._card_answered_by(event)
        if card_id in self._rollers and card_id not in self.returned_card_ids:
            self._mark_returned(event, card_id)

    def _read_card(self, event: Stored, diff: Stored) -> None:
        card = diff["after"]
        if card.get("harm_dealt"):
            self._dealt_cards[event["id"]] = diff["id"]
        if diff["before"] is not None or "harm_returned" in card:
            return
        if card["wording"].get("fight") == "exchange" and not card["declared"]:
            self._rollers[diff["id"]] = card["character_id"]
        # Helping someone, or the harm move, comes in the middle of an exchange and doesn't end it.
        if not (event["undone_by"] or card["parent_id"] or card["stat"] == "harm"):
            self._latest_cards[card["character_id"]] = diff["id"]

    def _card_answered_by(self, event: Stored) -> str:
        if not event["text"].startswith("suffers "):
            return ""
        dealt_card = self._dealt_cards.get(event["cause_id"] or event["id"], "")
        if event["kind"] in OTHER_HARM_KINDS:
            return dealt_card
        if event["kind"] != "harm":
            return ""
        harmed = event["data"]["character_id"]
        if self._rollers.get(dealt_card) == harmed:
            return dealt_card
        return self._latest_cards.get(harmed, "")

    def _mark_returned(self, event: Stored, card_id: str) -> None:
        diff = {
            "model": CARD,
            "id": card_id,
            "part_of": [card_id],
            "before": {"harm_returned": False},
            "after": {"harm_returned": True},
            "shows": True,
        }
        self.new_diffs[event["id"]].append(diff)
        if not event["undone_by"]:
            self.returned_card_ids.add(card_id)

    def _read_undo(self, undo: Stored) -> None:
        """A redo reverses this record, so it needs the new diffs too."""
        undone_ids = [diff["id"] for diff in undo["diffs"] if diff["model"] == "campaigns.event"]
        for event_id in undone_ids:
            for diff in self.new_diffs.get(event_id, []):
                self.new_diffs[undo["id"]].append(diff | {"before": diff["after"], "after": diff["before"]})
