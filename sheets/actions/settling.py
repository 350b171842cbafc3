"""Keeps a card's result, effects, hold and picks in step with its total. Nothing here logs."""

from collections.abc import Iterable
from dataclasses import asdict

from campaigns.changes import Change
from campaigns.models.base import LINE_LENGTH
from campaigns.reversal import try_to_reverse
from moves.rules.dice import band_of
from moves.rules.modifiers import Modifier, picks_allowed
from moves.rules.schema import effects
from sheets.actions.effects import Applied, Occasion, apply_all
from sheets.models import Hold, Pick, Roll


def occasion_of(change: Change, roll: Roll) -> Occasion:
    # Dice can't be taken back, but a move with no roll can simply be refused if its cost can't be paid.
    return Occasion(change, roll.character_id or "", roll.target_id, roll, strict=not (roll.dice or roll.band))


def picks_on(roll: Roll) -> list[Pick]:
    return [] if roll._state.adding else list(Pick.objects.filter(roll=roll))


def _band(roll: Roll) -> str:
    return band_of(roll.total, advanced=roll.advanced).value if roll.dice else roll.band


def resolve(change: Change, roll: Roll) -> None:
    """Applies the result that the total now gives."""
    change.update(roll, band=_band(roll))
    change.update(roll, applied=apply_all(roll.result.effects, occasion_of(change, roll)))
    _allow_picks(change, roll, renew_hold=True)
    if not roll._state.adding:
        pick_foregone(change, roll)
    after_picking(change, roll)


def pick_foregone(change: Change, roll: Roll) -> bool:
    """Picks the whole of any list that leaves the roller nothing to choose. Returns whether there was one."""
    found = False
    for index, (choice, count) in enumerate(zip(roll.result.choices, roll.allowed, strict=False)):
        offered = roll.move.lists.get(choice.of, ())
        is_plain = choice.how == "pick" and choice.by == "roller" and not (choice.optional or choice.repeats)
        if not is_plain or not 0 < len(offered) <= count or any(option.needs_words for option in offered):
            continue
        found, made = True, {pick.place for pick in picks_on(roll) if pick.choice == index and not pick.outdated}
        for place, option in enumerate(offered):
            if place not in made:
                applied = apply_all(option.effects, occasion_of(change, roll))
                change.create(
                    Pick(
                        roll=roll, choice=index, place=place, chosen=option.stored(), text=option.text, applied=applied
                    )
                )
    return found


def amend(change: Change, roll: Roll, modifiers: Iterable[Modifier]) -> None:
    """With the same dice. A new band reverses what the old one applied, and reopens its picks."""
    added = [(each.harm, each.ap) for each in roll.counted if each.harm or each.ap]
    change.update(roll, modifiers=[asdict(modifier) for modifier in modifiers], amended_by=change.event_id)
    if added != [(each.harm, each.ap) for each in roll.counted if each.harm or each.ap]:
        warn_if_dealt(change, roll)
    if roll.declared:
        return
    if _band(roll) == roll.band:
        allowed = roll.allowed
        _allow_picks(change, roll)
        if roll.allowed != allowed:
            pick_foregone(change, roll)
        after_picking(change, roll)
        return
    if picks := picks_on(roll):
        change.update(roll, earned=list(dict.fromkeys([*roll.earned, "the new result reopened its picks"])))
    for pick in reversed(picks):
        withdraw(change, roll, pick)
    reverse_effects(change, roll, roll.applied)
    resolve(change, roll)


def retarget(change: Change, roll: Roll) -> None:
    """Moves the card's effects to its new target. The roller's picks stay, and a target's reopen."""
    if roll.declared:
        return
    kept = []
    for pick in reversed([pick for pick in picks_on(roll) if not pick.outdated and not pick.from_hold]):
        if roll.result.choices[pick.choice].by == "target":
            withdraw(change, roll, pick)
        elif reverse_effects(change, roll, pick.applied):
            kept.append(pick)
    if reverse_effects(change, roll, roll.applied):
        resolve(change, roll)
    else:
        _allow_picks(change, roll, renew_hold=True)
    for pick in [pick for pick in picks_on(roll) if pick in kept]:
        change.update(pick, applied=apply_all(pick.option.effects, occasion_of(change, roll)))
    after_picking(change, roll)


