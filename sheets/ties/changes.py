"""Whose lists of ties some changes can alter, so that the other lists aren't drawn again."""

from collections.abc import Iterable

from django.db.models import Q

from campaigns import visibility
from campaigns.events.diffs import Diff, model_of
from campaigns.models import Seat, Threat
from campaigns.world.cast.index import namesake_key
from campaigns.world.cast.listing import titles_of
from sheets.models import Tie
from sheets.ties.visibility import not_kept_from


def ends_affected_by(diffs: Iterable[Diff], viewer: Seat) -> set[str]:
    """Takes diffs of ties, NPCs and places. Nothing that is kept from the viewer counts, or a push would hint at it."""
    noticed = [diff for diff in diffs if viewer.is_mc or _anyone_can_tell(diff)]
    of_ties = [diff for diff in noticed if model_of(diff) is Tie]
    changed_ends = {diff["id"] for diff in noticed if model_of(diff) is not Tie}
    changed_ends |= _namesakes([diff for diff in noticed if model_of(diff) is Threat], viewer)
    if changed_ends:
        # One who has retired into an NPC dies or leaves as that NPC.
        changed_ends.update(viewer.table.characters.filter(npc_id__in=changed_ends).values_list("id", flat=True))

    # Only the diff of a tie's making or removal has both its ends.
    affected = {end_id for diff in of_ties for end_id in _values_of(diff, "source_id", "target_id")}
    if edited_ids := [diff["id"] for diff in of_ties if diff["before"] and diff["after"]]:
        affected.update(*viewer.table.ties.filter(id__in=edited_ids).values_list("source_id", "target_id"))
    if changed_ends:
        theirs = viewer.table.ties.filter(Q(source_id__in=changed_ends) | Q(target_id__in=changed_ends))
        affected.update(changed_ends, *not_kept_from(viewer, theirs).values_list("source_id", "target_id"))
    return affected


def _anyone_can_tell(diff: Diff) -> bool:
    """An undo can hide something and change its other fields in one diff, which isn't marked as showing."""
    return diff["shows"] or bool(diff["before"] and diff["after"] and diff["after"].keys() & {"revealed", "secret"})


def _namesakes(diffs: list[Diff], viewer: Seat) -> set[str]:
    """The NPCs whose numbers may have changed: any who share a name that one of these has, or had."""
    if not diffs:
        return set()
    titles = titles_of(visibility.known_prep(viewer, Threat))
    names = [name for diff in diffs for name in _values_of(diff, "name")]
    # One who has just been hidden is no longer among those that the viewer knows.
    names += Threat.objects.filter(id__in=[diff["id"] for diff in diffs]).values_list("name", flat=True)
    keys = {namesake_key(Threat.title_for(name)) for name in names}
    return {npc_id for npc_id, title in titles.items() if namesake_key(title) in keys}


def _values_of(diff: Diff, *fields: str) -> list[str]:
    """Both before and after."""
    sides = [side for side in (diff["before"], diff["after"]) if side]
    return [side[field] for side in sides for field in fields if field in side]
