"""One viewer's screen, and the characters that it is about."""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from apocalypse.screens import moves_in_use
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.live.screens import Screen
from campaigns.models import Event, Seat
from sheets.characters import playbooks
from sheets.characters.queries import may_edit, plays
from sheets.models import Character


@dataclass(frozen=True)
class Page:
    """A viewer of None is a spectator. `subject` is the id in the page's URL, if it has one."""

    snapshot: TableSnapshot
    screen: "Screen[Page]"
    viewer: Seat | None
    subject: str = ""

    def draw_region(self, name: str, character: Character | None = None) -> SafeString:
        return self.screen.by_name[name].draw(self, character.id if character else "")

    def is_spared_by(self, events: list[Event]) -> bool:
        keys = moves_in_use.only_changed_moves(events)
        if not keys:
            return False
        shows_one_sheet = self.screen.name == "play" and self.focus is not None and not self.is_mc
        characters = [self.focus, *self.mine] if shows_one_sheet else self.snapshot.characters.values()
        return all(keys.isdisjoint(moves_in_use.named_on(self.snapshot, each)) for each in characters if each)

    @cached_property
    def mine(self) -> list[Character]:
        """The characters that the viewer plays."""
        return [character for character in self.snapshot.characters.values() if plays(self.viewer, character)]

    @cached_property
    def viewers_row_ids(self) -> list[str]:
        return [character.id for character in self.mine]

    @cached_property
    def focus(self) -> Character | None:
        """The character whose sheet is open: the one asked for, or else the viewer's, the living first."""
        if self.subject in self.snapshot.characters:
            return self.snapshot.characters[self.subject]
        return min(self.mine, key=lambda character: bool(character.fate), default=None)

    @property
    def me(self) -> Character | None:
        """The character that the viewer is acting as."""
        if self.is_mc or self.focus in self.mine:
            return self.focus
        return next(iter(self.mine), None)

    @property
    def leads(self) -> bool:
        return any(playbooks.is_lead(character) for character in self.mine)

    @property
    def is_creating(self) -> bool:
        return self.focus is not None and bool(self.focus.step) and may_edit(self.viewer, self.focus)

    @property
    def is_home(self) -> bool:
        """Whether this is the viewer's own screen: the dashboard, or a player's own sheet."""
        if self.screen.name == "play":
            return not self.is_mc and (self.focus is None or self.focus in self.mine)
        return self.screen.name == "dashboard"

    @property
    def is_mc(self) -> bool:
        return self.viewer is not None and self.viewer.is_mc
