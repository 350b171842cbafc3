"""Carries a card's picks over to a new result, as far as that allows them. Nothing here logs."""

from campaigns.events.changes import Change
from campaigns.events.reversal import try_to_reverse
from moves.rules.dice import Band
from moves.rules.kept_picks import EarlierPick, PickPosition, positions_for
from moves.rules.schema import Choice, effects
from sheets.effects.records import diffs_of
from sheets.models import Pick, Roll
from sheets.rolls.actions import card_picks, card_warnings


def move_picks_to(change: Change, roll: Roll, band: Band) -> list[Pick]:
    """Withdraws the picks that have no place in the new result. Returns those whose effects must be applied again."""
    new_result = roll.move.result(band)
    picks = card_picks.picks_on(roll)
    earlier = [_as_earlier_pick(roll, pick) for pick in picks]
    positions = positions_for(earlier, roll.move, new_result, card_picks.allowance(roll, new_result, band))
    moves = list(zip(picks, positions, strict=True))
    _note_reopened_picks(change, roll, moves)

    # A pick's effects lie on top of its result's, and both may work on one number.
    results_have_effects = bool(roll.result.effects or new_result.effects)
    to_apply_again: list[Pick] = []
    for pick, position in reversed(moves):
        if position is None:
            card_picks.withdraw(change, roll, pick)
            continue
        _keep(change, roll, pick, position, new_result.choices[position.choice])
        if results_have_effects and _take_off_effects(change, pick):
            to_apply_again.insert(0, pick)
    return to_apply_again


def _as_earlier_pick(roll: Roll, pick: Pick) -> EarlierPick:
    return EarlierPick(
        option=None if pick.place is None else pick.option,
        is_question=pick.is_question,
        from_hold=pick.from_hold,
        choice=None if pick.outdated else roll.result.choices[pick.choice],
        foregone=pick.foregone,
    )


def _note_reopened_picks(change: Change, roll: Roll, moves: list[tuple[Pick, PickPosition | None]]) -> None:
    reopens_any = any(position is None and not pick.outdated for pick, position in moves)
    if not reopens_any:
        return
    keeps_any = any(position is not None for _, position in moves)
    note = "the new result reopened some picks" if keeps_any else "the new result reopened its picks"
    if note not in roll.earned:
        change.update(roll, earned=[*roll.earned, note])


def _keep(change: Change, roll: Roll, pick: Pick, position: PickPosition, choice: Choice) -> None:
    if pick.outdated:
        card_warnings.unwarn(change, roll, card_warnings.already_used(pick))
    change.update(pick, choice=position.choice, place=position.place, from_hold=choice.is_hold, outdated=False)


def _take_off_effects(change: Change, pick: Pick) -> bool:
    """Returns whether it did. Only a change to a number can get in a result's way."""
    diffs = diffs_of(pick.applied)
    changes_a_number = any(diff["before"] and diff["after"] for diff in diffs)
    made_a_card = any(isinstance(effect, effects.FreeHit) for effect in pick.option.effects)
    if made_a_card or pick.option.ally or not changes_a_number:
        return False
    return try_to_reverse(change, diffs)
