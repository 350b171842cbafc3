"""Who and what can be named: only what the whole table knows of, even for the MC, so no name can betray a secret."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from django.db.models import QuerySet

from campaigns import visibility
from campaigns.folding import fold
from campaigns.models import Place, Table, Threat
from campaigns.world.cast.listing import NAMING_FIELDS, Cast, titles_of, with_namesakes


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


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """Without case, accents or extra spaces. Punctuation stays, so that "@Bad, Alice" isn't Bad Alice."""
    letters = (fold(letter) for letter in name)
    kept = "".join(typed if folded == " " else folded for typed, folded in zip(name, letters, strict=True))
    return " ".join(kept.split()).replace(" #", "#")


def nameables(table: Table) -> list[Nameable]:
    """With their handles, for whoever is typing. Characters, then NPCs with those in the scene first, then places."""
    return _with_handles([*_characters(table), *_npcs(_known_npcs(table)), *_places(_known_places(table))])


def nameables_like(table: Table, words: Collection[str]) -> list[Nameable]:
    """As `nameables`, but only those that could be meant by a name that starts with one of these spelt words."""

    def is_like(title: str) -> bool:
        spelt = spelling(title)
        return any(word in spelt or word.startswith(spelt) for word in words)

    npcs, places = _known_npcs(table), _known_places(table)
    # Namesakes are spelt alike, so they are found together.
    npc_ids = [row_id for row_id, title in titles_of(npcs).items() if is_like(title)]
    place_ids = [row_id for row_id, title in titles_of(places).items() if is_like(title)]
    found = _characters(table)
    if npc_ids:
        found += _npcs(npcs.filter(id__in=npc_ids))
    if place_ids:
        found += _places(places.filter(id__in=place_ids))
    return _with_handles(found)


def known_among(table: Table, ids: set[str]) -> dict[str, Nameable]:
    """By id, with no handles. There may be others besides."""
    known = {each.id: each for each in _npcs(with_namesakes(_known_npcs(table), ids))}
    if ids - known.keys():
        known |= {each.id: each for each in _characters(table)}
    if unfound := ids - known.keys():
        known |= {each.id: each for each in _places(_known_places(table).filter(id__in=unfound))}
    return known


def _characters(table: Table) -> list[Nameable]:
    return [
        Nameable(row.id, "character", row.title, row.title, row.get_absolute_url(), row.seat_id or "")
        for row in table.characters.only("table", "name", "playbook_key", "seat")
    ]


def _known_npcs(table: Table) -> QuerySet[Threat]:
    return visibility.without_secrets(table.threats.only(*NAMING_FIELDS, "gone", "in_scene"))


def _npcs(threats: Iterable[Threat]) -> list[Nameable]:
    cast = Cast.for_everyone(threats)
    return [Nameable(row.id, "NPC", row.title, cast.name_of(row), row.get_absolute_url()) for row in cast.nearest_first]


def _known_places(table: Table) -> QuerySet[Place]:
    return visibility.without_secrets(table.places.only("table", "name"))


def _places(places: Iterable[Place]) -> list[Nameable]:
    return [Nameable(row.id, "place", row.title, row.title, row.get_absolute_url()) for row in places]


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
        if kinds.count(each.kind) > 1:
            handle = f"{each.name} ({each.kind} {numbers[spelt, each.kind]})"
        elif len(kinds) > 1:
            handle = f"{each.name} ({each.kind})"
        else:
            handle = each.name
        handled.append(replace(each, handle=handle))
    return handled
