from campaigns.events.kinds import EventKind


class HxChanged(EventKind):
    """A character's Hx with someone changed."""

    kind = "hx"


class OutsiderLinked(EventKind):
    """An outsider on a character's sheet was said to be another character at the table."""

    kind = "outsider_linked"

    character_id: str
    other_id: str


class MatchRuledOut(EventKind):
    """An outsider on a character's sheet was said not to be someone with a name like theirs."""

    kind = "match_ruled_out"

    character_id: str
