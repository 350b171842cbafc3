"""Tells this process's sender that something has been queued. With no sender running, it does nothing."""

from collections.abc import Callable

listeners: list[Callable[[], object]] = []


def ring() -> None:
    for listener in list(listeners):
        listener()
