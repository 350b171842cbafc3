"""The MC's prep, and the gamechangers."""

from typing import Annotated, Literal, Required

from apocalypse.exports.schema.values import BigNumber, Id, Line, Link, Name, Number, Object, Row, Text, Word, one_of

Question = Annotated[str, one_of("choice", "rule")]


class Prep(Row, total=False):
    table_id: Link
    name: Name
    description: Text
    picture: Id
    notes: Text
    revealed: bool


class PersonOrPlace(Prep, total=False):
    shared_notes: Text
    added_by_id: Link | None


class Front(Prep, total=False):
    scarcity: Name
    stakes: Text
    dark_future: Text


class Threat(PersonOrPlace, total=False):
    place_id: Link | None
    front_id: Link | None
    type: Name
    kind: Name
    impulse: Line
    moves: Text
    nature: Annotated[int, one_of(0, 1, 2)]
    harm: Number
    environ: Number
    massive: Number
    speed: Number
    handling: Number
    armor: Number
    deals: Number
    size: Number
    capsule: bool
    in_scene: bool
    gone: Annotated[str, one_of("", "dead", "away")]
    rank: BigNumber | None
    shared_rank: BigNumber | None
    sector: Word
    heading: Word
    stakes: Text
    members: Text
    ally_kind: Name
    before_ally: dict[Annotated[str, one_of("type", "kind", "impulse")], Line]


class EssentialThreat(Row, total=False):
    table_id: Link
    key: Name
    subject_id: Id
    threat_id: Id


class Clock(Prep, total=False):
    front_id: Link | None
    threat_id: Link | None
    filled: Number
    lines: Object
    known_as: Text


class Zone(Prep, total=False):
    pass


class Place(PersonOrPlace, total=False):
    zone_id: Link | None


class Handout(Prep, total=False):
    pass


class CustomGamechanger(Prep, total=False):
    groundwork: Text
    reveals: Text


class Gamechanger(Row, total=False):
    table_id: Link
    choice: Name
    name: Name
    outline: Text
    procedure: Word
    rule_key: Name
    ballots: dict[Question, Literal[True]]
    deed_done: bool
    unlocked: bool
    outcome: Text
    is_past: bool


class Vote(Row, total=False):
    gamechanger_id: Link
    seat_id: Link
    question: Question
    option_key: Name


class BallotComment(Row, total=False):
    gamechanger_id: Link
    seat_id: Link
    question: Question
    text: Text


class UnlockKey(Row, total=False):
    gamechanger_id: Link
    seat_id: Link
    is_turned: bool
    character_id: Id


class Participant(Row, total=False):
    gamechanger_id: Link
    seat_id: Link
    is_excused: bool
    left_after_unlocking: bool
    volunteers_as_mc: bool
    has_told_epilogues: bool


class Groundwork(Row, total=False):
    gamechanger_id: Link
    notes: Text
    deed: Text
    world: Name
    about: Text
    maelstrom: Name
    zone_id: Link | None
    barrier: Text


class GroundworkStep(Row, total=False):
    groundwork_id: Link
    choice: Name
    index: Required[Number]
    is_done: bool
