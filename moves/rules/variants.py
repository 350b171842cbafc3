"""A move's variants, and its form for when there is no roll."""

from moves.rules.errors import Refused
from moves.rules.schema import Move
from moves.rules.schema.moves import Variant


def as_variant(move: Move, name: str) -> Move:
    """The move's present form takes that variant's place among them, so a card can be changed back."""
    if not name or name == move.name:
        return move
    chosen = next((variant for variant in move.variants if variant.name == name), None)
    if chosen is None:
        raise Refused(f"{move.name} has no such variant.")
    *shared, last = move.lists["options"]
    present = Variant(name=move.name, option=last)
    return move.model_copy(
        update={
            "name": chosen.name,
            "lists": {**move.lists, "options": (*shared, chosen.option)},
            "variants": tuple(present if variant is chosen else variant for variant in move.variants),
        }
    )


def with_no_roll(move: Move) -> Move:
    """Only its `use` is left, with the lists that this picks from."""
    if not move.no_roll_if:
        raise Refused(f"{move.name} can’t be made without its roll.")
    used = {choice.of for choice in move.use.choices}
    lists = {name: options for name, options in move.lists.items() if name in used}
    left_out = {"stat", "full", "partial", "miss", "advanced", "no_roll_if", "variants"}
    kept = {name: value for name, value in move if name not in left_out}
    return Move.model_validate(kept | {"lists": lists})
