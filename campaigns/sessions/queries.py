from campaigns.models import Table


def latest_turn(table: Table) -> int:
    """The revision at which a session last began or ended. It is 0 before the first."""
    session = table.sessions.last()
    return session.latest_turn if session else 0
