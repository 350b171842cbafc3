"""What a card, a pick or a decision keeps of the effects that it applied, so that it can take them back."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from campaigns.events.diffs import Diff
from moves.rules.schema.base import StoredContent


class Applied(TypedDict):
    note: str
    diffs: list[Diff]
    # The effect itself. Format 1 stored none.
    effect: NotRequired[StoredContent]
    # The working that only the MC reads, as it has an NPC's numbers in it.
    secret: NotRequired[str]
    # It came of an option that was left unpicked, and not of the result.
    unpicked: NotRequired[bool]


def notes_of(applied: Iterable[Applied]) -> list[str]:
    return [each["note"] for each in applied if each["note"]]


def secrets_of(applied: Iterable[Applied]) -> list[str]:
    return [each["secret"] for each in applied if "secret" in each]


def diffs_of(applied: Iterable[Applied]) -> list[Diff]:
    return [diff for each in applied for diff in each["diffs"]]
