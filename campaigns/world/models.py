"""What the MC prepares. Each piece is secret until it is revealed, and then shows only its public fields."""

from __future__ import annotations

from typing import ClassVar

from django.db import models

from campaigns.addresses import url
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH, Row
from campaigns.models.json_types import Json
from campaigns.seats.models import Seat
from campaigns.tables.models import Table
from moves import rulebook
from moves.rules.harm import HOURS, SIZES
from moves.rules.schema.vehicles import DamageRow
from moves.rules.sword_harm import CONDITIONS, DESTROYED
from moves.rules.words import listed


class Prep(Row):
    TEXTS: ClassVar[tuple[str, ...]] = ("name", "description", "notes")
    NUMBERS: ClassVar[dict[str, int]] = {}
    noun: ClassVar[str]
    # What addresses call it.
    sort: ClassVar[str]

    table = models.ForeignKey(Table, models.CASCADE, related_name="%(class)ss")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    description = models.TextField(blank=True)
    picture = models.CharField(max_length=12, blank=True)
    notes = models.TextField(blank=True)
    revealed = models.BooleanField(default=False)

    class Meta(Row.Meta):
        abstract = True

    @property
    def title(self) -> str:
        return self.title_for(self.name)

    @classmethod
    def title_for(cls, name: str) -> str:
        return name.strip() or f"Unnamed {cls.noun}"


class PersonOrPlace(Prep):
    """Prep with a page of its own, which a player can add too."""

    # Everyone can write these while it is revealed.
    shared_notes = models.TextField(blank=True)
    # A seat that may change what the table sees of it, as the MC may.
    added_by = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")

    class Meta(Prep.Meta):
        abstract = True

    def get_absolute_url(self) -> str:
        return url("world-page", self.table_id, self.sort, self.id)


class Front(Prep):
    noun = "front"
    sort = "front"
    TEXTS = (*Prep.TEXTS, "scarcity", "stakes", "dark_future")

    scarcity = models.CharField(max_length=NAME_LENGTH, blank=True)
    stakes = models.TextField(blank=True)
    dark_future = models.TextField(blank=True)


class Nature(models.IntegerChoices):
    PEOPLE = 0, "A person or a gang"
    VEHICLE = 1, "A vehicle"
    STRUCTURE = 2, "A structure"


class Gone(models.TextChoices):
    """Why an NPC is out of the story. For one who is still in it, `Threat.gone` is empty."""

    DEAD = "dead", "Dead"
    AWAY = "away", "Gone"


