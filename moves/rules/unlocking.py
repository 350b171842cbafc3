"""Whether a gamechanger's lock opens."""

from collections.abc import Collection
from dataclasses import dataclass

from moves.rules.schema.gamechangers import UnlockRule


@dataclass(frozen=True)
class Lock:
    keys_in: int
    keys_needed: int
    # Whether the rule is met for the whole table, and else who has met it for themselves.
    opens: bool
    opens_for: frozenset[str]
    awaits_deed: bool = False


def read_lock(
    rule: UnlockRule,
    players: Collection[str],
    keys: Collection[str],
    excused: Collection[str] = (),
    *,
    deed_done: bool = False,
) -> Lock:
    """`players` are those seated now: the key of someone who has left no longer counts."""
    holders = frozenset(keys) & frozenset(players)
    if rule.personal:
        return Lock(len(holders), len(players), False, holders)
    needed = max(len(set(players) - (set(excused) - holders)), 1) if rule.keys == "all" else rule.keys
    awaits_deed = rule.needs_deed and not deed_done
    return Lock(min(len(holders), needed), needed, len(holders) >= needed and not awaits_deed, frozenset(), awaits_deed)
