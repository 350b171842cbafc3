"""The moves that the editors list in their menus."""

from collections.abc import Collection

from moves.rules.schema import Edition, Move
from sheets.drafts.fields import Choices


def move_choices(rules: Edition, kinds: Collection[str] = ()) -> Choices:
    """Moves of these kinds, or else of every kind, grouped by where they come from."""
    playbook_names = {key: playbook.name for playbook in rules.playbooks_on_offer for key in playbook.moves}
    choices = []
    for move in rules.moves.values():
        if move.shelved or (kinds and move.kind not in kinds):
            continue
        general_group = "The table’s own" if move.is_custom else f"{move.kind.capitalize()} moves"
        if move.group in rules.move_groups and not move.is_custom:
            general_group = f"{rules.move_groups[move.group].name} moves"
        choices.append((move.key, move.name, playbook_names.get(move.key, general_group)))
    return choices


def rolled_move_choices(rules: Edition) -> Choices:
    return [(key, *labels) for key, *labels in move_choices(rules) if rules.moves[key].stat]


def next_move_choices(rules: Edition) -> Choices:
    choices = [(key, *labels) for key, *labels in move_choices(rules) if _anyone_can_be_asked_for(rules.moves[key])]
    return [*choices, ("", "Their playbook’s special", "Playbook moves")]


def _anyone_can_be_asked_for(move: Move) -> bool:
    has_a_card_of_its_own = not (move.steps_in or move.handler)
    return has_a_card_of_its_own and (move.kind in ("basic", "peripheral") or move.is_custom)