class Threat(PersonOrPlace):
    """Any NPC, gang, vehicle, place or trouble that the MC runs."""

    noun = "NPC"
    sort = "threat"
    TEXTS = (*Prep.TEXTS, "type", "kind", "impulse", "moves", "stakes", "members")
    NUMBERS = {
        "harm": 20,
        "armor": 20,
        "deals": 20,
        "size": len(SIZES) - 1,
        "nature": len(Nature) - 1,
        "massive": 9,
        "speed": 9,
        "handling": 9,
        "environ": 20,
    }

    front = models.ForeignKey(Front, models.SET_NULL, null=True, related_name="threats")
    place = models.ForeignKey("Place", models.SET_NULL, null=True, related_name="threats")
    # Names, not keys, so that the MC's own are as good as the edition's.
    type = models.CharField(max_length=NAME_LENGTH, blank=True)
    kind = models.CharField(max_length=NAME_LENGTH, blank=True)
    impulse = models.CharField(max_length=LINE_LENGTH, blank=True)
    moves = models.TextField(blank=True)
    nature = models.IntegerField(choices=Nature, default=Nature.PEOPLE.value)
    # All that it has taken. Where blows don't add up, as on a vehicle or a building in some editions, its worst.
    harm = models.IntegerField(default=0)
    environ = models.IntegerField(default=0)
    massive = models.IntegerField(default=2)
    speed = models.IntegerField(default=0)
    handling = models.IntegerField(default=0)
    armor = models.IntegerField(default=0)
    deals = models.IntegerField(default=2)
    size = models.IntegerField(default=0)
    # It holds a Lost Sword, still sealed.
    capsule = models.BooleanField(default=False)
    # Never both.
    in_scene = models.BooleanField(default=False)
    gone = models.CharField(max_length=4, choices=Gone, blank=True)
    # Where it was moved to in the MC's list, and in the one that everyone shares. Until then, `position` stands in.
    rank = models.BigIntegerField(null=True)
    shared_rank = models.BigIntegerField(null=True)
    # Where it is on the threat map, and where it is heading, if anywhere. Each is a key of `SECTORS`, or empty.
    sector = models.CharField(max_length=20, blank=True)
    heading = models.CharField(max_length=20, blank=True)
    # Open questions that play will answer, one to a line.
    stakes = models.TextField(blank=True)
    # Who belongs to it: its cast.
    members = models.TextField(blank=True)
    # The kind of ally that the table knows them as. Their type is the truth, and may since have changed in secret.
    ally_kind = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The type, kind and impulse that becoming an ally replaced.
    before_ally: Json[dict[str, str]] = models.JSONField(default=dict)

    @property
    def is_ally(self) -> bool:
        # House rules leave threat types alone, and cost more to read.
        ally_type = rulebook.edition(self.table.edition).ally_type if self.type else None
        return ally_type is not None and self.type == ally_type.name

    @property
    def ally_label(self) -> str:
        """For anyone who knows of them."""
        return f"Ally: {self.ally_kind.lower()}" if self.ally_kind else ""

    @property
    def type_label(self) -> str:
        """For the MC alone."""
        if self.is_ally:
            return f"{self.type}: {self.kind.lower()}" if self.kind else self.type
        return " · ".join(filter(None, [self.kind or self.type, "Taken for an ally" if self.ally_kind else ""]))

    @property
    def gone_label(self) -> str:
        """Empty while it is still in the story."""
        return Gone(self.gone).label if self.gone else ""

    def may_die_of(self, harm: int) -> bool:
        """Whether to offer to mark them dead. Only the MC says that they are."""
        if self.gone or self.nature != Nature.PEOPLE:
            return False
        guide = self.table.rules.mc
        return harm >= (guide.gang_may_die_at if self.size else guide.npc_may_die_at)

    @property
    def size_name(self) -> str:
        return SIZES[self.size]

    @property
    def fighting_size(self) -> int:
        return self.size if self.nature == Nature.PEOPLE else 0

    @property
    def figures(self) -> str:
        """Its numbers in a fight."""
        figures = [f"{self.deals}-harm"] if self.deals or self.nature == Nature.PEOPLE else []
        figures.append(f"{self.armor}-armor")
        if self.nature == Nature.VEHICLE:
            on_the_road = [f"speed {self.speed}", f"handling {self.handling}"] if self.table.rules.vehicles else []
            figures = ["vehicle", *on_the_road, f"Massive {self.massive}", *figures]
        elif self.nature == Nature.STRUCTURE:
            figures = ["structure", *figures]
        elif self.size:
            figures = [self.size_name, *figures]
        return ", ".join(figures)

    @property
    def hurt(self) -> str:
        """What has been done to it, if anything has."""
        if self.damage_row:
            return f"took {self.harm}: {self.toll.lower()}"
        if self.nature == Nature.STRUCTURE:
            taken = [f"{amount}-{kind}" for kind, amount in (("harm", self.harm), ("environ", self.environ)) if amount]
            return f"took {listed(taken)}" if taken else ""
        if not self.harm:
            return ""
        return self.toll.lower() if self.nature == Nature.VEHICLE else f"took {self.harm}: {self.toll.lower()}"

    @property
    def damage_row(self) -> DamageRow | None:
        """For a harmed vehicle or building, in an edition with tables for them."""
        rules = self.table.rules.vehicles
        if rules is None or self.nature == Nature.PEOPLE:
            return None
        return rules.damage_row("vehicle" if self.nature == Nature.VEHICLE else "structure", self.harm)

    @property
    def toll(self) -> str:
        if row := self.damage_row:
            return row.condition
        if self.nature == Nature.VEHICLE:
            return CONDITIONS[min(self.harm, DESTROYED)]
        if self.nature == Nature.STRUCTURE:
            return ""
        return self.table.rules.mc.toll(self.harm, gang=self.size > 0)

    @property
    def all_moves(self) -> list[str]:
        types = self.table.rules.threat_types.values()
        usual = next((each.moves for each in types if each.name.lower() == self.type.strip().lower()), ())
        return [*filter(None, map(str.strip, self.moves.splitlines())), *usual]


class Clock(Prep):
    noun = "countdown"
    sort = "clock"
    TEXTS = ("name", "notes", *(f"lines.{number}" for number in range(1, len(HOURS) + 1)))
    NUMBERS = {"filled": len(HOURS)}

    front = models.ForeignKey(Front, models.SET_NULL, null=True, related_name="clocks")
    # Where there are no fronts, a countdown belongs to a threat.
    threat = models.ForeignKey(Threat, models.SET_NULL, null=True, related_name="clocks")
    filled = models.IntegerField(default=0)
    # What happens at each segment, by its number.
    lines: Json[dict[str, str]] = models.JSONField(default=dict)
    # The name that moves know it by, in lower case. It stays when the MC renames it.
    known_as = models.TextField(blank=True)

    @property
    def segments(self) -> list[tuple[str, str]]:
        return [(hour, self.lines.get(str(number), "")) for number, hour in enumerate(HOURS, 1)]

    @property
    def coming(self) -> tuple[str, str] | None:
        return next((segment for segment in self.segments[self.filled :] if segment[1]), None)


class Zone(Prep):
    noun = "hard zone"
    sort = "zone"

    def get_absolute_url(self) -> str:
        return url("zone-map", self.table_id, self.id)


class Place(PersonOrPlace):
    noun = "place"
    sort = "place"

    zone = models.ForeignKey(Zone, models.CASCADE, null=True, related_name="places")


class Handout(Prep):
    noun = "handout"
    sort = "handout"


class Note(Row):
    """One seat's private notes, or with no seat, those that the table shares."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="notes")
    seat = models.OneToOneField(Seat, models.CASCADE, null=True, related_name="note")
    text = models.TextField(blank=True)
