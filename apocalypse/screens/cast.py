"""The lists of NPCs: the MC's, under their fronts, and the one that everyone shares."""

from collections.abc import Callable, Collection, Iterator

from apocalypse.screens.contexts import SeatContext, TableContext
from apocalypse.screens.prep_lists import mcs_list, outline_of
from apocalypse.screens.regions import ANY, EXISTS, Region
from campaigns.live.lists import Order, Outline, RowChanges, RowList, Slot
from campaigns.models import Clock, Front
from campaigns.world.cast.index import CastIndex, CastIndexes
from campaigns.world.cast.presenters import present_mc_rows, present_scene_bar, present_shared_rows
from campaigns.world.presenters.dashboard import present_front_headers

# These can change the numbers that tell namesakes apart.
RENUMBERS_NAMESAKES = {EXISTS, "name", "revealed"}
# More than fill a tall screen, and all of most casts.
FIRST_NPCS = 40


def _fronts(context: TableContext) -> Outline:
    return context.snapshot.shared(_fronts, lambda: outline_of(Front, context.table.fronts.all()))


def _mcs_outline(context: TableContext) -> Outline:
    cast = context.snapshot.casts.mcs
    turns = {front_id: turn for turn, front_id in enumerate(_fronts(context))}
    from_the_top = sorted(cast.in_order, key=lambda npc: turns.get(npc.front_id or "", -1))
    return {npc.id: Slot(cast.name_of(npc), npc.front_id or "") for npc in from_the_top}


def _shared_outline(context: TableContext) -> Outline:
    cast = context.snapshot.casts.shared
    return {npc.id: Slot(cast.name_of(npc)) for npc in cast.in_order}


def _names_borne(context: TableContext, changes: RowChanges, threat_id: str) -> Iterator[tuple[str, bool]]:
    """Each name that an NPC has had since the page was drawn, and whether they were revealed at the time."""
    npc = context.snapshot.casts.mcs.by_id.get(threat_id)
    name, revealed = (npc.name, npc.revealed) if npc else (None, False)
    for diff in reversed(changes.history_of(threat_id)):
        if name is not None:
            yield name, revealed
        before = diff["before"] or {"name": None}
        name, revealed = before.get("name", name), before.get("revealed", revealed)
    if name is not None:
        yield name, revealed


def _namesakes(context: TableContext, changes: RowChanges, *, is_mc: bool) -> set[str]:
    """Those whose numbers may have changed."""
    ids = changes.ids("threat", RENUMBERS_NAMESAKES)
    if not ids:
        return set()
    names = [name for each in ids for name, revealed in _names_borne(context, changes, each) if revealed or is_mc]
    casts = context.snapshot.casts
    return (casts.mcs if is_mc else casts.shared).ids_named(names)


def _at_places(cast: CastIndex, place_ids: Collection[str]) -> set[str]:
    return {npc.id for npc in cast.by_id.values() if npc.place_id in place_ids}


def _stale_for_the_mc(context: TableContext, changes: RowChanges) -> set[str]:
    place_ids = changes.ids("place", {"name"})
    return _namesakes(context, changes, is_mc=True) | _at_places(context.snapshot.casts.mcs, place_ids)


def _stale_for_everyone(context: TableContext, changes: RowChanges) -> set[str]:
    place_ids = changes.ids("place", {"name", "revealed"})
    return _namesakes(context, changes, is_mc=False) | _at_places(context.snapshot.casts.shared, place_ids)


def _fronts_of_changed_clocks(context: TableContext, changes: RowChanges) -> set[str]:
    clock_ids = changes.ids("clock", {EXISTS, "name", "filled", "front_id"})
    if not clock_ids:
        return set()
    now = Clock.objects.filter(id__in=clock_ids).order_by().values_list("front_id", flat=True)
    before = [(diff["before"] or {}).get("front_id") for each in clock_ids for diff in changes.history_of(each)]
    return {front_id for front_id in (*now, *before) if front_id}


def _ages(cast_in: Callable[[CastIndexes], CastIndex], listed_while: str = "") -> Order[TableContext]:
    """The order that they were made in, to sort by. Their positions would tell the players when each was prepared."""

    def outline(context: TableContext) -> Outline:
        return {npc.id: Slot("") for npc in cast_in(context.snapshot.casts).oldest_first}

    return Order(
        "ages",
        "",
        context=TableContext.of,
        model="threat",
        outline=outline,
        prefix="age",
        style="cast-ages",
        listed_while=listed_while,
    )


SCENE = Region(
    "scene",
    "world/cast/scene.jinja",
    SeatContext,
    lambda context: present_scene_bar(context.table, context.snapshot.casts.mcs),
    anywhere={"threat": {*RENUMBERS_NAMESAKES, "rank", "in_scene"}},
)
THREATS = mcs_list(
    "threats",
    "world/cast/mc_row.jinja",
    model="threat",
    outline=_mcs_outline,
    present=lambda context, ids: present_mc_rows(context.table, context.snapshot.casts.mcs, ids),
    style="cast-list",
    placed_by={"rank", "front_id"},
    also_stale=_stale_for_the_mc,
    anywhere={"place": {"name"}},
    drawn_at_first=FIRST_NPCS,
)
FRONTS = mcs_list(
    "fronts",
    "world/cast/front.jinja",
    model="front",
    outline=_fronts,
    present=lambda context, ids: present_front_headers(context.table, ids),
    style="stack prep-list",
    also_stale=_fronts_of_changed_clocks,
    anywhere={"clock": {ANY}},
    holds=THREATS,
)
PEOPLE: RowList[TableContext] = RowList(
    "people",
    "world/cast/shared_row.jinja",
    context=TableContext.of,
    model="threat",
    outline=_shared_outline,
    present=lambda context, ids: present_shared_rows(context.table, context.snapshot.casts.shared, ids),
    prefix="revealed",
    style="cast-list cast-cards",
    placed_by={"shared_rank"},
    listed_while="revealed",
    also_stale=_stale_for_everyone,
    anywhere={"place": {"name", "revealed"}},
    drawn_at_first=FIRST_NPCS,
)
MCS_AGES = _ages(lambda casts: casts.mcs)
SHARED_AGES = _ages(lambda casts: casts.shared, listed_while="revealed")

# A list comes before the one that it holds, so that a new group is there for its rows.
ON_THE_DASHBOARD = (SCENE, FRONTS, THREATS, MCS_AGES)
IN_THE_WORLD = (PEOPLE, SHARED_AGES)
