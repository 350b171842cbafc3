"""The shapes of what a card keeps as JSON."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, TypedDict

from moves.rules.modifiers import Modifier
from moves.rules.schema.base import HarmType
from moves.rules.weapons import Weapon

# The fields of a `Modifier` and of a `Weapon`, by name. Those classes declare them.
StoredModifier = dict[str, Any]
StoredWeapon = dict[str, Any]


class StoredVehicles(TypedDict):
    """The vehicles that a card names, each as the fields of a `Vehicle`. An NPC's has none of its numbers."""

    own: dict[str, Any]
    other: dict[str, Any] | None
    terrain: int


class Awaited(TypedDict):
    """Something that a card is waiting for, such as "Pick 2"."""

    # "roller", "target" or "mc".
    by: str
    text: str


class TypedReturn(TypedDict):
    """An NPC's return blow as someone typed it in, for the rounds that follow. The log has shown it to everyone."""

    # The card's `aimed_at` at the time.
    opponent: str
    weapon: str
    harm: int
    ap: bool
    harm_type: HarmType
    size: int


class ExchangeState(TypedDict, total=False):
    """How a fight's card stands to the others of that fight."""

    # From the second on.
    round: int
    has_next_round: bool
    # The id of its target's own card in this exchange.
    paired_with: str
    # It came second of a pair, and the first card is where both say whether to go on.
    is_reply: bool
    typed_return: TypedReturn


def stored_modifiers(modifiers: Iterable[Modifier]) -> list[StoredModifier]:
    return [asdict(modifier) for modifier in modifiers]


def stored_weapon(weapon: Weapon) -> StoredWeapon:
    # JSON has no tuples, and a diff must compare equal to what is read back.
    return asdict(weapon) | {"tags": list(weapon.tags)}
