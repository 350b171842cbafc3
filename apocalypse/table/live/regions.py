"""A page is made of regions. One template draws each, on first load and on every push."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from apocalypse.table.scene import Scene
from campaigns.diffs import Diff, field_names
from campaigns.models import Seat
from sheets import playbooks, queries
from sheets.models import Character

# In place of field names: any change to a row, and a row being made or deleted.
ANY = "*"
EXISTS = "exists"
Watches = Mapping[str, Collection[str]]


@dataclass(frozen=True)
class Touch:
    model: str
    fields: Collection[str]
    part_of: Collection[str] = ()

    @classmethod
    def of(cls, diff: Diff) -> "Touch":
        fields = field_names(diff["after"]) if diff["before"] and diff["after"] else {EXISTS}
        return cls(diff["model"].partition(".")[2], fields, diff["part_of"])

    def matches(self, watches: Watches) -> bool:
        watched = watches.get(self.model, ())
        return ANY in watched or any(name in watched for name in self.fields)


class Scope(Enum):
    TABLE = auto()
    FOCUS = auto()  # the character whose sheet is open
    EACH = auto()  # one for each character


class Eyes(Enum):
    """How finely viewers differ. A template is told no more about its viewer than this, so sharing it is safe."""

    ALIKE = auto()
    ROLE = auto()  # adds `mc`, `plays` and `edits`
    SEAT = auto()  # adds `page` and `viewer` as well, and may hold other regions


@dataclass(frozen=True, eq=False)
class Region:
    name: str
    template: str
    scope: Scope = Scope.TABLE
    eyes: Eyes = Eyes.SEAT
    # Fields by model: of rows that are part of the region's character, and of rows anywhere at the table.
    own: Watches = field(default_factory=dict)
    anywhere: Watches = field(default_factory=dict)
    context: Callable[[dict[str, Any]], Mapping[str, Any]] = lambda known: {}
    # Whether a page has it at all. One that comes and goes needs a parent that watches the reason.
    shown: Callable[["Page", Character | None], bool] = lambda page, character: True

    def is_stale(self, touches: Iterable[Touch], character: Character | None) -> bool:
        return any(
            touch.matches(self.anywhere) or (character and character.id in touch.part_of and touch.matches(self.own))
            for touch in touches
        )


@dataclass(frozen=True)
class Screen:
    name: str
    template: str
    regions: tuple[Region, ...]
    admits: Callable[[Seat | None], bool] = lambda viewer: viewer is not None

    @cached_property
    def by_name(self) -> dict[str, Region]:
        return {region.name: region for region in self.regions}


@dataclass
class Page:
    """One viewer's screen. A viewer of None is a spectator."""

    scene: Scene
    screen: Screen
    viewer: Seat | None
    subject: str = ""

    @cached_property
    def mine(self) -> list[Character]:
        return [character for character in self.scene.characters.values() if queries.plays(self.viewer, character)]

    @cached_property
    def focus(self) -> Character | None:
        return self.scene.characters.get(self.subject) or min(self.mine, key=lambda mine: bool(mine.fate), default=None)

    @property
    def me(self) -> Character | None:
        """The character whose eyes the viewer is looking through."""
        return self.focus if self.focus in self.mine or self.is_mc else next(iter(self.mine), None)

    @property
    def leads(self) -> bool:
        return any(playbooks.is_lead(character) for character in self.mine)

    @property
    def is_walking(self) -> bool:
        return self.focus is not None and bool(self.focus.step) and queries.may_edit(self.viewer, self.focus)

    @property
    def is_mc(self) -> bool:
        return self.viewer is not None and self.viewer.is_mc

    def subjects(self, region: Region) -> list[Character | None]:
        subjects: list[Character | None] = [None]
        if region.scope is Scope.EACH:
            subjects = list(self.scene.characters.values())
        elif region.scope is Scope.FOCUS:
            subjects = [self.focus] if self.focus else []
        return [subject for subject in subjects if region.shown(self, subject)]

    def draw(self, region: Region, character: Character | None = None) -> SafeString:
        if not region.shown(self, character):
            return mark_safe("")
        known: dict[str, Any] = {"region": f"{region.name}-{character.id}" if character else region.name}
        if region.eyes is not Eyes.ALIKE:
            plays = character is not None and queries.plays(self.viewer, character)
            known |= {"mc": self.is_mc, "plays": plays, "edits": plays or self.is_mc}
        key: tuple[Any, ...] = (region, *known.values())
        if region.eyes is Eyes.SEAT:
            known |= {"page": self, "viewer": self.viewer}
            key += (self.viewer, self.screen.name, self.subject)
        if key not in self.scene.drawn:
            table = self.scene.table
            known |= {"scene": self.scene, "table": table, "rules": table.rules, "character": character}
            self.scene.drawn[key] = draw(region.template, {**known, **region.context(known)})
        return self.scene.drawn[key]


def draw(template: str, context: Mapping[str, Any]) -> SafeString:
    # Text around the root element would be morphed in beside it, again on every push.
    return mark_safe(render_to_string(template, context).strip())
