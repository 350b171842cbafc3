from campaigns.changes import Change
from campaigns.diffs import whole_fields
from moves.rules.errors import Refused
from moves.rules.schema import Improvement, Move, effects
from sheets.actions.effects import Occasion, apply_all, notes_of
from sheets.actions.telling import tell
from sheets.models import Character


def boxes(character: Character) -> dict[str, Improvement]:
    playbook = character.playbook
    return {f"{playbook.key}-{index}": box for index, box in enumerate(playbook.improvements)} if playbook else {}


def _box(character: Character, key: str) -> Improvement:
    if key not in boxes(character):
        raise Refused(f"That isn’t one of {character.title}’s improvements.")
    return boxes(character)[key]


def improve(change: Change, character: Character, key: str) -> None:
    box = _box(character, key)
    if key in character.improvements:
        raise Refused("Each improvement’s box can be ticked once.")
    if not character.improvements_owed:
        raise Refused(
            f"An improvement costs {character.improvement_cost} XP, and {character.title} has {character.xp}."
        )
    ticked = {**character.improvements, key: True}
    change.update(character, improvements=ticked, improvements_owed=character.improvements_owed - 1)
    notes = notes_of(apply_all(box.effects, Occasion(change, character.id, strict=True)))
    tell(change, character, "improvement", f"improves: {box.text}", notes=notes)


def tick_by_hand(change: Change, character: Character, key: str, on: bool) -> None:
    """Costs nothing and applies nothing, for a sheet that already has its effects."""
    box = _box(character, key)
    if change.update(character, **whole_fields(character, {f"improvements.{key}": on or None})):
        tell(change, character, "sheet", f"{'ticks' if on else 'clears'} “{box.text}” by hand")


def learn_move(change: Change, character: Character, move: Move, with_gains: bool = True) -> None:
    if character.sheet.has(move):
        raise Refused(f"{character.title} already has {move.name}.")
    change.update(character, moves={**character.moves, move.key: True})
    gains: tuple[effects.Effect, ...] = move.gain if with_gains else ()
    notes = notes_of(apply_all(gains, Occasion(change, character.id)))
    tell(change, character, "sheet", f"gains {move.name}", notes=notes)


def forget_move(change: Change, character: Character, move: Move) -> None:
    if change.update(character, **whole_fields(character, {f"moves.{move.key}": None})):
        tell(change, character, "sheet", f"no longer has {move.name}")
