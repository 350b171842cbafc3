"""Changing a kit's supplies by hand. Each keeps the stock in step."""

from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from moves.rules.errors import Refused
from sheets.characters.history import log_for_character, log_number
from sheets.gear.events import GearChanged
from sheets.models import Character, Trapping
from sheets.trappings import supplies
from sheets.trappings.supplies import MOST_OF_A_SUPPLY, MOST_SUPPLIES, STOCK, Supply


def add(change: Change, character: Character, kit: Trapping, name: str, count: int) -> None:
    """It names unnamed stock while there is any. More of a supply that is listed already joins it."""
    listed = supplies.supplies_of(kit)
    supply = next((each for each in listed if each.name.strip().casefold() == name.casefold()), None)
    if supply is None:
        if len(listed) >= MOST_SUPPLIES:
            raise Refused(f"A kit lists up to {MOST_SUPPLIES} supplies. Remove one first.")
        supply = Supply(_new_key(change, listed), name, 0)
    total = supply.count + count
    if total > MOST_OF_A_SUPPLY:
        raise Refused(f"A kit holds up to {MOST_OF_A_SUPPLY} of one supply.")
    from_unnamed = min(count, max(supplies.unnamed_stock(kit), 0))
    stock = kit.counters[STOCK] + count - from_unnamed
    if _store(change, kit, supply.key, supply.name, total, stock):
        _log(change, character, kit, f"lists {supply.title} ×{total} in {kit.title}")


def _new_key(change: Change, listed: list[Supply]) -> str:
    """From the revision, so that a save meant for a supply since removed never finds another in its place."""
    last = int(listed[-1].key) if listed else 0
    return str(max(last + 1, change.table.revision + MOST_SUPPLIES))


def set_count(change: Change, character: Character, kit: Trapping, supply: Supply, count: int) -> None:
    if _store(change, kit, supply.key, supply.name, count, _stock_with(kit, supply, count)):
        text = f"has {supply.title} ×{count} in {kit.title}"
        log_number(change, character, text, was=str(supply.count), now=str(count))


def remove(change: Change, character: Character, kit: Trapping, supply: Supply) -> None:
    _store(change, kit, supply.key, None, None, _stock_with(kit, supply, 0))
    _log(change, character, kit, f"takes {supply.title} out of {kit.title}")


def set_unnamed(change: Change, character: Character, kit: Trapping, count: int) -> None:
    was = kit.counters[STOCK]
    stock = sum(kit.supply_counts.values()) + count
    if stock != was:
        supplies.set_stock(change, kit, stock)
        log_number(change, character, f"has {kit.title} at stock {stock}", was=str(was), now=str(stock))


def set_whole_stock(change: Change, character: Character, kit: Trapping, stock: int) -> None:
    """For a page that was drawn before the kit had named supplies."""
    if stock != kit.counters[STOCK]:
        used = supplies.set_stock(change, kit, stock)
        log_for_character(change, character, GearChanged(), f"has {kit.title} at stock {stock}", notes=[used])


def _stock_with(kit: Trapping, supply: Supply, count: int) -> int:
    """Where more is listed than is in stock, lowering a count puts that right before it costs any."""
    stock = kit.counters[STOCK]
    if count > supply.count:
        return stock + count - supply.count
    excess = max(-supplies.unnamed_stock(kit), 0)
    return stock - max(supply.count - count - excess, 0)


def _store(change: Change, kit: Trapping, key: str, name: str | None, count: int | None, stock: int) -> bool:
    values = {f"supplies.{key}": name, f"supply_counts.{key}": count, f"counters.{STOCK}": stock}
    return bool(change.update(kit, **whole_fields(kit, values)))


def _log(change: Change, character: Character, kit: Trapping, text: str) -> None:
    detail = f"{kit.counters[STOCK]} stock in all"
    log_for_character(change, character, GearChanged(), text, detail=detail, quiet=bool(character.step))
