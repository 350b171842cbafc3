from campaigns.changes import Change


def say(change: Change, text: str) -> None:
    change.log("message", change.seat.name, text)
