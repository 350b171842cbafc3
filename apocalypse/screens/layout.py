"""What layouts/live.jinja draws around a screen's regions."""

import json
from dataclasses import dataclass

from django.conf import settings
from django.urls import reverse

from apocalypse.screens.page import Page

HTMX_CONFIG = {
    # Settling copies `style` attributes about, which the Content-Security-Policy forbids.
    "defaultSettleDelay": 0,
    "defaultTimeout": 0,
    "history": False,
    "includeIndicatorCSS": False,
    "morphIgnore": ["data-htmx-powered", "open", "data-local", "style"],
}


@dataclass(frozen=True)
class LiveLayout:
    table_id: str
    table_name: str
    table_url: str
    revision: int
    screen_name: str
    subject: str
    shows_sheet: bool
    shows_dashboard: bool
    is_seated: bool
    is_mc: bool
    has_fronts: bool
    asks_for_time_zone: bool
    # Both are empty for a spectator.
    seat_id: str
    access_state: str
    # An `Unread` as JSON, or null for a spectator.
    unread: str
    rules_name: str
    rules_url: str
    heartbeat_seconds: float
    htmx_config: str


def present_layout(page: Page) -> LiveLayout:
    table = page.snapshot.table
    return LiveLayout(
        table_id=table.id,
        table_name=table.name,
        table_url=table.get_absolute_url(),
        revision=table.revision,
        screen_name=page.screen.name,
        subject=page.subject,
        shows_sheet=page.screen.name == "play",
        shows_dashboard=page.screen.name == "dashboard",
        is_seated=page.viewer is not None,
        is_mc=page.is_mc,
        has_fronts=table.rules.mc.has_fronts,
        asks_for_time_zone=page.is_mc and not table.time_zone and not table.closed,
        seat_id=page.viewer.id if page.viewer else "",
        access_state=page.viewer.access_state if page.viewer else "",
        unread=json.dumps(page.viewer and page.snapshot.unread.of(page.viewer, table)),
        rules_name=table.rules.name,
        rules_url=reverse("rules", args=[table.edition]),
        heartbeat_seconds=settings.HEARTBEAT_SECONDS,
        htmx_config=json.dumps(HTMX_CONFIG),
    )
