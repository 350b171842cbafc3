"""Cards, and what is waiting for someone."""

from typing import Annotated, Required

from apocalypse.exports.schema.values import (
    Applied,
    Code,
    Diff,
    Fields,
    Id,
    Line,
    Link,
    List,
    Name,
    Number,
    Object,
    Row,
    Text,
    Word,
    at_most,
    one_of,
)


class TypedReturn(Fields):
    opponent: Id
    weapon: Line
    harm: Number
    ap: bool
    harm_type: Annotated[str, one_of("harm", "s", "psi", "environ", "v")]
    size: Annotated[int, one_of(0, 1, 2, 3)]


class ExchangeState(Fields, total=False):
    round: Number
    has_next_round: bool
    paired_with: Id
    is_reply: bool
    typed_return: TypedReturn


class Roll(Row, total=False):
    table_id: Link
    event_id: Link
    character_id: Link | None
    target_id: Link | None
    target_name: Text
    aimed_at: Id
    parent_id: Link | None
    how: Line
    trapping: Id
    session: Number | None
    line: Text
    wording: Required[Object]
    stat: Code
    declared: bool
    dice: List
    real_dice: bool
    modifiers: List
    spent: dict[str, Object]
    advanced: bool
    wielded: Object | None
    vehicles: Object | None
    harm_dealt: bool
    harm_returned: bool
    harm_put_off: bool
    exchange: ExchangeState
    band: Code
    granted: bool
    allowed: List
    awaiting: List
    applied: list[Applied]
    earned: List
    warnings: List
    amended_by: Id


class Pick(Row, total=False):
    roll_id: Link
    choice: Required[Number]
    place: Number | None
    chosen: Required[Object]
    text: Text
    answer: Text
    is_question: bool
    from_hold: bool
    applied: list[Applied]
    outdated: bool
    foregone: bool


class Decision(Row, total=False):
    character_id: Link
    step: Word
    name: Line
    least: Number
    most: Number
    listed: List
    gains: dict[str, list[Diff]]
    at_midnight: bool
    opened_by: Id


class Prompt(Row, total=False):
    character_id: Link
    kind: Annotated[
        str,
        one_of(
            "tie",
            "highlight",
            "move",
            "best_known",
            "content",
            "scavenge",
            "lifestyle",
            "pay_for",
            "hardship",
            "gig",
            "gig_put_off",
            "gig_pay",
            "leave",
            "offer",
            "reliable",
            "ally",
        ),
    ]
    phase: Code
    answerer_id: Link | None
    move: Name
    trapping: Id
    among: List
    text: Text
    subject: Text
    grants: Object | None
    asked_by: Id
    done: bool


class Draft(Row, total=False):
    table_id: Link
    kind: Annotated[str, at_most(30)]
    character_id: Link | None
    seat_id: Link | None
    values: Object
    base: Object
    opened_by: Id


class Letter(Row, total=False):
    character_id: Link
    sender_id: Link
    recipient_id: Link
    wording: Required[Object]
    sent_by: Id
