"""The table, who sits at it, and its log."""

from typing import Annotated, Required

from apocalypse.exports.schema.values import (
    BigNumber,
    Code,
    Diff,
    Fields,
    Id,
    Line,
    Link,
    Name,
    Number,
    Object,
    Row,
    Text,
    Time,
    WebP,
    Word,
    at_most,
    one_of,
)


class Table(Row, total=False):
    name: Name
    edition: Word
    closed: bool
    predecessor_id: Link | None
    paused: bool
    revision: BigNumber
    started: Time
    time_zone: Annotated[str, at_most(64)]
    rewordings: Object
    homebrew: Object
    excluded: Object
    switches: Object
    shown_kind: Word
    shown_id: Id
    shown_at: BigNumber


class Seat(Row, total=False):
    table_id: Link
    name: Name
    role: Annotated[str, one_of("mc", "player")]
    removed: bool
    successor_id: Link | None


class Event(Row, total=False):
    table_id: Link
    revision: Required[BigNumber]
    command: Annotated[str, at_most(64)]
    at: Time
    kind: Annotated[str, at_most(30)]
    actor_id: Link | None
    cause_id: Link | None
    who: Text
    text: Text
    detail: Text
    by: Text
    data: Object
    notes: list[Text]
    quiet: bool
    starred: bool
    has_parts: bool
    is_part: bool
    worked_out_from: Id
    is_private: Required[bool]
    diffs: list[Diff]
    undo: Annotated[str, one_of("actor", "mc", "nobody")]
    undone_by: Text


class Recipient(Fields):
    """A private event with none is seen by nobody."""

    event_id: Link
    seat_id: Link


class Mention(Fields):
    event_id: Link
    row_id: Id


class Naming(Row, total=False):
    table_id: Link
    event_id: Link
    row_id: Required[Id]
    called_id: Id
    typed: dict[str, str]


class Session(Row, total=False):
    table_id: Link
    number: Required[Number]
    first_revision: Required[BigNumber]
    latest_turn: BigNumber
    date: Code
    ended: bool
    title: Annotated[str, at_most(120)]
    summary: Text
    asks_about_fun: bool
    told_fun: Object


class Note(Row, total=False):
    table_id: Link
    seat_id: Link | None
    text: Text


class SetAside(Row, total=False):
    table_id: Link
    seat_id: Link
    how: Annotated[str, one_of("later", "dismissed")]
    key: Annotated[str, at_most(40)]
    reasons: list[str]
    revision: BigNumber
    session_number: Number


class Boundary(Row, total=False):
    table_id: Link
    text: Line
    off_screen: bool


class Picture(Fields, total=False):
    id: Id
    table_id: Link
    webp: WebP
