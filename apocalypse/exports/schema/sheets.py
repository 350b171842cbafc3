"""Characters, and what they own."""

from typing import Annotated, Required

from apocalypse.exports.schema.values import (
    Code,
    Count,
    Diff,
    Digits,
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


class Character(Row, total=False):
    table_id: Link
    seat_id: Link | None
    playbook_key: Name
    past_playbooks: List
    step: Word
    fate: Annotated[str, one_of("", "dead", "retired", "aside", "npc")]
    creation_began: Id
    supporting_only: bool
    keeps_stats: bool
    has_leave: Object
    npc_id: Link | None
    shared: bool
    name: Name
    pronouns: Name
    look: Line
    outlook: Line
    scavenge: Line
    epilogue: Text
    goals: Text
    picture: Id
    notes: Text
    private_notes: Object
    stats: Object
    stat_line: Object
    marks: Object
    highlights: List
    lost_highlights: Object
    armor: Number
    psi: Number
    barter: Number
    unlisted_armor: Number
    typed_in: dict[Code, bool | Number]
    moves: Object
    advanced: Object
    pinned_moves: Object
    wielding: Word
    hx: Object
    hx_notes: Object
    hx_parts: Object
    outsiders: Object
    linked_names: Object
    ruled_out: Object
    volunteers: Object
    harm: Number
    stabilized: bool
    wound: Object
    debilities: Object
    midnight_boxes: Object
    xp: Number
    improvements_owed: Number
    improvements: Object


class Item(Row, total=False):
    character_id: Link
    name: Name
    text: Text
    harm_type: Code
    harm: Number
    armor: Number
    tags: Line
    counter: Name
    count: Number
    original: bool
    stowed: bool
    powers: Object


class Trapping(Row, total=False):
    character_id: Link
    design: Required[Object]
    name: Name
    notes: Text
    picks: Object
    extra: Object
    unlimited: bool
    by_hand: Object
    counters: Object
    supplies: dict[Digits, Name]
    supply_counts: dict[Digits, Count]
    blanks: Object
    own_words: Object
    gains: dict[str, list[Diff]]


class Bonus(Row, total=False):
    character_id: Link
    amount: Required[Number]
    ongoing: bool
    label: Line
    situational: bool
    switched_on: bool
    stat: Code
    in_place_of_stat: bool
    move: Name
    this_session: bool
    once: Annotated[str, at_most(100)]
    subject: Line
    aid: Object


class Hold(Row, total=False):
    character_id: Link
    label: Line
    points: Required[Number]
    roll_id: Link | None
    choice: Number
    held_by_mc: bool
    kept: bool


class LostSword(Row, total=False):
    table_id: Link
    pilot_id: Link | None
    revealed: bool
    in_cockpit: bool
    name: Name
    building: bool
    refitting: bool
    preset_key: Name
    configuration: Name
    systems: List
    opened_by: Id
    salvos: Number
    disabled: Object
    damage: Number
    shut_down: bool
    shutdown_card: Id
    shutdown_picks: Object


class PastLife(Row, total=False):
    character_id: Link
    playbook: Name
    sheet: Object
    sections: List


class NpcLink(Row, total=False):
    table_id: Link
    npc_id: Link
    character_id: Link | None
    trapping_id: Link | None
    key: Line
    name: Name
