"""Gear and trappings coming, going and being counted."""

from campaigns.events.changes import Change
from moves.homebrew.places import folded
from moves.rules import schema
from moves.rules.errors import Refused
from moves.rules.words import number
from sheets.characters.history import log_for_character, log_number
from sheets.gear.events import GearChanged
from sheets.models import Character, Item, Trapping
from sheets.written.listing import counted_once

MOST_OF_A_KIND = 200


def _check_room(character: Character, count: int, what: str) -> None:
    if count >= MOST_OF_A_KIND:
        raise Refused(f"{character.title} already has {MOST_OF_A_KIND} {what}, the most that a sheet holds.")


def equip(
    change: Change, character: Character, gear: schema.Gear, count: int | None = None, *, original: bool = False
) -> Item:
    """Logs nothing."""
    _check_room(character, character.items.count(), "pieces of gear")
    item = Item(
        character=character,
        name=gear.name,
        original=original,
        text=gear.text,
        harm_type="" if gear.harm is None else gear.harm_type,
        harm=gear.harm or 0,
        armor=gear.armor,
        tags=", ".join(gear.tags),
        counter=gear.counter,
        count=gear.count if count is None else count,
        powers={name: value for name, value in gear.stored().items() if name in ("standing", "brings")},
    )
    return change.create(item)


def establish(change: Change, character: Character, design: schema.Trapping) -> Trapping:
    """Logs nothing."""
    _check_room(character, character.trappings.count(), "trappings")
    counters = {name: counter.start for name, counter in design.counters.items()}
    return change.create(Trapping(character=character, design=design.stored(), counters=counters))


def look_up(rules: schema.Edition, typed: str) -> schema.Gear | schema.Trapping | None:
    """The thing with that name, or else the only one whose name has words that begin that way."""
    things: list[schema.Gear | schema.Trapping] = [*rules.gear.values(), *rules.trappings.values()]
    wanted = folded(typed)
    for thing in things:
        if folded(thing.name) == wanted:
            return thing
    if not wanted:
        return None
    close = [thing for thing in things if _has_words_starting(folded(thing.name), wanted.split())]
    if len(close) > 1:
        raise Refused(f"“{typed}” could be any of {len(close)} things. Pick one from the list, or add it as your own.")
    return close[0] if close else None


def _has_words_starting(name: str, starts: list[str]) -> bool:
    return all(f" {start}" in f" {name}" for start in starts)


def acquire(change: Change, character: Character, thing: schema.Gear | schema.Trapping) -> Item | Trapping:
    with counted_once(change, character) as notes:
        row = equip(change, character, thing) if isinstance(thing, schema.Gear) else establish(change, character, thing)
    log_for_character(change, character, GearChanged(), f"gains {row.title}", notes=notes)
    return row


def discard(change: Change, character: Character, thing: Item | Trapping) -> None:
    change.delete(thing)
    log_for_character(change, character, GearChanged(), f"no longer has {thing.title}")


def give(change: Change, character: Character, thing: Item | Trapping, to: Character) -> None:
    if change.update(thing, character_id=to.id):
        log_for_character(change, character, GearChanged(), f"hands {thing.title} to {to.title}")


def give_barter(change: Change, character: Character, amount: int, to: Character) -> None:
    if change.table.rules.rolls_barter:
        raise Refused("In this edition Barter is a modifier, not money, so it can’t be handed over.")
    if to.id == character.id:
        raise Refused("Pick someone else to hand it to.")
    if amount > character.barter:
        raise Refused(f"{character.title} has only {character.barter} barter.")
    change.update(character, barter=character.barter - amount)
    change.update(to, barter=to.barter + amount)
    log_for_character(change, character, GearChanged(), f"hands {amount} barter to {to.title}")


def set_item_number(change: Change, character: Character, item: Item, field: str, value: int) -> None:
    was = getattr(item, field)
    if value != was:
        with counted_once(change, character):
            change.update(item, **{field: value})
        what = item.counter if field == "count" else field
        now = number(value)
        log_number(change, character, f"has {item.title} at {now} {what}", was=number(was), now=now)


def set_harm_type(change: Change, character: Character, item: Item, harm_type: str) -> None:
    if change.update(item, harm_type=harm_type):
        log_for_character(change, character, GearChanged(), f"changes what {item.title} deals", quiet=True)


def stow(change: Change, character: Character, item: Item, on: bool) -> None:
    if change.update(item, stowed=on):
        verb = "puts away" if on else "takes up"
        log_for_character(change, character, GearChanged(), f"{verb} {item.title}")
