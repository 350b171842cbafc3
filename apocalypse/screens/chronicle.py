"""The chronicle's screen, and the summary of last time that greets everyone."""

from apocalypse.chronicle.entries import UNTOLD_KINDS
from apocalypse.chronicle.presenters import Chronicle, DrawnRecaps, OpenChapter, present_chronicle, present_open_chapter
from apocalypse.chronicle.recap import Recaps
from apocalypse.screens.contexts import SeatContext, TableContext
from apocalypse.screens.regions import ANY, EXISTS, Fetched, Region, Watches
from campaigns.events.kinds import kinds_except
from campaigns.maps.events import MapChanged
from campaigns.messages.events import MessageSent, Whispered
from campaigns.models import PREP
from campaigns.sessions.presenters import present_last_time
from campaigns.world.events import PrepChanged

TOLD_OF_PREP = {EXISTS, "revealed", "name", "description"}
RECAPPED: Watches = {
    # Talk is told only once it is starred, which changes its event.
    "entry": kinds_except(*UNTOLD_KINDS, MessageSent, Whispered, MapChanged, PrepChanged),
    "event": {ANY},
    "roll": {ANY},
    "pick": {ANY},
    "session": {EXISTS, "ended", "latest_turn"},
    # The rest can change how older entries are told, as hiding an NPC does.
    "character": {EXISTS, "name", "playbook_key", "npc_id"},
    "trapping": {ANY},
    "lostsword": {ANY},
    "tie": {ANY},
    **{model.__name__.lower(): TOLD_OF_PREP for model in PREP.values()},
    "threat": {*TOLD_OF_PREP, "capsule"},
    "clock": {*TOLD_OF_PREP, "lines", "filled"},
}


def _recaps(context: SeatContext) -> Recaps:
    return context.snapshot.shared(Recaps, lambda: Recaps(context.table))


def _open_chapter(context: SeatContext) -> OpenChapter:
    """It is the same for every seat, so it is worked out once."""
    session_id = context.page.subject
    return context.snapshot.shared(
        (OpenChapter, session_id), lambda: present_open_chapter(_recaps(context), session_id)
    )


def _present_chronicle(context: SeatContext) -> Chronicle:
    page = context.page
    drawn = DrawnRecaps(
        recap=page.draw_region("recap"),
        after=page.draw_region("after-session"),
        before=page.draw_region("before-sessions"),
    )
    return present_chronicle(_recaps(context), page.subject, drawn)


GREETING = Region(
    "greeting",
    "sessions/last_time.jinja",
    TableContext,
    lambda context: present_last_time(context.table),
    anywhere={"session": {ANY}},
)
SESSIONS = Region(
    "sessions",
    "chronicle/sessions.jinja",
    SeatContext,
    _present_chronicle,
    anywhere={"session": {ANY}, "gamechanger": {ANY}, "customgamechanger": {ANY}},
    fetched=Fetched.ALWAYS,
)
RECAP = Region(
    "recap",
    "chronicle/recap.jinja",
    SeatContext,
    lambda context: _open_chapter(context).recap,
    anywhere=RECAPPED,
    fetched=Fetched.ALWAYS,
)
AFTER_SESSION = Region(
    "after-session",
    "chronicle/interlude.jinja",
    SeatContext,
    lambda context: _open_chapter(context).after,
    anywhere=RECAPPED,
    fetched=Fetched.ALWAYS,
)
BEFORE_SESSIONS = Region(
    "before-sessions",
    "chronicle/interlude.jinja",
    SeatContext,
    lambda context: _open_chapter(context).before,
    anywhere=RECAPPED,
    fetched=Fetched.ALWAYS,
)

REGIONS = (SESSIONS, RECAP, AFTER_SESSION, BEFORE_SESSIONS)
