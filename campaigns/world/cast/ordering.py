"""Moves an NPC in a list. A move usually changes one row, so two people's moves both stand and undo separately."""

from campaigns.events.changes import Change
from campaigns.models import Undo
from campaigns.world.cast.events import CastReordered
from campaigns.world.cast.index import CastIndex, Listed, read_listed
from moves.rules.errors import Refused

# Less than the gap between two revisions' positions, so that an NPC made later still comes last.
STEP = 1024


def move_in_the_mcs_list(change: Change, threat_id: str, beside_id: str, *, after: bool) -> None:
    cast = CastIndex.for_the_mc(read_listed(change.table.id))
    if _move(change, cast, threat_id, beside_id, after=after):
        text = f"moves {cast.name_of(cast.by_id[threat_id])} in the list"
        change.log(CastReordered(), change.seat.name, text, to=[change.seat.id], undo=Undo.MC)


def move_in_the_shared_list(change: Change, threat_id: str, beside_id: str, *, after: bool) -> None:
    """The log names nobody, so that hiding them again leaves no trace."""
    if _move(change, CastIndex.for_everyone(read_listed(change.table.id)), threat_id, beside_id, after=after):
        change.log(CastReordered(), change.seat.name, "reorders the cast")


def _move(change: Change, cast: CastIndex, threat_id: str, beside_id: str, *, after: bool) -> bool:
    """Returns whether the order changed."""
    if threat_id not in cast.by_id or beside_id not in cast.by_id:
        raise Refused("One of them is no longer in the list, so nothing was moved.")
    if threat_id == beside_id:
        return False
    threat = cast.by_id[threat_id]
    others = [other for other in cast.in_order if other != threat]
    place = others.index(cast.by_id[beside_id])
    if after:
        place += 1
    if place == cast.in_order.index(threat):
        return False

    earlier, later = others[:place], others[place:]
    rank = _rank_between(cast, earlier, later)
    ranks = {threat_id: rank}
    # Where there was no room, the next few make way.
    for other in later:
        if cast.rank_of(other) > rank:
            break
        rank += STEP
        ranks[other.id] = rank
    for moved in change.table.threats.filter(id__in=ranks):
        change.update(moved, **{cast.rank_field: ranks[moved.id]})
    return True


def _rank_between(cast: CastIndex, earlier: list[Listed], later: list[Listed]) -> int:
    if not earlier:
        return cast.rank_of(later[0]) - STEP
    lowest = cast.rank_of(earlier[-1])
    room = cast.rank_of(later[0]) - lowest if later else 0
    return lowest + (room // 2 if room > 1 else STEP)
