from campaigns.events.kinds import EventKind


class RelayChanged(EventKind):
    """Posting to Discord was set up, tested, changed or stopped. It never holds the address."""

    kind = "relay_changed"
