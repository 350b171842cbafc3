"""Numbers and choices that save as they are set."""

from collections.abc import Mapping

from moves.rules.errors import Refused


class Clash(Refused):
    """A save that started from a value which has since been changed."""

    def __init__(self, theirs: str, message: str = "Someone else changed this while you were typing.") -> None:
        super().__init__(message)
        self.theirs = theirs


def require_unchanged(sent: Mapping[str, object], current: int | str | None) -> None:
    """A save may arrive long after it was made. If it says what the value `was`, it can't overwrite a newer one."""
    theirs = "" if current is None else str(current)
    if "was" in sent and theirs not in (sent["was"], sent.get("value")):
        raise Clash(theirs)
