"""Who and what can be named: only what the whole table knows of, even for the MC, so no name can betray a secret."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from campaigns import visibility
from campaigns.folding import fold
from campaigns.models import Table
from campaigns.world.cast.listing import Cast


@dataclass(frozen=True)
class Nameable:
    id: str
    # "character", "NPC" or "place".
    kind: str
    title: str
    # The title, with a namesake's number.
    name: str
    url: str
    # A character's player.
    seat_id: str = ""
    # What to type to mean this one and no other.
    handle: str = ""


def spelling(name: str) -> str:
    """Without case, accents or extra spaces. Punctuation stays, so that "@Bad, Alice" isn't Bad Alice."""
    letters = (fold(letter) for letter in name)
    kept = "".join(typed if folded == " " else folded for typed, folded in zip(name, letters, strict=True))
    return " ".join(kept.split()).replace(" #", "#")


def nameables(table: Table) -> list[Nameable]:
    """With their handles, for whoever is typing."""
    return _with_handles(known_to_all(table))


def known_to_all(table: Table) -> list[Nameable]:
    """Characters, then NPCs with those in the scene first, then places."""
    characters = [
        Nameable(row.id, "character", row.title, row.title, row.get_absolute_url(), row.seat_id or "")
        for row in table.characters.only("table", "name", "playbook_key", "seat")
    ]
    cast = Cast.for_everyone(visibility.without_secrets(table.threats.all()))
    npcs = [
        Nameable(row.id, "NPC", row.title, cast.name_of(row), row.get_absolute_url())
        for row in sorted(cast.in_order, key=lambda row: (bool(row.gone), not row.in_scene))
    ]
    places = [
        Nameable(row.id, "place", row.title, row.title, row.get_absolute_url())
        for row in visibility.without_secrets(table.places.all())
    ]
    return characters + npcs + places


def _with_handles(everyone: list[Nameable]) -> list[Nameable]:
    """An NPC and a place that are both called Mill are "Mill (NPC)" and "Mill (place)"."""
    kinds_by_name = defaultdict(list)
    for each in everyone:
        kinds_by_name[spelling(each.name)].append(each.kind)
    numbers: Counter[tuple[str, str]] = Counter()
    handled = []
    for each in everyone:
        spelt = spelling(each.name)
        kinds = kinds_by_name[spelt]
        numbers[spelt, each.kind] += 1
        remark = f"{each.kind} {numbers[spelt, each.kind]}" if kinds.count(each.kind) > 1 else each.kind
        handled.append(replace(each, handle=f"{each.name} ({remark})" if len(kinds) > 1 else each.name))
    return handled
