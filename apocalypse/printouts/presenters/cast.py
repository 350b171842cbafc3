"""The people and places of the world on paper: as the whole table knows them, or with the MC's secrets."""

from collections import defaultdict
from dataclasses import dataclass, replace

from django.urls import reverse
from django.utils.functional import cached_property

from campaigns import visibility
from campaigns.models import Place, Seat, Table, Threat, Zone
from campaigns.visibility.common import is_mc
from campaigns.world.cast.listing import Cast
from sheets.ties.queries import Network
from sheets.ties.wording import tie_in_words


@dataclass(frozen=True)
class Passage:
    label: str
    text: str


@dataclass(frozen=True)
class PrintedEntry:
    name: str
    picture_id: str
    # Such as "At The east pump".
    facts: list[str]
    description: str
    passages: list[Passage]


@dataclass(frozen=True)
class PrintedCast:
    table_id: str
    title: str
    heading: str
    back_label: str
    back_url: str
    # By their headings. None is empty.
    sections: dict[str, list[PrintedEntry]]


def present_known_cast(table: Table) -> PrintedCast:
    """The same whoever prints it, so the MC can hand it round."""
    return PrintedCast(
        table_id=table.id,
        title=f"The people and places of {table.name}",
        heading="People and places",
        back_label="World",
        back_url=reverse("world", args=[table.id]),
        sections=_World(None, table).sections(),
    )


def present_mcs_cast(mc: Seat) -> PrintedCast:
    return PrintedCast(
        table_id=mc.table_id,
        title=f"The MC’s people and places of {mc.table.name}",
        heading="People and places, for the MC alone",
        back_label="Dashboard",
        back_url=mc.table.get_absolute_url(),
        sections=_World(mc, mc.table).sections(),
    )


class _World:
    """What one viewer knows. With no viewer, that is what everyone does."""

    def __init__(self, viewer: Seat | None, table: Table) -> None:
        self.viewer = viewer
        self.table = table
        threats = table.threats.all()
        self.cast = Cast.for_the_mc(threats) if is_mc(viewer) else Cast.for_everyone(threats)
        self.places = {place.id: place for place in table.places.all() if self._knows_of(place)}
        self.zones = {zone.id: zone for zone in table.zones.all() if self._knows_of(zone)}

    def _knows_of(self, row: Place | Zone) -> bool:
        return visibility.sees(self.viewer, row) or not visibility.is_secret(row)

    @cached_property
    def _front_titles(self) -> dict[str, str]:
        return {front.id: front.title for front in visibility.visible_to(self.viewer, self.table.fronts.all())}

    @cached_property
    def _ties_by_end(self) -> dict[str, list[str]]:
        network = Network(self.viewer, self.table, self.table.characters.prefetch_related("trappings"))
        ties = defaultdict(list)
        for seen in network.ties:
            if seen.tie.settled:
                continue
            words = tie_in_words(seen, self.table.rules)
            if not seen.is_known:
                words += " (secret)"
            ties[seen.source.id].append(words)
            ties[seen.target.id].append(words)
        return ties

    def sections(self) -> dict[str, list[PrintedEntry]]:
        """In the order of the alphabet, since paper can't be searched."""
        people = sorted(self.cast.in_order, key=lambda npc: self.cast.name_of(npc).casefold())
        places = sorted(self.places.values(), key=lambda place: place.title.casefold())
        sections = {
            "People and dangers": [self._npc(npc) for npc in people if not npc.gone],
            "Places": [self._place(place) for place in places],
            "Dead or gone": [self._npc(npc) for npc in people if npc.gone],
        }
        return {heading: entries for heading, entries in sections.items() if entries}

    def _npc(self, npc: Threat) -> PrintedEntry:
        place = self.places.get(npc.place_id or "")
        facts = [npc.gone_label, f"At {place.title}" if place else ""]
        secrets = {}
        if visibility.sees(self.viewer, npc):
            facts += [npc.type_label, npc.figures, npc.hurt]
            secrets = {
                "Front": self._front_titles.get(npc.front_id or "", ""),
                "Impulse": npc.impulse,
                "Moves": npc.moves,
                "Stakes": npc.stakes,
                "Cast": npc.members,
            }
        else:
            facts.append(npc.ally_label)
        return replace(self._entry(npc, facts, secrets), name=self.cast.name_of(npc))

    def _place(self, place: Place) -> PrintedEntry:
        zone = self.zones.get(place.zone_id or "")
        return self._entry(place, facts=[f"In {zone.title}" if zone else ""], secrets={})

    def _entry(self, row: Threat | Place, facts: list[str], secrets: dict[str, str]) -> PrintedEntry:
        texts = {"Ties": "\n".join(self._ties_by_end[row.id]), "Shared notes": row.shared_notes} | secrets
        if visibility.sees(self.viewer, row):
            texts["Private notes"] = row.notes
        if visibility.is_secret(row):
            facts = ["Secret", *facts]
        return PrintedEntry(
            name=row.title,
            picture_id=row.picture,
            facts=[fact for fact in facts if fact],
            description=row.description,
            passages=[Passage(label, text.strip()) for label, text in texts.items() if text.strip()],
        )
