"""What can make no sense in a playbook's own fields."""

from moves.homebrew.faults.common import Faults, repeated
from moves.homebrew.limits import PLAIN_WORD
from moves.homebrew.places import quoted
from moves.rules.schema import Edition, Playbook
from moves.rules.words import counted, spelt


def playbook_faults(playbook: Playbook, rules: Edition) -> Faults:
    yield from _stat_line_faults(playbook, rules)
    yield from _move_list_faults(playbook, rules)
    yield from _improvement_faults(playbook, rules)


def _stat_line_faults(playbook: Playbook, rules: Edition) -> Faults:
    if not (playbook.stat_lines or playbook.stat_set):
        yield (), "it has no stats. Give it “stat_lines” or a “stat_set”."
    if playbook.stat_lines and playbook.stat_set:
        yield (), "it has both “stat_lines” and a “stat_set”. Keep one."

    count = len(rules.stats)
    wrong_length = f"this needs {spelt(count)} numbers, one for each stat."
    if any(len(line) != count for line in playbook.stat_lines):
        yield ("stat_lines",), wrong_length
    if playbook.stat_set is not None and len(playbook.stat_set) != count:
        yield ("stat_set",), wrong_length


def _move_list_faults(playbook: Playbook, rules: Edition) -> Faults:
    for field in ("moves", "fixed"):
        for key in repeated(getattr(playbook, field)):
            yield (field,), f"{quoted(rules.moves[key].name)} is listed twice."
    for key in playbook.fixed:
        if key not in playbook.moves:
            yield ("fixed",), f"{quoted(rules.moves[key].name)} must be among its moves as well."
    offered = len(set(playbook.moves) - set(playbook.fixed))
    if playbook.picks > offered:
        yield ("picks",), f"this picks {playbook.picks}, with only {counted(offered, 'move')} on offer."


def _improvement_faults(playbook: Playbook, rules: Edition) -> Faults:
    keys = [improvement.key or str(index) for index, improvement in enumerate(playbook.improvements)]
    shared_keys = [improvement.key for improvement in rules.below_the_line]
    used_twice = repeated([*keys, *shared_keys])
    for index, key in enumerate(keys):
        if key in used_twice or not PLAIN_WORD.fullmatch(key):
            yield ("improvements", index), "its key must be a plain word that no other improvement has."
