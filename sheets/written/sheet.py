"""A sheet from a game in progress, as it stands on paper. Keys are those of the table's rulebook.

Its numbers are final: they already count whatever the sheet lists. It needn't obey the rules.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class WrittenMove:
    """The playbook's own or a borrowed one. Gear, trappings and moves chosen for it are listed with their like."""

    key: str
    # Options ticked on it, and answers to its blanks, as words. They go in the notes, under the move's name.
    picks: tuple[str, ...] = ()
    note: str = ""
    hold: int = 0


@dataclass(frozen=True)
class WrittenGear:
    """The rulebook's gear with this `key`, or with no key something of the player's own.

    Whatever is given here replaces what the rulebook says, except `text`, which is added to the rulebook's.
    """

    key: str = ""
    name: str = ""
    text: str = ""
    harm: int | None = None
    # "harm", or another of `HarmType`.
    harm_type: str = ""
    armor: int | None = None
    tags: tuple[str, ...] = ()
    # What is ticked off, such as "ammo", and how much of it is left.
    counter: str = ""
    count: int | None = None
    stowed: bool = False


@dataclass(frozen=True)
class WrittenTrapping:
    key: str
    name: str = ""
    notes: str = ""
    # The places of the picked features, from 0, by their group's key.
    picks: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    # By the keys of `trappings.editable.blanks`: "blank-0" for its own first, "rooms-2" for a feature's.
    blanks: Mapping[str, str] = field(default_factory=dict)
    # Words added to its lists, with commas between, by the list's name: {"wants": "rats, debt"}.
    own_words: Mapping[str, str] = field(default_factory=dict)
    # Those left out start as usual.
    counters: Mapping[str, int] = field(default_factory=dict)
    # Final values, such as a gang's "harm". Those left out follow from the picks.
    numbers: Mapping[str, int] = field(default_factory=dict)
    # How many are left of each, by name. Unless `counters` gives the stock, it is their sum.
    supplies: Mapping[str, int] = field(default_factory=dict)
    members: tuple[str, ...] = ()


@dataclass(frozen=True)
class WrittenScavenge:
    """The playbook's choice at this `place`, from 0, or with no place the player's own `text`."""

    place: int | None = None
    text: str = ""
    # For the player's own. It counts only if the sheet gives no Barter.
    barter: int = 0


@dataclass(frozen=True)
class WrittenHx:
    """With the character at the table who has `other_id`, or with no id an outsider called `name`."""

    name: str = ""
    other_id: str = ""
    # None if the row has no number.
    value: int | None = None
    note: str = ""


@dataclass(frozen=True)
class WrittenSheet:
    # Empty for a character with no playbook.
    playbook: str = ""
    name: str = ""
    pronouns: str = ""
    look: str = ""
    outlook: str = ""
    goals: str = ""
    notes: str = ""

    # A stat that is left out is 0.
    stats: Mapping[str, int] = field(default_factory=dict)
    # One that is None follows from what the sheet lists.
    armor: int | None = None
    psi: int | None = None
    barter: int | None = None
    marks: Mapping[str, int] = field(default_factory=dict)
    highlights: tuple[str, ...] = ()

    # In segments, 0 to 6.
    harm: int = 0
    stabilized: bool = False
    debilities: tuple[str, ...] = ()
    # The choices at 12:00 that have been used, by the `mark` of each of the edition's `midnight_options`.
    midnight_boxes: tuple[str, ...] = ()

    # Towards the next improvement.
    xp: int = 0
    # Ticked boxes, above and below the line, by their keys in `improvements.actions`: "angel-3".
    improvements: tuple[str, ...] = ()
    # The basic moves on which 12+ counts.
    advanced: tuple[str, ...] = ()

    # Whatever the playbook, a move, a box or a feature gives with no choice is implied, and isn't doubled if listed.
    moves: tuple[WrittenMove, ...] = ()
    gear: tuple[WrittenGear, ...] = ()
    trappings: tuple[WrittenTrapping, ...] = ()
    # The keys of implied gear and trappings that the character no longer has.
    lost: tuple[str, ...] = ()

    scavenge: WrittenScavenge | None = None
    hx: tuple[WrittenHx, ...] = ()


@dataclass(frozen=True)
class Unplaced:
    """Something on a written sheet that has no home on ours."""

    label: str
    text: str
