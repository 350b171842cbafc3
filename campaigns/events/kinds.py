"""Each kind of event is a class, declared in its subject's `events.py`. An instance is one event's payload."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import BaseModel, ConfigDict

_declared: dict[str, type["EventKind"]] = {}


class Frozen(BaseModel):
    """A payload, or a value within one."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class EventKind(Frozen):
    """Its fields are what code needs to know of an event, so that nothing has to read the sentence."""

    # The name that the kind is stored under.
    kind: ClassVar[str]
    # Whether such an event, when it isn't the first of its command, can only be undone together with the first.
    is_undone_with_its_command: ClassVar[bool] = False
    # Whether undoing such an event only marks it as undone, and leaves its rows and what followed from it as they are.
    is_only_struck_out: ClassVar[bool] = False
    # What to call such an event in a notice, if its sentence shouldn't be quoted. It may hold "{who}".
    described_as: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" not in vars(cls):
            raise TypeError(f"{cls.__name__} needs a `kind` of its own to be stored under.")
        if cls.kind in _declared:
            raise TypeError(f"The kind “{cls.kind}” is declared twice: {_declared[cls.kind].__name__}, {cls.__name__}.")
        _declared[cls.kind] = cls


def require_declared(payload: object) -> None:
    if type(payload) not in _declared.values():
        raise TypeError(f"{payload!r} isn’t an instance of a declared kind of event.")


def is_declared(kind: str) -> bool:
    return kind in _declared


def kinds_except(*left_out: type[EventKind]) -> set[str]:
    return _declared.keys() - {each.kind for each in left_out}


def class_of(kind: str) -> type[EventKind]:
    if kind not in _declared:
        raise ValueError(f"“{kind}” isn’t a kind of event.")
    return _declared[kind]


def read_payload(kind: str, data: Mapping[str, object]) -> EventKind:
    """Raises `ValueError` if the kind is unknown, or the data doesn't fit it."""
    return class_of(kind).model_validate(data)
