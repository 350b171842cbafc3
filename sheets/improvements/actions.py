from collections.abc import Iterable

from django.core.exceptions import PermissionDenied

from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from campaigns.models import new_id
from moves import rulebook
from moves.rules.errors import Refused
from moves.rules.schema import Edition, Improvement, Move, effects
from moves.rules.sheet import STAT_CAP
from moves.rules.words import possessive, signed, stat_name
from sheets.characters.events import SheetChanged
from sheets.characters.history import log_for_character
from sheets.effects.applying import EffectContext, apply_all
from sheets.effects.records import notes_of
from sheets.improvements.events import Improved
from sheets.models import Character
from sheets.written.listing import stop_listing


def boxes(character: Character) -> dict[str, Improvement]:
    playbook = character.playbook
    if playbook is None:
        return {}
    return {box.key or f"{playbook.key}-{index}": box for index, box in enumerate(playbook.improvements)}


def future_boxes(character: Character) -> dict[str, Improvement]:
    """Below the line. A borrowed box that has been taken stays on the sheet once its switch is off."""
    if character.playbook and character.playbook.supporting:
        return {}
    table = character.table
    offered = {box.key for box in table.rules.below_the_line}
    every_box = rulebook.with_borrowed(table.edition).below_the_line
    return {box.key: box for box in every_box if box.key in offered or box.key in character.improvements}


def switches_playbook_at_will(character: Character) -> bool:
    """They have no improvement that could pay for a change."""
    return character.playbook is None or not future_boxes(character)


def _all_boxes(character: Character) -> dict[str, Improvement]:
    return boxes(character) | future_boxes(character)


def capped_boxes(character: Character) -> dict[str, str]:
    """The boxes that would be refused for a stat at its cap, with the reason."""
    values = {**character.stats, "psi": character.psi}
    reasons = {}
    for key, box in _all_boxes(character).items():
        for effect in box.effects:
            if isinstance(effect, effects.ChangeNumber) and _is_capped(effect, values):
                reasons[key] = f"{stat_name(effect.stat)} is already {signed(values[effect.stat])}"
    return reasons


def _is_capped(effect: effects.ChangeNumber, values: dict[str, int]) -> bool:
    if effect.amount <= 0 or effect.stat not in values:
        return False
    cap = STAT_CAP if effect.cap is None else effect.cap
    return values[effect.stat] >= cap


def _box(character: Character, key: str) -> Improvement:
    if box := _all_boxes(character).get(key):
        return box
    raise Refused(f"That isn’t one of {possessive(character.title)} improvements.")


def improve(change: Change, character: Character, key: str) -> None:
    box = _box(character, key)
    if key in character.improvements:
        raise Refused("Each improvement’s box can be checked once.")
    if key in future_boxes(character) and character.improvements_to_the_line:
        raise Refused(
            f"That opens after {change.table.rules.line} improvements, and {character.title} "
            f"has taken {len(character.improvements)}."
        )
    if not character.improvements_owed:
        raise Refused(
            f"An improvement costs {character.improvement_cost} XP, and {character.title} has {character.xp}."
        )
    # What they go on to pick for it is new.
    stop_listing(change, character)
    ticked = {**character.improvements, key: True}
    change.update(character, improvements=ticked, improvements_owed=character.improvements_owed - 1)
    notes = notes_of(apply_all(box.effects, EffectContext(change, character.id, strict=True)))
    log_for_character(change, character, Improved(box_text=box.text), f"improves: {box.text}", notes=notes)


def reopen_box(change: Change, character: Character, key: str) -> bool:
    """Logs nothing. It can be taken again, and still counts as an improvement taken."""
    if key not in character.improvements:
        return False
    moved = {f"improvements.{key}": None, f"improvements.cleared-{new_id()}": True}
    return change.update(character, **whole_fields(character, moved))


def tick_by_hand(change: Change, character: Character, key: str, on: bool) -> None:
    """Costs nothing and applies nothing, for a sheet that already has its effects."""
    box = _box(character, key)
    if not on and key in future_boxes(character):
        if not change.seat.is_mc:
            raise PermissionDenied("Only the MC clears a box below the line.")
        changed = reopen_box(change, character, key)
    else:
        changed = change.update(character, **whole_fields(character, {f"improvements.{key}": on or None}))
    if changed:
        verb = "ticks" if on else "clears"
        log_for_character(change, character, SheetChanged(), f"{verb} “{box.text}” by hand")


def learn_move(change: Change, character: Character, move: Move, with_gains: bool = True) -> None:
    if character.sheet.has(move):
        raise Refused(f"{character.title} already has {move.name}.")
    change.update(character, moves={**character.moves, move.key: True})
    gains: tuple[effects.Effect, ...] = move.gain if with_gains else ()
    notes = notes_of(apply_all(gains, EffectContext(change, character.id)))
    log_for_character(change, character, SheetChanged(), f"gains {move.name}", notes=notes)


def forget_move(change: Change, character: Character, move: Move) -> None:
    if change.update(character, **whole_fields(character, {f"moves.{move.key}": None})):
        log_for_character(change, character, SheetChanged(), f"no longer has {move.name}")


def for_a_new_table(taken: Iterable[str], rules: Edition) -> dict[str, bool]:
    """A new table's gamechanger is its own, so the box for it opens again. The improvement still counts."""
    key_boxes = {box.key for box in rulebook.with_borrowed(rules.key).below_the_line if box.turns_key}
    return {f"cleared-{new_id()}" if key in key_boxes else key: True for key in taken}
