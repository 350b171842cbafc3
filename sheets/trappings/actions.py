from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from moves.rules.errors import Refused
from moves.rules.schema import Feature, Group
from moves.rules.words import listed, number, number_name
from sheets.characters.history import log_for_character, log_number
from sheets.effects.applying import EffectContext, apply_all
from sheets.effects.gains import take_back
from sheets.effects.records import diffs_of, notes_of
from sheets.gear.events import GearChanged
from sheets.models import Character, Trapping
from sheets.trappings import supplies, supply_actions
from sheets.trappings.keys import feature_key
from sheets.written.listing import counted_once, not_yet_had

# The indexes of the picked features, by their group's key.
Picks = dict[str, list[int]]


def pick_feature(
    change: Change, character: Character, trapping: Trapping, key: str, index: int, on: bool = True
) -> None:
    group = _group_with(trapping, key, index)
    is_picked = index in trapping.picks.get(key, [])
    if on == is_picked:
        return
    feature = group.features[index]
    picks = _picks_after(trapping, group, index, on)
    values: dict[str, object] = {f"picks.{name}": sorted(indexes) or None for name, indexes in picks.items()}

    dropped = _dropped_features(trapping, picks)
    for gain_key in dropped:
        take_back(change, trapping.gains.get(gain_key, []))
        values[f"gains.{gain_key}"] = None

    context = EffectContext(change, character.id, step="trappings" if character.step else "")
    applied = apply_all(not_yet_had(character, feature.gain) if on else (), context)
    if applied:
        values[f"gains.{feature_key(group.key, index)}"] = diffs_of(applied)
    trapping.refresh_from_db()
    with counted_once(change, character) as notes:
        change.update(trapping, **whole_fields(trapping, values))
    notes += notes_of(applied)

    verb = "picks" if on else "drops"
    text = f"{verb} “{feature.text}” for {trapping.title}"
    if on and dropped:
        replaced = listed(f"“{each.text}”" for each in dropped.values())
        text += f", in place of {replaced}"
    log_for_character(change, character, GearChanged(), text, notes=notes, quiet=bool(character.step))


def _group_with(trapping: Trapping, key: str, index: int) -> Group:
    group = next((group for group in trapping.plan.groups if group.key == key), None)
    if group is None or index >= len(group.features):
        raise Refused("That isn’t one of its options.")
    return group


def _picks_after(trapping: Trapping, group: Group, index: int, on: bool) -> Picks:
    if on:
        return trapping.built.with_feature(group, index, unlimited=trapping.unlimited)
    remaining = [each for each in trapping.picks[group.key] if each != index]
    return {**trapping.picks, group.key: remaining}


def _dropped_features(trapping: Trapping, picks: Picks) -> dict[str, Feature]:
    """The features that it has now and `picks` leaves out, by their keys in `Trapping.gains`."""
    dropped = {}
    for group in trapping.plan.groups:
        before = set(trapping.picks.get(group.key, ()))
        after = set(picks.get(group.key, ()))
        for index in sorted(before - after):
            dropped[feature_key(group.key, index)] = group.features[index]
    return dropped


def set_number(change: Change, character: Character, trapping: Trapping, name: str, value: int) -> None:
    """Sets a counter, or a number on top of what the features make it."""
    if name == supplies.STOCK and trapping.supply_counts:
        supply_actions.set_whole_stock(change, character, trapping, value)
        return
    if name in trapping.counters:
        was = trapping.counters[name]
        values = {f"counters.{name}": value}
    else:
        was = trapping.built.numbers.get(name, 0)
        values = {f"by_hand.{name}": trapping.by_hand.get(name, 0) + value - was}
        # Until it is set, a size may follow from a count of heads.
        if name == "size":
            was = trapping.built.size
    if value != was:
        change.update(trapping, **whole_fields(trapping, values))
        text = f"has {trapping.title} at {number_name(name)} {number(value)}"
        log_number(change, character, text, was=number(was), now=number(value))


def lift_limits(change: Change, character: Character, trapping: Trapping, on: bool) -> None:
    if change.update(trapping, unlimited=on):
        verb = "sets aside" if on else "restores"
        log_for_character(change, character, GearChanged(), f"{verb} the pick limits on {trapping.title}")
