"""The handouts, fronts, zones and places that have been revealed."""

from typing import Any

from apocalypse.screens.contexts import TableContext
from apocalypse.screens.prep_lists import outline_of
from campaigns import visibility
from campaigns.live.lists import RowChanges, RowList
from campaigns.models import Front, Handout, Place, Prep, Zone
from campaigns.world.presenters.revealed import present_gallery_items

# Each has its whole description.
FIRST_ITEMS = 12


def _gallery(model: type[Prep], **options: Any) -> RowList[TableContext]:
    def revealed(context: TableContext) -> Any:
        return visibility.without_secrets(model._default_manager.filter(table=context.table))

    return RowList(
        f"{model.sort}-gallery",
        "world/gallery_item.jinja",
        context=TableContext.of,
        model=model.sort,
        outline=lambda context: outline_of(model, revealed(context)),
        present=lambda context, ids: present_gallery_items(revealed(context).filter(id__in=ids)),
        prefix="revealed",
        style="gallery",
        listed_while="revealed",
        drawn_at_first=FIRST_ITEMS,
        **options,
    )


def _in_changed_zones(context: TableContext, changes: RowChanges) -> list[str]:
    zone_ids = changes.ids("zone", {"name", "revealed"})
    if not zone_ids:
        return []
    places = visibility.without_secrets(context.table.places.filter(zone_id__in=zone_ids))
    return list(places.values_list("id", flat=True))


REGIONS = (
    _gallery(Handout),
    _gallery(Front),
    _gallery(Zone),
    _gallery(Place, also_stale=_in_changed_zones, anywhere={"zone": {"name", "revealed"}}),
)
