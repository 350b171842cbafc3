from campaigns.events.kinds import EventKind


class LifestylePaid(EventKind):
    """A character's lifestyle was paid for, by themselves or by another player's character."""

    kind = "lifestyle_paid"

    character_id: str
    payer_id: str
    amount: int
    # Follows "to": "live like the neighbors".
    way: str


class LifestyleUnpaid(EventKind):
    """A character paid nothing. Once the MC has said what comes of it, there is another, with the `hardship`."""

    kind = "lifestyle_unpaid"

    character_id: str
    hardship: str = ""
