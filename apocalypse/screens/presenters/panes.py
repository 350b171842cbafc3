"""The bar that switches between a screen's panes on a phone."""

from dataclasses import dataclass

from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.page import Page

# By the screen's name. Any other is labelled with that name.
MAIN_LABELS = {"world-page": "World", "threat-map": "Threats", "record": "Full log"}


@dataclass(frozen=True)
class Panes:
    table_id: str
    is_home: bool
    home_label: str
    main_label: str


def present_panes(context: SeatContext) -> Panes:
    return Panes(
        table_id=context.table.id,
        is_home=context.page.is_home,
        home_label="MC" if context.is_mc else "Sheet",
        main_label=_main_label(context.page),
    )


def _main_label(page: Page) -> str:
    if page.screen.name == "play":
        return "Sheet" if page.is_home else "Theirs"
    return MAIN_LABELS.get(page.screen.name, page.screen.name.capitalize())
