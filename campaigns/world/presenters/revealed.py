"""What everyone sees of the prep that has been revealed."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns import visibility
from campaigns.models import Place, Prep, Table, Threat, Zone
from campaigns.world.cast.listing import titles_of


@dataclass(frozen=True)
class GalleryItem:
    table_id: str
    sort: str
    title: str
    description: str
    picture_id: str
    picture_style: str
    # Empty unless it is a place whose zone is revealed too.
    zone_title: str
    # Empty unless it has a page of its own.
    page_url: str


def picture_style(sort: str) -> str:
    return "portrait" if sort == Threat.sort else "picture"


def present_countdowns(table: Table, ids: Collection[str]) -> dict[str, visibility.Revealed]:
    clocks = visibility.without_secrets(table.clocks.filter(id__in=ids)).defer("description", "notes")
    return {clock.id: visibility.as_revealed(clock) for clock in clocks}


def present_gallery_items(revealed: QuerySet[Prep]) -> dict[str, GalleryItem]:
    rows = list(revealed.defer("notes"))
    zone_ids = [row.zone_id for row in rows if isinstance(row, Place)]
    zone_titles = titles_of(visibility.without_secrets(Zone.objects.filter(id__in=zone_ids))) if zone_ids else {}
    return {row.id: _gallery_item(row, zone_titles) for row in rows}


def _gallery_item(row: Prep, zone_titles: dict[str, str]) -> GalleryItem:
    piece = visibility.as_revealed(row)
    return GalleryItem(
        table_id=row.table_id,
        sort=row.sort,
        title=piece.title,
        description=piece.description,
        picture_id=piece.picture,
        picture_style=picture_style(row.sort),
        zone_title=zone_titles.get(piece.zone_id, ""),
        page_url=row.get_absolute_url() if isinstance(row, Place | Zone) else "",
    )
