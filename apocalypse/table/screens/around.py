"""What surrounds every screen: the log, what is waiting, and the table at a glance."""

from typing import Any

from apocalypse.table import log, waiting
from apocalypse.table.live.regions import ANY, EXISTS, Eyes, Region, Scope
from campaigns import visibility
from campaigns.actions.ballots import polls
from sheets.presenting.cards import step_in_moves

WHO_IS_WHO = {EXISTS, "seat_id", "name", "pronouns", "playbook_key", "step", "fate", "hx"}


def _latest(known: dict[str, Any]) -> dict[str, Any]:
    roll, session = known["scene"].latest_roll, known["scene"].session
    if roll is None or roll.event.undone_by or (session and roll.event.position <= session.latest_turn):
        return {}
    return {
        "roll": roll,
        "help": next((each for each in step_in_moves(known["rules"]) if each.steps_in == "help"), None),
    }


PAUSE = Region("pause", "table/pause.html", eyes=Eyes.ALIKE, anywhere={"table": {"paused"}})
SESSION = Region("session", "table/session.html", eyes=Eyes.ALIKE, anywhere={"session": {EXISTS, "ended"}})
COUNTDOWNS = Region(
    "countdowns",
    "table/countdowns.html",
    eyes=Eyes.ALIKE,
    anywhere={"clock": {ANY}},
    context=lambda known: {"clocks": visibility.revealed(known["table"], "clock")},
)

LOCK = Region(
    "lock",
    "table/gamechanger/lock.html",
    eyes=Eyes.ALIKE,
    anywhere={"turning": {ANY}, "seat": {ANY}, "twist": {ANY}},
    context=lambda known: {"polls": polls(known["scene"].standing)},
    shown=lambda page, character: bool(page.scene.table.rules.gamechangers),
)

FRAME = (
    LOCK,
    Region(
        "hangar",
        "sheets/machines/hangar.html",
        eyes=Eyes.ROLE,
        anywhere={"machine": {ANY}, "character": {"name", "playbook_key"}},
        context=lambda known: {"machines": known["table"].machines.all() if known["mc"] else known["scene"].machines},
        shown=lambda page, character: page.scene.table.rules.lost_swords is not None,
    ),
    PAUSE,
    SESSION,
    Region("seats", "table/seats.html", eyes=Eyes.ROLE, anywhere={"seat": {ANY}, "presence": {ANY}}),
    # The dot beside a character's name. The roster and the dashboard include it, and this keeps it fresh.
    Region(
        "here",
        "table/presence.html",
        Scope.EACH,
        Eyes.ALIKE,
        anywhere={"presence": {ANY}},
        context=lambda known: {"id": known["character"].id, "seat_id": known["character"].seat_id},
    ),
    # Whose picks are whose changes when a character changes hands.
    Region(
        "log", "table/log.html", anywhere={"character": {"seat_id"}}, context=lambda known: log.entries(known["page"])
    ),
    Region(
        "latest",
        "table/latest.html",
        eyes=Eyes.ALIKE,
        anywhere={"roll": {ANY}, "event": {"undone_by"}, "session": {EXISTS, "latest_turn"}},
        context=_latest,
    ),
    waiting.REGION,
    Region("panes", "table/panes.html", anywhere={"character": {EXISTS, "seat_id"}}),
)

SIDE = (
    Region("roster", "table/roster.html", anywhere={"character": WHO_IS_WHO, "table": {"homebrew"}, "seat": {ANY}}),
    Region("glance", "table/glance.html", Scope.EACH, Eyes.ALIKE, own={"character": {"harm"}}),
    COUNTDOWNS,
)
