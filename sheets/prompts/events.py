from campaigns.events.kinds import EventKind


class PromptChanged(EventKind):
    """Someone was asked something, or answered, or skipped it."""

    kind = "prompt"


class HighlightsCleared(EventKind):
    """Someone asked for everyone's highlights to be chosen afresh."""

    kind = "highlights_cleared"
