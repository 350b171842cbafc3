"""Keeps a card's result, effects, hold and picks in step with its total. Nothing here logs."""

from collections.abc import Iterable, Sequence

from campaigns.events.changes import Change
from moves.rules.dice import Band, band_of
from moves.rules.modifiers import Modifier
from moves.rules.schema import Move, effects
from sheets.effects.applying import apply_all
from sheets.effects.records import Applied, notes_of
from sheets.models import Pick, Roll
from sheets.rolls.actions import card_picks, card_warnings, keeping_picks, results, stepping_in, unpicked_options
from sheets.rolls.stored import stored_modifiers
from sheets.rolls.targets import fitted_to_target


def _band_now(roll: Roll) -> str:
    if not roll.dice:
        return roll.band
    return band_of(roll.total, advanced=roll.advanced).value


def resolve(change: Change, roll: Roll, used: Sequence[Applied] = (), kept_picks: Sequence[Pick] = ()) -> None:
    """Applies the result that the total now gives.

    `used` is what an earlier result gave that couldn't be taken back. The effects of `kept_picks` go back on top.
    """
    change.update(roll, band=_band_now(roll))
    results.apply(change, roll, used)
    _apply_again(change, roll, kept_picks)
    card_picks.allow_picks(change, roll, renew_hold=True)
    if not roll._state.adding:
        card_picks.pick_foregone(change, roll)
    after_picking(change, roll)


def _apply_again(change: Change, roll: Roll, picks: Iterable[Pick]) -> None:
    for pick in picks:
        applied = apply_all(pick.option.effects, results.effect_context_of(change, roll))
        change.update(pick, applied=applied)


def amend(change: Change, roll: Roll, modifiers: Iterable[Modifier]) -> None:
    """With the same dice. A new band reverses what the old one applied, and keeps the picks that it allows too."""
    harm_before = _harm_added(roll)
    change.update(roll, modifiers=stored_modifiers(modifiers), amended_by=change.event_id)
    harm_has_changed = _harm_added(roll) != harm_before
    if harm_has_changed:
        card_warnings.warn_if_dealt(change, roll)
    if roll.declared:
        return
    band = _band_now(roll)
    if band == roll.band:
        if harm_has_changed and _harms_its_target_outright(roll):
            results.apply(change, roll, results.take_back(change, roll))
        _recount_picks(change, roll)
    else:
        kept_picks = keeping_picks.move_picks_to(change, roll, Band(band))
        used = results.take_back(change, roll)
        resolve(change, roll, used, kept_picks)


def _harms_its_target_outright(roll: Roll) -> bool:
    return any(isinstance(each, effects.Suffer) and each.who == "target" for each in roll.result.effects)


def _harm_added(roll: Roll) -> list[tuple[int, bool]]:
    return [(modifier.harm, modifier.ap) for modifier in roll.counted if modifier.harm or modifier.ap]


def _recount_picks(change: Change, roll: Roll) -> None:
    allowed_before = roll.allowed
    card_picks.allow_picks(change, roll)
    if roll.allowed != allowed_before:
        card_picks.pick_foregone(change, roll)
    after_picking(change, roll)


def cancel(change: Change, roll: Roll, cancelled: Move) -> None:
    """Takes back all that the card did, and gives it the wording of a move that does nothing."""
    for pick in reversed(card_picks.picks_on(roll)):
        card_picks.withdraw(change, roll, pick)
    used = results.take_back(change, roll)
    change.update(roll, wording=cancelled.stored())
    del roll.move  # it was cached from the old wording
    if not roll.declared:
        resolve(change, roll, used)


def _fit_to_target(change: Change, roll: Roll) -> None:
    fitted = fitted_to_target(roll.move, change.table.characters.filter(id=roll.target_id or "").first())
    if fitted != roll.move:
        change.update(roll, wording=fitted.stored())
        del roll.move  # it was cached from the old wording


def _refit_unused_lists(change: Change, roll: Roll) -> None:
    """The target's sheet may have changed since the roll. A list that has been picked from stays as it is."""
    fitted_choices = {index for index, choice in enumerate(roll.result.choices) if choice.adds}
    if fitted_choices and not any(pick.choice in fitted_choices for pick in card_picks.picks_on(roll)):
        _fit_to_target(change, roll)


def retarget(change: Change, roll: Roll) -> None:
    """Moves the card's effects to its new target. The roller's picks stay, and a target's reopen."""
    _fit_to_target(change, roll)
    if roll.declared:
        return
    kept = []
    for pick in reversed(card_picks.picks_on(roll)):
        if pick.outdated or pick.from_hold or pick.option.ally:
            continue
        choice = roll.result.choices[pick.choice]
        if choice.by == "target" or choice.adds or choice.after:
            card_picks.withdraw(change, roll, pick)
        elif card_picks.reverse_effects(change, roll, pick.applied):
            kept.append(pick)
    used = results.take_back(change, roll)
    resolve(change, roll, used)
    # What the old target has used stays with them, though the result is the same.
    for note in notes_of(used):
        card_warnings.warn(change, roll, note)
    _apply_again(change, roll, [pick for pick in card_picks.picks_on(roll) if pick in kept])
    after_picking(change, roll)


def after_picking(change: Change, roll: Roll) -> None:
    """Notes who the card is waiting for, and carries its effects to the card that it stepped in on."""
    _refit_unused_lists(change, roll)
    card_picks.follow_picks(change, roll)
    picks = [pick for pick in card_picks.picks_on(roll) if not pick.outdated]
    unpicked_options.follow(change, roll, picks)
    change.update(roll, awaiting=card_picks.still_awaited(roll, picks))
    if roll.parent_id is None or roll.character is None:
        return
    parent = change.table.rolls.get(id=roll.parent_id)
    given = stepping_in.modifiers_given_by(roll, roll.character, picks)
    given_before = [modifier for modifier in parent.all_modifiers if modifier.ref == roll.id]
    if given != given_before:
        amend(change, parent, [*stepping_in.modifiers_apart_from(roll, parent), *given])
