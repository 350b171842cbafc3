"""Everything that can be waiting, with what holds up play first."""

from apocalypse.screens.page import Page
from apocalypse.screens.waiting import cards, characters, discord, gamechanger, hx, mentions, prompts, showing
from apocalypse.screens.waiting.pending import PendingAction

SOURCES = (
    prompts.asked_in_play,
    cards.attacks,
    characters.debilities,
    characters.choices_at_midnight,
    cards.picks_and_declarations,
    cards.rounds_of_a_fight,
    showing.what_is_shown,
    characters.love_letters,
    mentions.named_by_others,
    prompts.session_questions,
    prompts.fun_question,
    characters.open_drafts,
    gamechanger.next_step,
    discord.stopped_webhook,
    characters.unbuilt_lost_swords,
    characters.unfinished_sheets,
    hx.matches_and_strangers,
    hx.matches_on_unclaimed_sheets,
)


def pending_actions(page: Page) -> list[PendingAction]:
    """Those that the viewer has set aside too."""
    return [action for source in SOURCES for action in source(page)]
