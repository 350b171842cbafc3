"""A bare roll becomes a move. It keeps its card, its dice, and whatever has been added to them."""

from dataclasses import replace

from campaigns.events.changes import Change
from moves.rules.modifiers import Modifier
from moves.rules.schema import Move
from sheets.characters.history import log_for_character
from sheets.lost_swords import shutting_down
from sheets.models import Character, Roll
from sheets.rolls import bare_rolls
from sheets.rolls.actions import changing_stat, choosing, pairing, paying, preparing, rolling, settling
from sheets.rolls.actions.answers import Answers
from sheets.rolls.events import CardChanged
from sheets.rolls.stored import stored_modifiers

# What a card takes from its move and from the answers to it, apart from the stat and the modifiers.
MOVE_FIELDS = (
    "wording",
    "target_id",
    "target_name",
    "aimed_at",
    "how",
    "trapping",
    "session",
    "advanced",
    "wielded",
    "vehicles",
)
# The sources of the modifiers that belong to the throw, whichever move it is for.
KEPT_SOURCES = ("bonus", "step", "mc")


def become_move(
    change: Change,
    character: Character,
    roll: Roll,
    move: Move,
    answers: Answers,
    reading: choosing.Reading | None = None,
) -> None:
    """The bare roll has already marked its stat and spent its forward, so neither is done again."""
    sheet = character.sheet
    bare_rolls.check_can_become(roll, sheet, move)
    way = answers.way or bare_rolls.stand_in_rolled(sheet, move, roll.stat)
    move, answers = choosing.allow_for_stealth(
        character, move, replace(answers, way=way, band=None, no_roll=False), reading
    )
    attempt = preparing.prepare(character, move, answers)

    # Never saved: it is the card that making the move would have begun with.
    model_card = preparing.blank_card(change, attempt)
    preparing.add_modifiers(model_card, attempt)
    supplies_used = paying.pay(change, attempt, model_card, bare_roll=roll)

    stat_rolled = roll.move.name
    _take_on(change, roll, model_card)
    if model_card.stat and model_card.stat != roll.stat:
        changing_stat.change_stat(change, character, roll, model_card.stat)
    rolling.add_aid(change, character, roll)
    pairing.pair(change, roll)
    settling.resolve(change, roll)
    shutting_down.record_shutdown_roll(change, character, roll)

    change.update(roll.event, text=f"rolls {move.name}", detail=". ".join(_caveats(attempt)))
    change.mention(roll.aimed_at)
    text = f"turns a roll of {stat_rolled} into {move.name}"
    log_for_character(change, character, CardChanged(), text, notes=[supplies_used], cause=roll.id)


def _take_on(change: Change, roll: Roll, model_card: Roll) -> None:
    modifiers = [
        _stat_modifier(roll, model_card),
        *(_as_switched(roll, modifier) for modifier in model_card.all_modifiers if modifier.source != "stat"),
        *(modifier for modifier in roll.all_modifiers if modifier.source in KEPT_SOURCES),
    ]
    values = {field: getattr(model_card, field) for field in MOVE_FIELDS}
    change.update(roll, **values, modifiers=stored_modifiers(modifiers), amended_by=change.event_id)
    del roll.move  # it was cached from the old wording


def _stat_modifier(roll: Roll, model_card: Roll) -> Modifier:
    as_rolled = roll.all_modifiers[0]
    # A move that its target cancels has no stat.
    if not model_card.stat or rolling.is_in_place_of_stat(as_rolled):
        return as_rolled
    for_the_move = replace(model_card.all_modifiers[0], on=as_rolled.on)
    if model_card.stat == roll.stat:
        # The stat may have changed since the dice were thrown.
        return replace(for_the_move, amount=as_rolled.amount)
    return for_the_move


def _as_switched(roll: Roll, modifier: Modifier) -> Modifier:
    """One that the bare roll had too stays on or off, as it was left."""
    for earlier in roll.all_modifiers:
        if replace(earlier, on=modifier.on) == modifier:
            return earlier
    return modifier


def _caveats(attempt: preparing.Attempt) -> list[str]:
    caveats = preparing.caveats(attempt)
    if attempt.move.interruptible:
        caveats.append("Rolled before it was declared: anyone who objects, speak now")
    return caveats
