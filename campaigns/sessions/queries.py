from campaigns.models import Session, Table


def latest_turn(table: Table) -> int:
    """The revision at which a session last began or ended. It is 0 before the first."""
    return latest_turn_of(table.sessions.last())


def latest_turn_of(latest: Session | None) -> int:
    """The same, for a caller that has already read the table's latest session."""
    return latest.latest_turn if latest else 0
