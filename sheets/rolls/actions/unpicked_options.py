"""Applies what follows from the options that a card's picks leave out, and takes it back. Nothing here logs."""

from collections.abc import Iterator

from campaigns.events.changes import Change
from campaigns.events.reversal import try_to_reverse
from moves.rules.schema import Effect
from sheets.effects.applying import apply_all
from sheets.models import Pick, Roll
from sheets.rolls.actions import card_picks, card_warnings, results


def follow(change: Change, roll: Roll, picks: list[Pick]) -> None:
    """What has been used stays, and isn't given again. The card warns of it while it isn't due."""
    due = list(_effects_due(roll, picks))
    kept = []
    for each in roll.applied:
        if not each.get("unpicked"):
            kept.append(each)
        elif (effect := results.effect_of(each)) in due:
            due.remove(effect)
            kept.append(each)
            card_warnings.unwarn(change, roll, each["note"])
        elif not try_to_reverse(change, each["diffs"]):
            kept.append(each)
            card_warnings.warn(change, roll, each["note"])
    new = apply_all(due, results.effect_context_of(change, roll))
    for each in new:
        each["unpicked"] = True
    change.update(roll, applied=[*kept, *new])


def _effects_due(roll: Roll, picks: list[Pick]) -> Iterator[Effect]:
    for index, (choice, count) in enumerate(zip(roll.result.choices, roll.allowed, strict=True)):
        picked = [pick.place for pick in card_picks.current_picks(picks, index)]
        if not count or len(picked) < count:
            continue
        for place, option in enumerate(roll.move.lists.get(choice.of, ())):
            if place not in picked:
                yield from option.otherwise_effects
