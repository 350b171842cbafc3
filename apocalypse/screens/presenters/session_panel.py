"""The dashboard's button to start or end a session, and what goes with a session's start."""

from dataclasses import dataclass

from apocalypse.screens.contexts import TableContext
from campaigns.sessions.presenters import SessionButton, present_session_button
from sheets.lifestyle.presenters import Ledger, present_ledger
from sheets.prompts.highlights import afresh_url


@dataclass(frozen=True)
class SessionPanel:
    button: SessionButton
    ledger: Ledger | None
    afresh_url: str


def present_session_panel(context: TableContext) -> SessionPanel:
    snapshot = context.snapshot
    return SessionPanel(
        button=present_session_button(context.table, snapshot.session),
        ledger=present_ledger(context.table, snapshot.session, snapshot.characters.values()),
        afresh_url=afresh_url(context.table) if snapshot.characters and snapshot.session else "",
    )
