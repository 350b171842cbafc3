"""An NPC as one row: on the MC's dashboard, and as everyone sees it."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.text import Truncator

from campaigns import visibility
from campaigns.markdown import plain_words
from campaigns.models import Gone, Place, Seat, Table, Threat
from campaigns.world.cast.listing import Cast
from campaigns.world.presenters.rows import RevealSwitch, prep_url
from campaigns.world.queries import visible_prep

DESCRIPTION_START = 160
# A shorter list is taken in at a glance.
FEWEST_FOR_TOOLS = 4
USUAL_FIGURES = Threat().figures


@dataclass(frozen=True)
class NpcRow:
    """All that a player is given."""

    id: str
    table_id: str
    name: str
    initial: str
    picture_id: str
    description: str
    place: str
    page_url: str
    in_scene: bool
    # "Dead", "Gone" or nothing.
    gone: str
    ally: str
    # Counted among those listed, and no others: its place in the order set by hand, and in the order they were made.
    turn: int
    age: int

    @property
    def state(self) -> str:
        """What the page's script filters and sorts by."""
        if self.gone:
            return "gone"
        return "scene" if self.in_scene else "around"


@dataclass(frozen=True)
class McNpcRow(NpcRow):
    # Their kind, their impulse and where they are.
    summary: str
    notes: str
    is_dead: bool
    harm: int
    # Empty while they are what every new NPC starts with, and so say nothing.
    fighting_numbers: str
    injuries: str
    offers_death: bool
    reveal: RevealSwitch
    dialog_url: str
    harm_url: str


@dataclass(frozen=True)
class SceneBar:
    table_id: str
    names: list[str]


class SharedCast:
    """The rows of the revealed NPCs, with their public fields alone. It reads the table once for any number of them."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @cached_property
    def cast(self) -> Cast:
        return Cast.for_everyone(visibility.without_secrets(self.table.threats.all()))

    @cached_property
    def place_titles(self) -> dict[str, str]:
        return {place.id: place.title for place in visibility.revealed(self.table, Place.sort)}

    @cached_property
    def _turns(self) -> dict[str, int]:
        return {threat.id: turn for turn, threat in enumerate(self.cast.in_order)}

    @cached_property
    def _ages(self) -> dict[str, int]:
        newest_first = sorted(self.cast.in_order, key=lambda threat: -threat.position)
        return {threat.id: age for age, threat in enumerate(newest_first)}

    @property
    def needs_tools(self) -> bool:
        return len(self.cast.in_order) >= FEWEST_FOR_TOOLS

    def row(self, threat_id: str) -> NpcRow:
        threat = self.cast.by_id[threat_id]
        return NpcRow(
            id=threat.id,
            table_id=threat.table_id,
            name=self.cast.name_of(threat),
            initial=_initial(threat.name),
            picture_id=threat.picture,
            description=_start_of(threat.description),
            place=self.place_titles.get(threat.place_id or "", ""),
            page_url=threat.get_absolute_url(),
            in_scene=threat.in_scene,
            gone=threat.gone_label,
            ally=threat.ally_label,
            turn=self._turns[threat.id],
            age=self._ages[threat.id],
        )


class McCast(SharedCast):
    """The rows of every NPC, with what only the MC knows."""

    def __init__(self, table: Table, mc: Seat) -> None:
        super().__init__(table)
        self.mc = mc

    @cached_property
    def cast(self) -> Cast:
        # Read through the table, so that they all share it and its rules.
        return Cast.for_the_mc(visibility.visible_to(self.mc, self.table.threats.all()))

    @cached_property
    def place_titles(self) -> dict[str, str]:
        return {place.id: place.title for place in visible_prep(self.mc, self.table, Place)}

    @cached_property
    def _harm_url(self) -> str:
        return reverse("ask-deal-harm", args=[self.table.id])

    def row(self, threat_id: str) -> McNpcRow:
        threat = self.cast.by_id[threat_id]
        row = super().row(threat_id)
        return McNpcRow(
            **vars(row),
            summary=" · ".join(filter(None, [threat.type_label, threat.impulse, row.place])),
            notes=_start_of(threat.notes),
            is_dead=threat.gone == Gone.DEAD,
            harm=threat.harm,
            fighting_numbers=_fighting_numbers(threat),
            injuries=threat.hurt,
            offers_death=threat.may_die_of(threat.harm),
            reveal=RevealSwitch(title=row.name, is_on=threat.revealed, url=prep_url("reveal", threat)),
            dialog_url=prep_url("prep", threat),
            harm_url=f"{self._harm_url}?target={threat.id}",
        )

    def scene_bar(self) -> SceneBar:
        present = [threat for threat in self.cast.in_order if threat.in_scene]
        return SceneBar(self.table.id, [self.cast.name_of(threat) for threat in present])


def _fighting_numbers(threat: Threat) -> str:
    is_ordinary = threat.figures == USUAL_FIGURES and not threat.hurt
    return "" if threat.gone or is_ordinary else threat.figures


def _initial(name: str) -> str:
    return next((letter for letter in name if letter.isalnum()), "?").upper()


def _start_of(text: str) -> str:
    line = " ".join(plain_words(text)[: DESCRIPTION_START * 2].split())
    return line if len(line) <= DESCRIPTION_START else Truncator(line).chars(DESCRIPTION_START)
