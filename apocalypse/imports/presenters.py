from dataclasses import dataclass

from django.urls import reverse

from apocalypse.imports.forms import MOST_PASTED
from apocalypse.imports.reading import MOST_LINKS, SOURCES
from campaigns.models import Seat
from moves import rulebook
from moves.rules.words import listed


@dataclass(frozen=True)
class PasteDialog:
    bring_url: str
    sites: str
    # Why no link will do at this table, if none will.
    warning: str
    is_mc: bool
    most_links: int = MOST_LINKS
    most_pasted: int = MOST_PASTED


def present_paste_dialog(seat: Seat) -> PasteDialog:
    rules = seat.table.rules
    editions = listed(dict.fromkeys(rulebook.edition(source.edition).name for source in SOURCES))
    is_served = any(source.edition == rules.key for source in SOURCES)
    return PasteDialog(
        bring_url=reverse("bring-character", args=[seat.table_id]),
        sites=listed(source.name for source in SOURCES),
        warning="" if is_served else f"Those sheets are for {editions}, and this table plays {rules.name}.",
        is_mc=seat.is_mc,
    )
