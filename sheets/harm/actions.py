from collections.abc import Iterable

from django.utils.text import capfirst

from campaigns.events.changes import Change
from campaigns.models.json_types import KeySet
from moves.rules.errors import Refused
from moves.rules.harm import SIX, Working, after_debility, hour
from moves.rules.words import stat_name
from sheets.characters.events import SheetChanged
from sheets.characters.history import log_for_character
from sheets.harm import harm_moves
from sheets.harm.clock import is_shielded, mend, move_clock, wound
from sheets.harm.events import HarmChanged
from sheets.models import Character


def _log_harm(
    change: Change,
    character: Character,
    text: str,
    *,
    worse: bool,
    detail: str = "",
    notes: Iterable[str] = (),
    move: str = "",
    attacker_id: str = "",
) -> None:
    """`move` is one that the MC may ask for, from the entry."""
    payload = HarmChanged(
        character_id=character.id, harm=character.harm, worse=worse, harm_move=move, attacker_id=attacker_id
    )
    log_for_character(change, character, payload, text, detail=detail, notes=notes)


def set_harm(change: Change, character: Character, harm: int) -> None:
    was = character.harm
    if harm != was:
        move_clock(change, character, harm)
        text = f"is now at {hour(harm)}" if harm else "is now unhurt"
        _log_harm(change, character, text, worse=harm > was, detail=f"Was {hour(was)}")


def suffer_harm(
    change: Change,
    character: Character,
    working: Working,
    attacker: Character | None = None,
    same_wound: bool = False,
    attacker_id: str = "",
) -> None:
    """`attacker_id` is for the record, and can also be an NPC's or a Lost Sword's."""
    text, note = wound(change, character, working, attacker, same_wound=same_wound)
    detail = f"{working}, from {attacker.title}" if attacker else working.detail
    move = None
    if not is_shielded(character, working):
        move = harm_moves.offer(change, character, working, same_wound=same_wound)
        note = note or capfirst(harm_moves.effect_on(character, working))
    key = move.key if move else ""
    _log_harm(change, character, text, worse=True, detail=detail, notes=[note], move=key, attacker_id=attacker_id)


def heal(
    change: Change, character: Character, segments: int, healer: Character | None = None, stabilize: bool = False
) -> None:
    if not character.harm:
        raise Refused(f"{character.title} has no harm to heal.")
    text, note = mend(change, character, character.harm - segments, healer, stabilize=stabilize)
    _log_harm(change, character, text, worse=False, detail=f"Tended by {healer.title}" if healer else "", notes=[note])


def rest(change: Change, character: Character) -> None:
    if not 0 < character.harm <= SIX:
        raise Refused("Rest mends harm up to 6:00. Past that, it takes medical care.")
    text, _ = mend(change, character, character.harm - 1, None)
    _log_harm(change, character, text, worse=False, detail="With rest")


def worsen(change: Change, character: Character) -> None:
    if not character.in_danger or character.stabilized:
        raise Refused(f"Harm worsens from {hour(change.table.rules.worsens_from)} on, until it is stabilized.")
    move_clock(change, character, character.harm + 1)
    _log_harm(change, character, f"gets worse, now {hour(character.harm)}", worse=True)


def stabilize(change: Change, character: Character, on: bool) -> None:
    if change.update(character, stabilized=on):
        _log_harm(change, character, "is stabilized" if on else "is no longer stable", worse=not on)


def _stat_of(change: Change, debility: str) -> str:
    stat = next((each.stat for each in change.table.rules.debilities if each.name == debility), None)
    if stat is None:
        raise Refused("This edition has no such debility.")
    return stat


def take_debility(change: Change, character: Character, debility: str) -> None:
    stat = _stat_of(change, debility)
    if debility in character.debilities:
        raise Refused(f"{character.title} is already {debility}: each debility can be taken once.")
    if not character.may_take_debility:
        raise Refused("A debility is taken in place of a fresh wound that goes past 9:00.")
    move_clock(change, character, after_debility(character.wound["was"]))
    stats = {**character.stats, stat: character.stats[stat] - 1}
    change.update(character, stats=stats, debilities={**character.debilities, debility: True})
    text = f"is {debility}, and stops at {hour(character.harm)}"
    _log_harm(change, character, text, worse=True, detail=f"−1 {stat_name(stat)}, for good")


def keep_wound(change: Change, character: Character) -> None:
    if change.update(character, wound={}):
        log_for_character(change, character, SheetChanged(), "takes no debility", quiet=True)


def mark_debility(change: Change, character: Character, debility: str, on: bool) -> None:
    """By hand: the stat is left as it is."""
    _stat_of(change, debility)
    if change.update(character, debilities=_with_mark(character.debilities, debility, on)):
        verb = "is marked" if on else "is no longer marked"
        log_for_character(change, character, SheetChanged(), f"{verb} {debility}")


def mark_midnight_box(change: Change, character: Character, box: str, on: bool) -> None:
    """By hand: what the choice gives or costs is left as it is."""
    option = next((each for each in change.table.rules.midnight_options if each.mark == box), None)
    if option is None:
        raise Refused("This edition has no such choice at 12:00.")
    if change.update(character, midnight_boxes=_with_mark(character.midnight_boxes, box, on)):
        verb = "ticks" if on else "clears"
        log_for_character(change, character, SheetChanged(), f"{verb} the 12:00 box “{option.text}”")


def _with_mark(marked: KeySet, key: str, on: bool) -> KeySet:
    keys = [each for each in marked if each != key]
    if on:
        keys.append(key)
    return dict.fromkeys(keys, True)
