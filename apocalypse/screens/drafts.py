"""A draft's own screen, and the MC's workshop."""

from dataclasses import dataclass

from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.regions import ANY, EXISTS, Fetched, Region
from sheets import visibility
from sheets.custom_playbooks.presenters import Workshop, present_workshop
from sheets.drafts.presenters.draft import OpenDraft, present_draft
from sheets.drafts.registry import editor_of

READ_BY_EDITORS = ("draft", "character", "item", "trapping", "roll", "event", "table", "seat", "threat")


@dataclass(frozen=True)
class DraftScreen:
    # None once it has been confirmed or discarded.
    draft: OpenDraft | None
    back_url: str
    back_label: str


def _present_draft_screen(context: SeatContext) -> DraftScreen:
    draft = visibility.drafts_for(context.viewer, context.table).filter(id=context.page.subject).first()
    home = context.page.focus or context.table
    return DraftScreen(
        draft=present_draft(editor_of(draft), context.viewer) if draft else None,
        back_url=home.get_absolute_url(),
        back_label="Back to the dashboard" if context.is_mc else "Back to the sheet",
    )


def _present_workshop(context: SeatContext) -> Workshop:
    return present_workshop(context.table, context.viewer)


DRAFT = Region(
    "draft",
    "drafts/draft.jinja",
    SeatContext,
    _present_draft_screen,
    anywhere={model: {ANY} for model in READ_BY_EDITORS},
)
WORKSHOP = Region(
    "workshop",
    "custom_playbooks/workshop.jinja",
    SeatContext,
    _present_workshop,
    anywhere={
        "table": {"homebrew", "homebrew_version", "excluded", "rewordings"},
        "draft": {ANY},
        "letter": {EXISTS},
        "character": {"name"},
    },
    fetched=Fetched.WHEN_LARGE,
)
