"""The shape of mapping.toml, which says what the site's ids and keys are in our rulebook."""

import tomllib
from functools import cache
from pathlib import Path

from moves.rules.schema.base import Content


class Named(Content):
    """Gear that the site names more exactly than we do."""

    key: str
    name: str = ""


class GearList(Content):
    name: str
    gear: tuple[str | Named, ...]
    # For each of its tracks, the gear that it is named after. One named after nothing serves whatever was picked.
    tracks: tuple[tuple[str, ...], ...] = ()

    @property
    def entries(self) -> list[Named]:
        return [Named(key=entry) if isinstance(entry, str) else entry for entry in self.gear]


class Scavenge(Content):
    text: str
    barter: int


class Feature(Content):
    name: str
    gear: str = ""
    scavenge: Scavenge | None = None


class Role(Content):
    # What its ids start with.
    letter: str
    # The id of its improvements and XP.
    improvements: str = ""
    # Gear that it has without a tick, by id.
    fixed: tuple[str, ...] = ()
    # The id of its list of features, and those that aren't trappings, from the first.
    features_id: str = ""
    features: tuple[Feature, ...] = ()
    # Where the site offers choices that our playbook lacks.
    scavenge: tuple[Scavenge, ...] = ()


class Mapping(Content):
    edition: str
    # Of the site's own display.
    ignored: tuple[str, ...]
    # The ids that every playbook has.
    shared: str
    borrowing: str
    below_the_line: str
    clothes: str
    # The gear that takes what was written there, and the weapon that its player describes.
    clothes_gear: str
    blank_weapon: str
    # By `mark`, the keys that tick each choice at 12:00.
    midnight: dict[str, tuple[str, ...]]
    roles: dict[str, Role]
    moves: dict[str, tuple[str, ...]]
    # Ids of moves whose track is hold.
    holds: tuple[str, ...]
    # Ids of moves whose track is the ammunition of the gear that they give.
    armed_moves: dict[str, str]
    # Ids of moves that everyone has, or that come with a trapping.
    implied: tuple[str, ...]
    gear: dict[str, str]
    lists: dict[str, GearList]
    # What to call other ids, and whole keys, in the notes.
    names: dict[str, str]
    labels: dict[str, str]


@cache
def mapping() -> Mapping:
    return Mapping.model_validate(tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")))
