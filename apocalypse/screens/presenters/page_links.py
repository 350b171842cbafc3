"""The links between a table's main pages."""

from dataclasses import dataclass

from apocalypse.screens.page import Page
from campaigns import addresses


@dataclass(frozen=True)
class PageLink:
    label: str
    url: str
    is_current: bool


def present_page_links(page: Page) -> list[PageLink]:
    table = page.snapshot.table

    def link_to(screen_name: str, label: str) -> PageLink:
        return PageLink(label, addresses.url(screen_name, table.id), is_current=page.screen.name == screen_name)

    if page.is_mc:
        home = PageLink("Dashboard", table.get_absolute_url(), is_current=page.screen.name == "dashboard")
    else:
        home = PageLink("Sheet", table.get_absolute_url(), is_current=page.screen.name == "play")
    links = [home, link_to("world", "World"), link_to("map", "Map")]
    if table.rules.gamechangers:
        links.append(link_to("gamechanger", "Gamechanger"))
    links.append(link_to("chronicle", "Chronicle"))
    return links
