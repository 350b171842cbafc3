"""Which changes make a `TableSnapshot` forget each thing that it keeps. It reads that again when next asked."""

from campaigns.live.watches import ANY, EXISTS, Watches, check_watches
from campaigns.showing.queries import SHOWABLE_PREP
from campaigns.world.cast.index import Listed
from sheets.models import Character

# Every row leads to its table, and many to a seat.
OUTDATES_EVERYTHING: Watches = {"table": {ANY}, "seat": {ANY}}

# A card, a prompt or a letter holds its own copy of a character. These fields change often, so no presenter may read
# them from such a copy: it asks `snapshot.characters`.
BUSY_CHARACTER_FIELDS = {
    "harm",
    "wound",
    "stabilized",
    "marks",
    "xp",
    "improvements_owed",
    "wielding",
    "notes",
    "private_notes",
    "goals",
    "hx",
    "hx_notes",
    "pinned_moves",
}
_OTHER_FIELDS = {field.attname for field in Character._meta.fields} - BUSY_CHARACTER_FIELDS
COPIED_CHARACTER: Watches = {"character": {EXISTS, *_OTHER_FIELDS}}

# When one of a character's rows changes, only that character's are read again.
SHEET_RELATIONS = {
    "bonus": "bonuses",
    "hold": "holds",
    "decision": "decisions",
    "item": "items",
    "trapping": "trappings",
}
# When one of these changes, only its card is read again.
ON_A_CARD: Watches = {"event": {ANY}, "roll": {ANY}, "pick": {ANY}, "hold": {ANY}}

GAMECHANGER: Watches = {
    "gamechanger": {ANY},
    "customgamechanger": {ANY},
    "vote": {ANY},
    "ballotcomment": {ANY},
    "unlockkey": {ANY},
    "participant": {ANY},
    "groundwork": {ANY},
    "groundworkstep": {ANY},
    "zone": {EXISTS, "name", "revealed"},
}

# By the name of the snapshot's attribute.
OUTDATED_BY: dict[str, Watches] = {
    "characters": {"character": {EXISTS, "position"}, "lostsword": {ANY}},
    "recent_rolls": COPIED_CHARACTER,
    # It follows the events itself.
    "calls": {},
    "casts": {"threat": {EXISTS, *Listed._fields}},
    "wait_starts": {"prompt": {ANY}, **GAMECHANGER, "vote": (), "ballotcomment": ()},
    "session": {"session": {ANY}},
    "shown": {"session": {ANY}, **{sort: {ANY} for sort in SHOWABLE_PREP}},
    "open_prompts": {"prompt": {ANY}, **COPIED_CHARACTER},
    "drafts": {"draft": {ANY}, **COPIED_CHARACTER},
    "letters": {"letter": {ANY}, **COPIED_CHARACTER},
    "set_aside": {"setaside": {ANY}},
    "unlock_status": GAMECHANGER,
    "lost_swords": {"lostsword": {ANY}, **COPIED_CHARACTER},
}

for name, watches in OUTDATED_BY.items():
    check_watches(name, watches)
