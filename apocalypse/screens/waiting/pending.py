from dataclasses import KW_ONLY, dataclass, replace

from apocalypse.screens.page import Page
from sheets.models import Character


@dataclass(frozen=True)
class PendingAction:
    """One thing that is waiting. Its `kind`, with the id of the row that it is `about`, tells it from any other."""

    text: str
    _: KW_ONLY
    kind: str
    about: str
    # A few of an entry's words, to tell it from others like it.
    excerpt: str = ""

    # It leads to one of these: a card in the log, a dialog, a page, or a roll.
    entry_id: str = ""
    dialog_url: str = ""
    page_url: str = ""
    roll_url: str = ""
    # For turning down a move that the MC asked for.
    skip_url: str = ""

    # Once set aside, it counts again when it gains a reason, or when this field of its row changes.
    reasons: tuple[str, ...] = ()
    renewed_by: str = ""
    # It is gone from the list by the next session, even if it was left for later.
    lapses: bool = False
    # There is nothing to do but look at its entry. That dismisses it, and then it is in no list.
    is_only_news: bool = False

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.about}"


def saying_whose(page: Page, character: Character, action: PendingAction) -> PendingAction:
    """Puts the character's name first, for a player who has several."""
    living = [each for each in page.mine if not each.fate]
    if len(living) < 2 or character.title in action.text:
        return action
    return replace(action, text=f"{character.title}: {action.text}")
