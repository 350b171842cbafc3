"""What can make no sense in a trapping, and in its groups of features."""

from moves.homebrew.faults.common import Faults, repeated
from moves.homebrew.places import quoted
from moves.rules.schema import Group, Trapping
from moves.rules.words import counted


def trapping_faults(trapping: Trapping) -> Faults:
    for key in repeated(group.key for group in trapping.groups):
        yield ("groups",), f"two groups have the key {quoted(key)}."
    for name, counter in trapping.counters.items():
        if counter.start > counter.most:
            yield ("counters", name), f"this starts at {counter.start}, above its most of {counter.most}."

    numbers = _names_of_numbers(trapping)
    group_keys = {group.key for group in trapping.groups}
    for index, group in enumerate(trapping.groups):
        if group.count_from and group.count_from not in numbers:
            yield ("groups", index, "count_from"), f"the trapping has no number called {quoted(group.count_from)}."
        if group.differs_from and group.differs_from not in group_keys - {group.key}:
            yield ("groups", index, "differs_from"), f"the trapping has no other group {quoted(group.differs_from)}."


def _names_of_numbers(trapping: Trapping) -> set[str]:
    """Its own, and any that a feature could give it."""
    names = set(trapping.numbers)
    for group in trapping.groups:
        for feature in group.features:
            names.update(feature.sets, feature.numbers)
    return names


def group_faults(group: Group) -> Faults:
    needed = group.count if group.least is None else group.least
    if not group.features:
        yield ("features",), "a group needs at least one feature."
    elif not group.count_from and needed > group.count:
        yield ("least",), "this can’t be more than its count."
    elif not group.count_from and needed > sum(feature.slots for feature in group.features):
        yield ("count",), f"this picks {needed}, with only {counted(len(group.features), 'feature')} on offer."
