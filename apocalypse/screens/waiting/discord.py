"""Tells the MC that the table's webhook no longer works."""

from collections.abc import Iterator

from django.urls import reverse

from apocalypse.screens.page import Page
from apocalypse.screens.waiting.pending import PendingAction
from campaigns.models import Relay


def stopped_webhook(page: Page) -> Iterator[PendingAction]:
    table = page.snapshot.table
    if page.is_mc and table.relay == Relay.STOPPED:
        yield PendingAction(
            "Posting to Discord has stopped",
            kind="discord",
            about=table.id,
            dialog_url=reverse("settings", args=[table.id]),
            renewed_by="relay",
        )
