"""A link's trappings. The site keeps most of them on cards, which `cards.toml` maps to ours."""

from dataclasses import replace

from apocalypse.imports.tznind.keys import Keys
from apocalypse.imports.tznind.trappings.filling import ammunition_on, filled_in
from apocalypse.imports.tznind.trappings.given import Given, given_by_features, given_to
from apocalypse.imports.tznind.trappings.left_over import note_left_overs
from apocalypse.imports.tznind.trappings.mapping import Ammunition, Card, mapping
from moves.rules.schema import Edition
from sheets.written.sheet import WrittenGear, WrittenSheet, WrittenTrapping


def with_trappings(sheet: WrittenSheet, keys: Keys, rules: Edition) -> WrittenSheet:
    """`sheet` already has its playbook, moves, improvements and gear. It gains every trapping that those give."""
    empty = given_to(sheet, keys, rules)
    filled = []
    for card in mapping().cards:
        given = next((each for each in empty if _is_for(card, each)), None)
        if given is None:
            continue
        empty.remove(given)
        if card.borrowed_as:
            # Its own box says only that they have it.
            keys.ticked(f"move_{card.borrowed_as}")
        trapping = filled_in(card, rules.trappings[given.key], keys)
        filled.append(trapping)
        empty += given_by_features(trapping, rules)
        for ammunition in ammunition_on(card, keys):
            sheet = _with_ammunition(sheet, ammunition, keys)
    note_left_overs(keys, rules)
    return replace(sheet, trappings=(*filled, *(WrittenTrapping(each.key) for each in empty)))


def _is_for(card: Card, given: Given) -> bool:
    return given.key in card.trappings and (not card.given_by or given.by in card.given_by)


def _with_ammunition(sheet: WrittenSheet, ammunition: Ammunition, keys: Keys) -> WrittenSheet:
    # A track with no circle filled is absent from the link.
    count = keys.number(ammunition.key, least=0) or 0
    gear = list(sheet.gear)
    for place, item in enumerate(gear):
        if item.key == ammunition.gear:
            gear[place] = replace(item, count=count)
            break
    else:
        gear.append(WrittenGear(ammunition.gear, count=count))
    return replace(sheet, gear=tuple(gear))
