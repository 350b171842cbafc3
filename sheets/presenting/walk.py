from collections.abc import Iterable
from typing import Any

from sheets import playbooks, walk
from sheets.models import Character, Fate
from sheets.presenting import hx, trappings


def current_step(character: Character, cast: Iterable[Character]) -> dict[str, Any]:
    steps, rules = walk.steps_for(character), character.table.rules
    order = list(steps)
    at = order.index(character.step) if character.step in steps else 0
    others = [other for other in cast if other.id != character.id and other.fate == Fate.IN_PLAY]
    lines = character.playbook.stat_lines if character.playbook else ()
    return {
        "steps": steps,
        "step": order[at],
        "place": at + 1,
        "step_template": f"sheets/walk/{order[at]}.html",
        "back": order[at - 1] if at else None,
        "onward": next(iter(order[at + 1 :]), None),
        "needed": walk.still_needed(character, order[at]),
        "decisions": [each for each in character.decisions.all() if each.step == order[at] != "playbook"],
        "playbooks": [
            (
                playbook,
                [other.title for other in others if other.playbook_key == playbook.key],
                playbooks.needs_leave(character, playbook, others),
            )
            for playbook in rules.playbooks_on_offer
            if playbook.supporting or not character.supporting_only
        ],
        "draft": character.drafts.first(),
        "asked": [prompt.grants for prompt in character.prompts.filter(kind="leave", done=False)],
        "lines": [(line, dict(zip(rules.stats, line, strict=True)) == character.stat_line) for line in lines],
        "trappings": [trappings.shown(each, rules) for each in character.trappings.all()]
        if order[at] == "trappings"
        else [],
        "known": hx.acquaintances(character, others),
        "still_coming": [other for other in others if character.can_know(other) and not walk.is_introduced(other)],
    }
