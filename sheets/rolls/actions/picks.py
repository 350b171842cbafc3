"""Picking options, asking questions and spending hold."""

from django.core.exceptions import PermissionDenied

from campaigns.events.changes import Change
from campaigns.events.reversal import try_to_reverse
from campaigns.models import Seat
from campaigns.saving.text import edit_text
from moves.rules import rounds
from moves.rules.errors import Refused
from moves.rules.schema import Choice, Option
from moves.rules.schema.effects import BLANK
from sheets.characters.history import log_for_character
from sheets.effects.applying import apply_all
from sheets.effects.records import diffs_of, notes_of
from sheets.models import Character, Hold, Pick, Roll
from sheets.rolls import lateness, queries
from sheets.rolls.actions import card_picks, results, settling
from sheets.rolls.actions.allies import NOBODY, Ally, aimed_at
from sheets.rolls.actions.card_warnings import warn_if_dealt
from sheets.rolls.events import OptionPicked

CHOOSERS = {"roller": "the roller’s", "target": "the target’s", "mc": "the MC’s"}


def _choice(seat: Seat, roll: Roll, index: int) -> Choice:
    if index >= len(roll.result.choices):
        raise Refused("This result has no such choice. The card may have changed.")
    choice = roll.result.choices[index]
    if not queries.may_choose(seat, roll, choice.by):
        raise PermissionDenied(f"That is {CHOOSERS[choice.by]} to pick.")
    return choice


def _option(roll: Roll, choice: Choice, place: int | None) -> Option:
    offered = roll.move.lists.get(choice.of, ())
    if place is None and choice.is_hold and not offered:
        return Option(text="1 hold")
    if place is None or place >= len(offered):
        raise Refused("That isn’t one of this move’s options.")
    return offered[place]


def option_on_offer(seat: Seat, roll: Roll, index: int, place: int | None) -> Option:
    return _option(roll, _choice(seat, roll, index), place)


def _worded(option: Option, words: list[str]) -> str:
    blanks = 1 if option.own else option.text.count(BLANK)
    if len(words) < blanks or not all(words[:blanks]):
        raise Refused("Write it in your own words." if option.own else "Fill in the blank.")
    if option.own:
        return words[0]
    first, *rest = option.text.split(BLANK)
    return first + "".join(word + part for word, part in zip(words, rest, strict=False))


def pick(
    change: Change, roll: Roll, index: int, place: int | None, words: list[str] | None = None, ally: Ally = NOBODY
) -> Pick:
    """`index` says which of the result's choices, and `place` which option in its list."""
    choice = _choice(change.seat, roll, index)
    option = _option(roll, choice, place)
    _check_round_is_open(roll, choice)
    hold = None
    if choice.is_hold:
        hold = _spend_hold_from(change, roll, index)
    else:
        _check_pick_is_left(roll, index, option, place)

    new = Pick(
        roll=roll,
        choice=index,
        place=place,
        chosen=option.stored(),
        text=_worded(option, words or []),
        is_question=choice.is_question,
        from_hold=choice.is_hold,
    )
    context = results.effect_context_of(change, roll)
    new.applied = apply_all(option.effects, aimed_at(ally, context) if option.ally else context)
    change.create(new)
    if option.standing:
        warn_if_dealt(change, roll)
    settling.after_picking(change, roll)
    _log_pick(change, roll, choice, new, hold)
    return new


def _check_round_is_open(roll: Roll, choice: Choice) -> None:
    if choice.of in rounds.LISTS and roll.has_next_round:
        raise Refused("The next round has already been rolled.")


def _spend_hold_from(change: Change, roll: Roll, index: int) -> Hold:
    hold = roll.holds.filter(choice=index).first()
    if hold is None:
        raise Refused(f"There is no hold left from {roll.move.name} to spend.")
    use_up(change, hold)
    return hold


def _check_pick_is_left(roll: Roll, index: int, option: Option, place: int | None) -> None:
    choice = roll.result.choices[index]
    made = card_picks.current_picks(card_picks.picks_on(roll), index)
    can_repeat = choice.repeats or option.needs_words
    if not can_repeat and any(each.place == place for each in made):
        raise Refused("That is already picked, and each option can be picked once.")
    if len(made) < roll.allowed[index]:
        return
    if choice.if_granted and not roll.granted:
        raise Refused("On a miss, it is up to the MC whether you get a pick.")
    raise Refused(f"This result gives {roll.allowed[index]} to pick, and they are all picked. Unpick one first.")


def _log_pick(change: Change, roll: Roll, choice: Choice, new: Pick, hold: Hold | None) -> None:
    if choice.how == "keep":
        text = f"settles {roll.move.name}"
    elif hold:
        text = f"spends 1 hold from {roll.move.name}"
    else:
        text = f"picks “{new.text}” on {roll.move.name}"
    is_late = hold is None and lateness.is_late(roll)
    change.log(
        OptionPicked(is_late=is_late),
        hold.character.title if hold and not hold.held_by_mc else change.seat.name,
        text,
        detail=new.text if hold and new.place is not None else "",
        notes=notes_of(new.applied),
        about=[roll.character_id or ""],
        # Hold can be spent long after its card has scrolled away, so it gets an entry of its own.
        quiet=hold is None and not is_late,
        cause=roll.amended_by or roll.id,
    )


def unpick(change: Change, roll: Roll, old: Pick) -> None:
    if old.from_hold or old.outdated:
        raise Refused("That is already used. Undo it from the log instead.")
    _check_round_is_open(roll, _choice(change.seat, roll, old.choice))
    if old.answer and not change.seat.is_mc:
        raise Refused("That question has been answered. Only the MC can take it back.")
    if not try_to_reverse(change, diffs_of(old.applied)):
        raise Refused("What that pick gave has since been used or changed. Set it right by hand.")
    change.delete(old)
    if old.option.standing:
        warn_if_dealt(change, roll)
    settling.after_picking(change, roll)
    text = f"unpicks “{old.text}” on {roll.move.name}"
    is_late = lateness.is_late(roll)
    change.log(
        OptionPicked(is_late=is_late), change.seat.name, text, quiet=not is_late, cause=roll.amended_by or roll.id
    )


def answer(change: Change, roll: Roll, question: Pick, text: str, was: str | None = None) -> None:
    if not any(queries.may_choose(change.seat, roll, by) for by in ("roller", "target")):
        raise PermissionDenied("Only the asker, the one asked and the MC can write the answer.")
    what = f"the answer to “{question.text}”"
    quiet = not lateness.is_late(roll)
    edit_text(change, question, "answer", text, was, what=what, quiet=quiet, cause=roll.amended_by or roll.id)


def use_up(change: Change, hold: Hold) -> None:
    if hold.points > 1:
        change.update(hold, points=hold.points - 1)
    else:
        change.delete(hold)


def spend_plain_hold(change: Change, character: Character, hold: Hold) -> None:
    if hold.roll_id:
        raise Refused("Spend that hold on one of its move’s options.")
    use_up(change, hold)
    log_for_character(change, character, OptionPicked(), f"spends 1 hold: {hold.label}")
