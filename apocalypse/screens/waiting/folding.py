"""Many mentions share one row, so that they don't bury the rest of the list."""

from dataclasses import replace

from apocalypse.screens.waiting.pending import PendingAction
from campaigns.mentions.queries import MOST_CALLS

MOST_LISTED_APART = 3
SHARED_ROW = "mentions"


def folded(actions: list[PendingAction]) -> list[PendingAction]:
    """The shared row leads to the oldest, which is where to start reading."""
    mentions = _mentions_in(actions)
    if len(mentions) <= MOST_LISTED_APART:
        return actions
    oldest, *newer = mentions
    count = f"{MOST_CALLS} or more" if len(mentions) == MOST_CALLS else str(len(mentions))
    # Its key names the newest, so that a tap leaves alone any that came after the row was drawn.
    row = replace(oldest, text=f"{count} mentions", kind=SHARED_ROW, about=newer[-1].about)
    return [row if action is oldest else action for action in actions if action not in newer]


def meant_by(key: str, actions: list[PendingAction]) -> list[PendingAction]:
    """The one thing with this key, or every mention up to the newest of a shared row."""
    mentions = _mentions_in(actions)
    for count, mention in enumerate(mentions, start=1):
        if key == replace(mention, kind=SHARED_ROW).key:
            return mentions[:count]
    by_key = {action.key: action for action in actions}
    return [by_key[key]] if key in by_key else []


def _mentions_in(actions: list[PendingAction]) -> list[PendingAction]:
    return [action for action in actions if action.kind == "mention"]
