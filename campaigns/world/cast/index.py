"""Who the NPCs are and how they are listed, without reading any of them whole."""

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter
from typing import Generic, Literal, NamedTuple, Self, TypeVar

from django.utils.functional import cached_property

from campaigns import visibility
from campaigns.models import Seat, Threat

RankField = Literal["rank", "shared_rank"]


class Listed(NamedTuple):
    id: str
    name: str
    revealed: bool
    position: int
    rank: int | None
    shared_rank: int | None
    front_id: str | None
    place_id: str | None

    @property
    def title(self) -> str:
        return Threat.title_for(self.name)


def read_listed(table_id: str) -> list[Listed]:
    """The secret ones too."""
    return list(map(Listed._make, Threat.objects.filter(table_id=table_id).order_by().values_list(*Listed._fields)))


def namesake_key(name: str) -> str:
    """Equal for names that read the same."""
    return " ".join(Threat.title_for(name).casefold().split())


def number_namesakes(npcs: Iterable[Threat | Listed]) -> dict[str, int]:
    """By id. The revealed come first, so that the MC and the players mean the same one by "#2"."""
    by_name = defaultdict(list)
    for npc in npcs:
        by_name[namesake_key(npc.name)].append(npc)
    numbers = {}
    for namesakes in by_name.values():
        if len(namesakes) > 1:
            namesakes.sort(key=lambda npc: (not npc.revealed, npc.position))
            numbers.update({npc.id: number for number, npc in enumerate(namesakes, 1)})
    return numbers


NpcT = TypeVar("NpcT", bound=Threat | Listed)


class BaseCast(Generic[NpcT]):
    """The NPCs that one audience knows of. Nothing here depends on any other NPC, so it can't betray one."""

    def __init__(self, npcs: Iterable[NpcT], rank_field: RankField) -> None:
        self.rank_field = rank_field
        self.in_order = sorted(npcs, key=lambda npc: (self.rank_of(npc), npc.position))
        self.by_id = {npc.id: npc for npc in self.in_order}

    def rank_of(self, npc: Threat | Listed) -> int:
        rank: int | None = getattr(npc, self.rank_field)
        return npc.position if rank is None else rank

    @cached_property
    def namesake_numbers(self) -> dict[str, int]:
        return number_namesakes(self.in_order)

    def name_of(self, npc: Threat | Listed) -> str:
        """As in "Rat", or "Rat #2" if there is another."""
        number = self.namesake_numbers.get(npc.id)
        return f"{npc.title} #{number}" if number else npc.title


class CastIndex(BaseCast[Listed]):
    """It reads only the fields that list them."""

    @classmethod
    def for_the_mc(cls, npcs: Iterable[Listed]) -> Self:
        return cls(npcs, "rank")

    @classmethod
    def for_everyone(cls, npcs: Iterable[Listed]) -> Self:
        return cls((npc for npc in npcs if npc.revealed), "shared_rank")

    @classmethod
    def known_to(cls, viewer: Seat) -> Self:
        npcs = read_listed(viewer.table_id)
        return cls.for_the_mc(npcs) if viewer.is_mc else cls.for_everyone(npcs)

    @classmethod
    def around(cls, threat: Threat) -> Self:
        """As known to everyone who knows of this NPC, so its name for them can go in the log."""
        npcs = read_listed(threat.table_id)
        return cls.for_the_mc(npcs) if visibility.is_secret(threat) else cls.for_everyone(npcs)

    @cached_property
    def oldest_first(self) -> list[Listed]:
        return sorted(self.by_id.values(), key=attrgetter("position"))

    def ids_named(self, names: Iterable[str]) -> set[str]:
        keys = set(map(namesake_key, names))
        return {npc.id for npc in self.by_id.values() if namesake_key(npc.name) in keys} if keys else set()


class CastIndexes:
    """The MC's and everyone's, from one reading."""

    def __init__(self, table_id: str) -> None:
        npcs = read_listed(table_id)
        self.mcs = CastIndex.for_the_mc(npcs)
        self.shared = CastIndex.for_everyone(npcs)
