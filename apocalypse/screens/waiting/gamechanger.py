"""A viewer's next step in choosing the gamechanger, or in playing it out."""

from collections.abc import Iterator

from django.urls import reverse

from apocalypse.screens.page import Page
from apocalypse.screens.waiting.pending import PendingAction
from campaigns.gamechangers.status import UnlockStatus
from campaigns.gamechangers.wording import title_of
from campaigns.models import Seat


def next_step(page: Page) -> Iterator[PendingAction]:
    table = page.snapshot.table
    if not table.rules.gamechangers or page.screen.name == "gamechanger" or page.viewer is None:
        return
    status = page.snapshot.unlock_status
    gamechanger = status.gamechanger
    # Until something is done about one, the gamechanger has no id.
    about = gamechanger.id or table.id
    page_url = reverse("gamechanger", args=[table.id])

    if not page.is_mc and status.has_yet_to_vote(page.viewer):
        yield PendingAction(
            "Vote on the gamechanger", kind="vote", about=about, page_url=page_url, renewed_by="ballots"
        )
    elif page.is_mc and not gamechanger.is_decided:
        if reason := _reason_to_choose_now(page):
            text = f"{reason}: choose the gamechanger"
            yield PendingAction(text, kind="gamechanger", about=about, page_url=page_url, reasons=(reason,))
    elif _has_the_turn(status, page.viewer):
        yield PendingAction(f"{title_of(gamechanger)}: over to you", kind="ending", about=about, page_url=page_url)


def _reason_to_choose_now(page: Page) -> str:
    if page.snapshot.unlock_status.key_holders:
        return "A key is waiting"
    for character in page.snapshot.characters.values():
        if not character.fate and character.improvements_to_the_line <= 1:
            return f"{character.title} is close to a key"
    return ""


def _has_the_turn(status: UnlockStatus, viewer: Seat) -> bool:
    match status.gamechanger.awaited_procedure:
        case "guard":
            return viewer not in status.volunteers
        case "epilogues":
            return status.narrator == viewer if status.narrator else viewer.is_mc
        case "door" | "horizons":
            return viewer.is_mc
    return False
