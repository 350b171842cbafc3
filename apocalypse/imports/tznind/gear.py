"""Weapons with their ammunition, armor, and other gear."""

import re
from dataclasses import replace

from apocalypse.imports.tznind.keys import Keys
from apocalypse.imports.tznind.mapping import GearList, Role, mapping
from moves.rules.schema import Edition, Gear, effects
from moves.rules.words import listed
from sheets.written.sheet import WrittenGear, WrittenScavenge, WrittenSheet

WEAPON, ARMOR = "weparm_top", "weparm_bottom"
# As in “3h Pistol” and “Pistol (3-harm)”.
HARM = re.compile(r"(?<![\w.])([0-9])[- ]?h(?:arm)?\b", re.IGNORECASE)
MOST_AMMUNITION = 99
MOST_ARMOR = 9


def with_gear(sheet: WrittenSheet, keys: Keys, role: Role, held: list[str], rules: Edition) -> WrittenSheet:
    known = mapping()
    gear: list[WrittenGear] = []
    for entry_id in held:
        if entry_id in known.lists:
            gear += _picked_from(known.lists[entry_id], entry_id, keys, rules)
        elif entry_id in known.gear:
            gear.append(WrittenGear(known.gear[entry_id], text=keys.text(f"move_{entry_id}_dtl")))
        elif entry_id in known.armed_moves:
            gear.append(_loaded(WrittenGear(known.armed_moves[entry_id]), f"track_{entry_id}", keys, rules))
    if clothes := keys.text(f"move_{known.clothes}_dtl"):
        gear.append(WrittenGear(known.clothes_gear, text=clothes))
    sheet = _with_features(replace(sheet, gear=tuple(gear)), keys, role)
    return _with_armor(_with_summed_up_weapon(sheet, keys, rules), keys, rules)


def ammunition_remarks(sheet: WrittenSheet, rules: Edition) -> tuple[str, ...]:
    """Some players never fill their circles, so each weapon that is empty, or has no track, is pointed out."""
    counted = [gear for gear in sheet.gear if gear.key and rules.gear[gear.key].counter]
    empty = [rules.gear[gear.key].name for gear in counted if gear.count == 0]
    untracked = [rules.gear[gear.key].name for gear in counted if gear.count is None]
    remarks = []
    if empty:
        remarks.append(f"{listed(empty)} arrived empty, since the link marks no ammunition.")
    if untracked:
        remarks.append(f"{listed(untracked)} arrived full, since the link has no track to go by.")
    return tuple(remarks)


def _picked_from(gear_list: GearList, entry_id: str, keys: Keys, rules: Edition) -> list[WrittenGear]:
    entries = gear_list.entries
    picked = [WrittenGear(entries[place].key, entries[place].name) for place in keys.picks(entry_id, len(entries))]
    if len(picked) == 1:
        picked = [replace(picked[0], text=keys.text(f"move_{entry_id}_dtl"))]
    with_counters = [rules.gear[gear.key] for gear in picked if rules.gear[gear.key].counter]
    if len(gear_list.tracks) == 1:
        with_counters.sort(key=lambda gear: _is_meant(gear, f"track_{entry_id}", keys), reverse=True)
    track_of = _tracks_by_gear(gear_list, entry_id, [gear.key for gear in with_counters], keys)
    return [_loaded(gear, track_of[gear.key], keys, rules) if gear.key in track_of else gear for gear in picked]


def _is_meant(gear: Gear, track: str, keys: Keys) -> tuple[bool, bool]:
    """Two guns may share a track. Its size says whose it is, or else the weapon summary does."""
    summary = keys.peek(WEAPON).casefold()
    is_summed_up = any(word in summary for word in gear.name.casefold().split())
    return keys.peek(f"{track}_max") == str(gear.count), is_summed_up


def _tracks_by_gear(gear_list: GearList, entry_id: str, with_counters: list[str], keys: Keys) -> dict[str, str]:
    """A track belongs to a list. It goes to the gear that it is named after, or else to the next that lacks one."""
    several = len(gear_list.tracks) > 1
    tracks = [f"track_{entry_id}_{place}" if several else f"track_{entry_id}" for place in range(len(gear_list.tracks))]
    track_of = {}
    spare = []
    for track, namesakes in zip(tracks, gear_list.tracks, strict=True):
        if keys.peek(f"{track}_max") == "0" and track not in keys:
            # Resized to nothing, to put it out of sight.
            keys.ignore(f"{track}_max")
        elif owner := next((key for key in namesakes if key in with_counters), None):
            track_of[owner] = track
        elif track in keys or not namesakes:
            spare.append(track)
    waiting = [key for key in with_counters if key not in track_of]
    if len(spare) > len(waiting):
        spare.sort(key=lambda track: track not in keys)
    return track_of | dict(zip(waiting, spare, strict=False))


def _loaded(gear: WrittenGear, track: str, keys: Keys, rules: Edition) -> WrittenGear:
    """A track with no circle filled is absent from the link."""
    count = keys.number(track, 0, MOST_AMMUNITION) or 0
    size = keys.number(f"{track}_max", 0, MOST_AMMUNITION)
    room = f"Holds {size}." if size and size != rules.gear[gear.key].count else ""
    return replace(gear, count=count, text=" ".join(filter(None, (gear.text, room))))


def _with_features(sheet: WrittenSheet, keys: Keys, role: Role) -> WrittenSheet:
    counted = []
    for place in keys.picks(role.features_id, len(role.features)):
        feature = role.features[place]
        if feature.gear:
            sheet = replace(sheet, gear=(*sheet.gear, WrittenGear(feature.gear)))
        elif feature.scavenge and not sheet.scavenge:
            sheet = replace(sheet, scavenge=WrittenScavenge(text=feature.scavenge.text, barter=feature.scavenge.barter))
        else:
            counted.append(feature.name)
    keys.unplaced("Features already counted", ", ".join(counted))
    return sheet


def _with_summed_up_weapon(sheet: WrittenSheet, keys: Keys, rules: Edition) -> WrittenSheet:
    """The summary becomes a weapon only where nothing else says what they fight with. Otherwise it is left over."""
    harm = HARM.search(keys.peek(WEAPON))
    fixed = [effect.key for effect in rules.playbooks[sheet.playbook].gear if isinstance(effect, effects.GainGear)]
    carried = [rules.gear[key] for key in (*fixed, *(gear.key for gear in sheet.gear)) if key in rules.gear]
    if not harm or any(gear.harm is not None for gear in carried):
        return sheet
    weapon = WrittenGear(name=keys.text(WEAPON), harm=int(harm[1]))
    # A weapon that the rules leave to the player to describe.
    others = tuple(gear for gear in sheet.gear if gear.key != mapping().blank_weapon)
    if len(others) < len(sheet.gear):
        weapon = replace(weapon, key=mapping().blank_weapon)
    return replace(sheet, gear=(*others, weapon))


def _with_armor(sheet: WrittenSheet, keys: Keys, rules: Edition) -> WrittenSheet:
    """The summary is the final number. It is listed as worn, so that armor found later doesn't add to it."""
    armor = keys.number(ARMOR, 0, MOST_ARMOR)
    if armor and not any(rules.gear[gear.key].armor for gear in sheet.gear if gear.key):
        sheet = replace(sheet, gear=(*sheet.gear, WrittenGear(name="Armor", armor=armor)))
    return replace(sheet, armor=armor)