def _warn(change: Change, roll: Roll, what: str) -> None:
    change.update(roll, warnings=list(dict.fromkeys([*roll.warnings, what])))


def warn_if_dealt(change: Change, roll: Roll) -> None:
    """For a change to the harm on a card, which the harm already dealt doesn't follow."""
    if roll.harm_dealt or roll.harm_returned:
        _warn(change, roll, "Its harm was dealt before the latest picks, weapon or target.")


def reverse_effects(change: Change, roll: Roll, applied: list[Applied]) -> bool:
    stuck = [each["note"] for each in reversed(applied) if not try_to_reverse(change, each["diffs"])]
    for note in stuck:
        _warn(change, roll, note)
    return not stuck


def withdraw(change: Change, roll: Roll, pick: Pick) -> None:
    """A pick that is already used stays, marked as outdated."""
    if pick.outdated:
        return
    if pick.from_hold or pick.answer:
        change.update(pick, outdated=True)
        _warn(change, roll, f"{'Hold spent' if pick.from_hold else 'Answered'}: {pick.text}")
    else:
        reverse_effects(change, roll, pick.applied)
        change.delete(pick)
        if pick.option.standing:
            warn_if_dealt(change, roll)


def _hold_label(roll: Roll, kept: bool) -> str:
    if not roll.move.key:
        return "A love letter"  # the sheet is public, and the letter isn't
    return f"{roll.move.name}, {roll.total}. {roll.how}"[:LINE_LENGTH] if kept else roll.move.name


def _allow_picks(change: Change, roll: Roll, *, renew_hold: bool = False) -> None:
    allowed = picks_allowed(
        roll.result, roll.outcome, roll.all_modifiers, granted=roll.granted, aimed=roll.target_id is not None
    )
    if not change.update(roll, allowed=allowed) and not renew_hold:
        return
    picks = picks_on(roll)
    for hold in [] if roll._state.adding else Hold.objects.filter(roll=roll):
        change.delete(hold)
    spent = sum(pick.from_hold for pick in picks)
    for index, (choice, count) in enumerate(zip(roll.result.choices, allowed, strict=True)):
        if not choice.is_hold:
            for pick in [pick for pick in picks if pick.choice == index and not pick.outdated][count:]:
                withdraw(change, roll, pick)
        elif count > spent and roll.character_id:
            holder = roll.target_id if choice.by == "target" else None
            hold = Hold(
                character_id=holder or roll.character_id,
                label=_hold_label(roll, choice.how == "keep"),
                kept=choice.how == "keep",
                points=count - spent,
                roll_id=roll.id,
                choice=index,
                held_by_mc=choice.by != "roller" and holder is None,
            )
            change.create(hold)


def after_picking(change: Change, roll: Roll) -> None:
    """Notes who the card is waiting for, and carries its effects to the card that it stepped in on."""
    picks = [pick for pick in picks_on(roll) if not pick.outdated]
    awaiting = []
    for index, (choice, count) in enumerate(zip(roll.result.choices, roll.allowed, strict=True)):
        offered = roll.move.lists.get(choice.of, ())
        limit = count if choice.repeats or any(option.needs_words for option in offered) else min(count, len(offered))
        left = limit - sum(pick.choice == index for pick in picks)
        if left > 0 and not (choice.is_hold or choice.optional):
            awaiting.append({"by": choice.by, "text": f"{'Ask' if choice.is_question else 'Pick'} {left}"})
    change.update(roll, awaiting=awaiting)
    if roll.parent_id and roll.character:
        listed = [*roll.result.effects, *(effect for pick in picks for effect in pick.option.effects)]
        _carry_over(change, roll, roll.character.title, [each for each in listed if isinstance(each, effects.Amend)])


def _carry_over(change: Change, roll: Roll, name: str, amends: list[effects.Amend]) -> None:
    parent = change.table.rolls.get(id=roll.parent_id or "")
    label = f"from {name}’s {'help' if roll.move.steps_in == 'help' else 'interference'}"
    mine = [
        Modifier(label, each.amount, each.picks, each.harm, source="step", ref=roll.id, once=roll.move.key * each.once)
        for each in amends
    ]
    if mine != [modifier for modifier in parent.all_modifiers if modifier.ref == roll.id]:
        amend(change, parent, [*(modifier for modifier in parent.all_modifiers if modifier.ref != roll.id), *mine])
