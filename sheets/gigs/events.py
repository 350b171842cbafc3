from campaigns.events.kinds import EventKind


class GigAnswered(EventKind):
    """The MC said yes, no or not yet to a gig."""

    kind = "gig_answered"


class GigEnded(EventKind):
    """The MC set a gig's pay. With none, it fell through."""

    kind = "gig_ended"

    character_id: str
    gig: str
    pay: int
