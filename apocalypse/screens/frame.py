"""What surrounds every screen: the log, what is waiting, and the table at a glance."""

from apocalypse.screens import log, lost_swords, roster
from apocalypse.screens.contexts import CharacterContext, RoleContext, SeatContext, TableContext
from apocalypse.screens.gamechanger import LOCK
from apocalypse.screens.page import Page
from apocalypse.screens.prep_lists import outline_of
from apocalypse.screens.presenters.messages import present_speaking
from apocalypse.screens.presenters.page_links import present_page_links
from apocalypse.screens.presenters.panes import present_panes
from apocalypse.screens.presenters.roster import present_presence
from apocalypse.screens.regions import ANY, EXISTS, Region, Scope
from apocalypse.screens.waiting.region import WAITING
from campaigns import visibility
from campaigns.live.lists import RowList
from campaigns.live.regions import BaseRegion
from campaigns.models import Clock
from campaigns.safety.presenters import present_pause
from campaigns.seats.presenters import present_seats
from campaigns.sessions.presenters import present_session_label
from campaigns.world.presenters.revealed import present_countdowns

WHO_IS_WHO = {EXISTS, "seat_id", "name", "pronouns", "playbook_key", "step", "fate"}


PAUSE = Region(
    "pause",
    "safety/pause.jinja",
    TableContext,
    lambda context: present_pause(context.table),
    anywhere={"table": {"paused"}},
)
SESSION = Region(
    "session",
    "sessions/label.jinja",
    TableContext,
    lambda context: present_session_label(context.table, context.snapshot.session),
    anywhere={"session": {EXISTS, "ended"}},
)
COUNTDOWNS = RowList(
    "countdowns",
    "world/countdown.jinja",
    context=TableContext.of,
    model="clock",
    outline=lambda context: outline_of(Clock, visibility.without_secrets(context.table.clocks.all())),
    present=lambda context, ids: present_countdowns(context.table, ids),
    prefix="countdown",
    style="stack tight",
    listed_while="revealed",
)
SEATS = Region(
    "seats",
    "seats/list.jinja",
    RoleContext,
    lambda context: present_seats(
        context.table, context.snapshot.seats.values(), context.snapshot.connected, is_mc=context.is_mc
    ),
    anywhere={"seat": {ANY}, "presence": {ANY}},
)
# The dot beside a character's name. The roster and the dashboard draw it, and this keeps it fresh.
PRESENCE = Region(
    "here",
    "seats/presence.jinja",
    CharacterContext,
    lambda context: present_presence(context.snapshot, context.character),
    scope=Scope.EACH,
    anywhere={"presence": {ANY}},
)
PANES = Region(
    "panes",
    "screens/frame/panes.jinja",
    SeatContext,
    present_panes,
    anywhere={"character": {EXISTS, "seat_id"}},
)
SPEAKER = Region(
    "speaker",
    "messages/speaker.jinja",
    SeatContext,
    present_speaking,
    anywhere={
        "seat": {"name", "speaks_as"},
        "character": {EXISTS, "seat_id", "name", "playbook_key", "picture", "fate"},
        "threat": {EXISTS, "name", "picture", "revealed"},
    },
)
# In a wide screen's top bar, and in a phone's table pane. A switch can add a page.
PAGE_LINKS = tuple(
    Region(
        name,
        "screens/frame/page_links.jinja",
        SeatContext,
        lambda context: present_page_links(context.page),
        anywhere={"table": {"switches"}},
    )
    for name in ("page-links", "page-buttons")
)

FRAME: tuple[BaseRegion[Page], ...] = (
    LOCK,
    lost_swords.LINKS,
    PAUSE,
    SESSION,
    SEATS,
    PRESENCE,
    log.LOG,
    log.RENAMED_ENTRIES,
    log.LATEST,
    WAITING,
    PANES,
    SPEAKER,
    *PAGE_LINKS,
)

SIDE = (*roster.REGIONS, COUNTDOWNS)
