"""An NPC as one row: on the MC's dashboard, and as everyone sees it."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.text import Truncator

from campaigns import visibility
from campaigns.addresses import url
from campaigns.markdown import plain_words
from campaigns.models import Gone, Place, Table, Threat
from campaigns.world.cast.index import CastIndex, read_listed
from campaigns.world.cast.listing import titles_of
from campaigns.world.excerpts import start_of_description, start_of_notes, with_excerpts
from campaigns.world.presenters.rows import RevealSwitch, prep_url

DESCRIPTION_START = 160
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
    # Shown in place of a description.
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


def present_shared_rows(table: Table, cast: CastIndex, ids: Collection[str]) -> dict[str, NpcRow]:
    """By id, for those that are revealed, with their public fields alone."""
    threats = list(with_excerpts(visibility.without_secrets(table.threats.filter(id__in=ids))))
    places = titles_of(visibility.without_secrets(_places_of(threats)))
    return {threat.id: _row(threat, cast, places) for threat in threats}


def present_mc_rows(table: Table, cast: CastIndex, ids: Collection[str]) -> dict[str, McNpcRow]:
    """By id, with what only the MC knows."""
    # Read through the table, so that they all share it and its rules.
    threats = list(with_excerpts(table.threats.filter(id__in=ids)))
    places = titles_of(_places_of(threats))
    return {threat.id: _mc_row(threat, _row(threat, cast, places)) for threat in threats}


def present_mc_row(threat: Threat) -> McNpcRow:
    cast = CastIndex.for_the_mc(read_listed(threat.table_id))
    return present_mc_rows(threat.table, cast, [threat.id])[threat.id]


def present_scene_bar(table: Table, cast: CastIndex) -> SceneBar:
    present = set(table.threats.filter(in_scene=True).order_by().values_list("id", flat=True))
    return SceneBar(table.id, [cast.name_of(npc) for npc in cast.in_order if npc.id in present])


def _places_of(threats: list[Threat]) -> QuerySet[Place]:
    return Place.objects.filter(id__in={threat.place_id for threat in threats if threat.place_id})


def _row(threat: Threat, cast: CastIndex, place_titles: dict[str, str]) -> NpcRow:
    return NpcRow(
        id=threat.id,
        table_id=threat.table_id,
        name=cast.name_of(threat),
        initial=_initial(threat.name),
        picture_id=threat.picture,
        description=_start_of(start_of_description(threat)),
        place=place_titles.get(threat.place_id or "", ""),
        page_url=threat.get_absolute_url(),
        in_scene=threat.in_scene,
        gone=threat.gone_label,
        ally=threat.ally_label,
    )


def _mc_row(threat: Threat, row: NpcRow) -> McNpcRow:
    return McNpcRow(
        **vars(row),
        summary=" · ".join(filter(None, [threat.type_label, threat.impulse, row.place])),
        notes="" if row.description else _start_of(start_of_notes(threat)),
        is_dead=threat.gone == Gone.DEAD,
        harm=threat.harm,
        fighting_numbers=_fighting_numbers(threat),
        injuries=threat.hurt,
        offers_death=threat.may_die_of(threat.harm),
        reveal=RevealSwitch(title=row.name, is_on=threat.revealed, url=prep_url("reveal", threat)),
        dialog_url=prep_url("prep", threat),
        harm_url=f"{url('ask-deal-harm', threat.table_id)}?target={threat.id}",
    )


def _fighting_numbers(threat: Threat) -> str:
    is_ordinary = threat.figures == USUAL_FIGURES and not threat.hurt
    return "" if threat.gone or is_ordinary else threat.figures


def _initial(name: str) -> str:
    return next((letter for letter in name if letter.isalnum()), "?").upper()


def _start_of(text: str) -> str:
    line = " ".join(plain_words(text)[: DESCRIPTION_START * 2].split())
    return line if len(line) <= DESCRIPTION_START else Truncator(line).chars(DESCRIPTION_START)
