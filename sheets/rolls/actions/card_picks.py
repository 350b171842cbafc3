"""Keeps a card's picks and hold to what its result allows. Nothing here logs."""

from collections.abc import Iterable

from campaigns.events.changes import Change
from campaigns.events.reversal import try_to_reverse
from campaigns.models.base import LINE_LENGTH
from moves.rules.dice import Band
from moves.rules.modifiers import picks_allowed
from moves.rules.schema import Choice, Option, Result
from sheets.effects.applying import apply_all
from sheets.effects.records import Applied
from sheets.models import Hold, Pick, Roll
from sheets.rolls.actions import card_warnings
from sheets.rolls.actions.results import effect_context_of
from sheets.rolls.stored import Awaited
from sheets.ties.alliances import mc_has_named_the_ally


def picks_on(roll: Roll) -> list[Pick]:
    if roll._state.adding:
        return []
    return list(Pick.objects.filter(roll=roll))


def current_picks(picks: Iterable[Pick], choice_index: int) -> list[Pick]:
    return [pick for pick in picks if pick.choice == choice_index and not pick.outdated]


def allowance(roll: Roll, result: Result, band: Band | None) -> list[int]:
    """How many picks each of this result's choices gives."""
    counts = picks_allowed(result, band, roll.all_modifiers, granted=roll.granted, aimed=roll.target_id is not None)
    if any(modifier.picks and modifier.source == "bonus" for modifier in roll.counted):
        counts = [_without_repeats(roll, choice, count) for choice, count in zip(result.choices, counts, strict=True)]
    return [count if _is_open(roll, choice) else 0 for choice, count in zip(result.choices, counts, strict=True)]


def _without_repeats(roll: Roll, choice: Choice, count: int) -> int:
    """An ally's extra picks stop where the list runs out."""
    options = roll.move.lists.get(choice.of, ())
    if choice.is_hold or choice.repeats or any(option.needs_words for option in options):
        return count
    return min(count, len(options))


def _is_open(roll: Roll, choice: Choice) -> bool:
    if choice.adds and not roll.move.lists.get(choice.of):
        return False
    return not choice.after or any(pick.option.mark == choice.after for pick in picks_on(roll) if not pick.outdated)


def follow_picks(change: Change, roll: Roll) -> None:
    """Opens the choices that come after what is now picked, and closes those that no longer do."""
    if roll._state.adding or not any(choice.after for choice in roll.result.choices):
        return
    # Closing one choice withdraws its picks, which may close the next.
    for _ in roll.result.choices:
        if roll.allowed == allowance(roll, roll.result, roll.outcome):
            return
        allow_picks(change, roll)
        pick_foregone(change, roll)


def allow_picks(change: Change, roll: Roll, *, renew_hold: bool = False) -> None:
    """Withdraws the picks that are now too many, and gives the hold that is still unspent."""
    has_changed = change.update(roll, allowed=allowance(roll, roll.result, roll.outcome))
    if not has_changed and not renew_hold:
        return
    picks = picks_on(roll)
    if not roll._state.adding:
        for hold in Hold.objects.filter(roll=roll):
            change.delete(hold)
    hold_spent = len([pick for pick in picks if pick.from_hold])
    for index, choice in enumerate(roll.result.choices):
        count = roll.allowed[index]
        if not choice.is_hold:
            for pick in current_picks(picks, index)[count:]:
                withdraw(change, roll, pick)
        elif count > hold_spent:
            _give_hold(change, roll, index, count - hold_spent)


def _give_hold(change: Change, roll: Roll, choice_index: int, points: int) -> None:
    if roll.character_id is None:
        return
    choice = roll.result.choices[choice_index]
    if choice.until:
        _end_earlier_hold(change, roll)
    holding_target_id = roll.target_id if choice.by == "target" else None
    hold = Hold(
        character_id=holding_target_id or roll.character_id,
        label=_hold_label(roll, choice),
        kept=choice.how == "keep",
        points=points,
        roll_id=roll.id,
        choice=choice_index,
        held_by_mc=choice.by != "roller" and holding_target_id is None,
    )
    change.create(hold)


def _end_earlier_hold(change: Change, roll: Roll) -> None:
    """Making the move again shows that the last occasion for it is over."""
    for hold in Hold.objects.filter(roll__character=roll.character_id).select_related("roll"):
        earlier = hold.roll
        assert earlier is not None
        is_earlier = earlier.id != roll.id and (roll._state.adding or earlier.position < roll.position)
        if is_earlier and hold.until and earlier.move.key == roll.move.key:
            change.delete(hold)


def _hold_label(roll: Roll, choice: Choice) -> str:
    if not roll.move.key:
        return "A love letter"  # the sheet is public, and the letter isn't
    if choice.how == "keep":
        return f"{roll.move.name}, {roll.total}. {roll.how}"[:LINE_LENGTH]
    return roll.move.name


def pick_foregone(change: Change, roll: Roll) -> bool:
    """Picks the whole of any list that leaves the roller nothing to choose. Returns whether there was one."""
    found = False
    for index, (choice, count) in enumerate(zip(roll.result.choices, roll.allowed, strict=False)):
        options = roll.move.lists.get(choice.of, ())
        if not _is_foregone(choice, options, count):
            continue
        found = True
        picked = {pick.place for pick in current_picks(picks_on(roll), index)}
        for place, option in enumerate(options):
            if place not in picked:
                pick = Pick(roll=roll, choice=index, place=place, chosen=option.stored(), text=option.text)
                pick.foregone = True
                pick.applied = apply_all(option.effects, effect_context_of(change, roll))
                change.create(pick)
    return found


def _is_foregone(choice: Choice, options: tuple[Option, ...], count: int) -> bool:
    if choice.how != "pick" or choice.by != "roller" or choice.optional or choice.repeats:
        return False
    if any(option.needs_words or option.ally for option in options):
        return False
    return 0 < len(options) <= count


def withdraw(change: Change, roll: Roll, pick: Pick) -> None:
    """A pick that is already used stays, marked as outdated."""
    if pick.outdated:
        return
    if pick.from_hold or pick.answer:
        change.update(pick, outdated=True)
        card_warnings.warn(change, roll, card_warnings.already_used(pick))
        return
    reverse_effects(change, roll, pick.applied)
    change.delete(pick)
    if pick.option.standing:
        card_warnings.warn_if_dealt(change, roll)


def reverse_effects(change: Change, roll: Roll, applied: list[Applied]) -> bool:
    """Returns whether all of them could be. The card warns of the rest."""
    irreversible = []
    for each in reversed(applied):
        if mc_has_named_the_ally(change, each["diffs"]) or not try_to_reverse(change, each["diffs"]):
            irreversible.append(each["note"])
    for note in irreversible:
        card_warnings.warn(change, roll, note)
    return not irreversible


def still_awaited(roll: Roll, picks: list[Pick]) -> list[Awaited]:
    """Who has yet to pick or ask, and how many."""
    awaited = []
    for index, (choice, count) in enumerate(zip(roll.result.choices, roll.allowed, strict=True)):
        if choice.is_hold or choice.optional:
            continue
        options = roll.move.lists.get(choice.of, ())
        can_repeat = choice.repeats or any(option.needs_words for option in options)
        most = count if can_repeat else min(count, len(options))
        left = most - len(current_picks(picks, index))
        if left > 0:
            awaited.append(Awaited(by=choice.by, text=f"{choice.verb.capitalize()} {left}"))
    return awaited
