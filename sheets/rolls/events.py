from campaigns.events.kinds import EventKind, Frozen


class MoveMade(EventKind):
    """A move was rolled, used or declared. Its card is the `Roll` with the event's id."""

    kind = "roll"

    # The trapping that it was made with, if any.
    trapping_id: str = ""


class CardChanged(EventKind):
    """A move's card was amended, or its declared move went ahead."""

    kind = "card"


class OptionPicked(EventKind):
    """An option on a card was picked or unpicked, or hold was spent."""

    kind = "pick"

    # It came long after the roll, and so is in the log, though it spent no hold.
    is_late: bool = False


class BattleStarted(EventKind):
    """The MC started a battle, with its countdown clear."""

    kind = "battle"


class ResultWords(Frozen):
    band: str
    label: str
    text: str


class ListWords(Frozen):
    heading: str
    options: tuple[str, ...]


class MoveWords(Frozen):
    when: str
    text: str
    results: tuple[ResultWords, ...]
    high_is_bad: bool
    lists: tuple[ListWords, ...]


class MoveShown(EventKind):
    """A move was put in the log to be read, in the words that it then had."""

    kind = "shown"

    words: MoveWords
