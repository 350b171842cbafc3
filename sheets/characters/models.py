from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from django.db import models
from django.utils.text import capfirst

from campaigns import addresses
from campaigns.models import Row, Seat, Table, Threat
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH
from campaigns.models.json_types import Json, KeySet
from moves.rules import harm as harm_rules
from moves.rules.schema import Playbook
from moves.rules.sheet import Sheet
from moves.rules.words import with_the

if TYPE_CHECKING:
    from sheets.lost_swords.models import LostSword


class Fate(models.TextChoices):
    IN_PLAY = "", "In play"
    DEAD = "dead", "Dead"
    RETIRED = "retired", "Retired"
    ASIDE = "aside", "Set aside while their player is the MC"
    NPC = "npc", "Retired, and run by the MC"


class Wound(TypedDict, total=False):
    """The harm that a character had before their latest wound, and how much it dealt."""

    was: int
    suffered: int


class TypedIn(TypedDict, total=False):
    """The totals given for a sheet from a game in progress. They already count whatever is yet to be listed."""

    is_new: bool
    armor: int
    psi: int
    barter: int


class Character(Row):
    table = models.ForeignKey(Table, models.CASCADE, related_name="characters")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="characters")
    playbook_key = models.CharField(max_length=80, blank=True)
    past_playbooks: Json[list[str]] = models.JSONField(default=list)
    # How far creation has got. Empty once it is done.
    step = models.CharField(max_length=20, blank=True)
    fate = models.CharField(max_length=20, choices=Fate, blank=True)
    # The event that began creation. Undoing it undoes every step too.
    creation_began = models.CharField(max_length=12, blank=True)
    # Made for nothing, beside a player’s main character.
    supporting_only = models.BooleanField(default=False)
    keeps_stats = models.BooleanField(default=False)
    # Playbooks that their players have agreed to share with this character.
    has_leave: Json[KeySet] = models.JSONField(default=dict)
    npc = models.ForeignKey(Threat, models.SET_NULL, null=True, related_name="+")
    shared = models.BooleanField(default=False)

    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    pronouns = models.CharField(max_length=NAME_LENGTH, blank=True)
    look = models.CharField(max_length=LINE_LENGTH, blank=True)
    outlook = models.CharField(max_length=LINE_LENGTH, blank=True)
    scavenge = models.CharField(max_length=LINE_LENGTH, blank=True)
    epilogue = models.TextField(blank=True)
    goals = models.TextField(blank=True)
    picture = models.CharField(max_length=12, blank=True)
    notes = models.TextField(blank=True)
    # By seat, so that they don't pass on with the character.
    private_notes: Json[dict[str, str]] = models.JSONField(default=dict)

    stats: Json[dict[str, int]] = models.JSONField(default=dict)
    # The part of the stats that came from the playbook, so that creation can swap one line for another.
    stat_line: Json[dict[str, int]] = models.JSONField(default=dict)
    marks: Json[dict[str, int]] = models.JSONField(default=dict)
    highlights: Json[list[str]] = models.JSONField(default=list)
    # Highlights that earn nothing until the session ends.
    lost_highlights: Json[KeySet] = models.JSONField(default=dict)
    # Before moves, gear and trappings add to them. `sheet.ratings` has the totals.
    armor = models.IntegerField(default=0)
    psi = models.IntegerField(default=0)
    barter = models.IntegerField(default=0)
    # Armor that a typed-in sheet wears without saying what it is. Like any worn armor, it doesn't add to the rest.
    unlisted_armor = models.IntegerField(default=0)
    # Emptied when a session starts or ends. See sheets/written/listing.py.
    typed_in: Json[TypedIn] = models.JSONField(default=dict)

    moves: Json[KeySet] = models.JSONField(default=dict)
    advanced: Json[KeySet] = models.JSONField(default=dict)
    # Shown above the basic moves, in the order pinned. A pin outlasts its move, as a cockpit's moves come and go.
    pinned_moves: Json[KeySet] = models.JSONField(default=dict)
    wielding = models.CharField(max_length=20, blank=True)

    # By the other's id. Someone who isn't at this table has an id of their own, and a name in `outsiders`.
    hx: Json[dict[str, int]] = models.JSONField(default=dict)
    hx_notes: Json[dict[str, str]] = models.JSONField(default=dict)
    # The text of the part that each has in this playbook's history. The note starts as that, but can be rewritten.
    hx_parts: Json[dict[str, str]] = models.JSONField(default=dict)
    outsiders: Json[dict[str, str]] = models.JSONField(default=dict)
    # By the id of each character that an outsider was linked to: the outsider's name, for if that character is deleted.
    linked_names: Json[dict[str, str]] = models.JSONField(default=dict)
    # Each outsider's id, a hyphen, and the id of a character that they were said not to be.
    ruled_out: Json[KeySet] = models.JSONField(default=dict)
    # Which of this playbook’s Hx questions each other character has volunteered for.
    volunteers: Json[dict[str, int]] = models.JSONField(default=dict)

    harm = models.IntegerField(default=0)
    stabilized = models.BooleanField(default=False)
    # For the harm move and for taking a debility in its place.
    wound: Json[Wound] = models.JSONField(default=dict)
    debilities: Json[KeySet] = models.JSONField(default=dict)
    # The choices at 12:00 that have been used, by their marks.
    midnight_boxes: Json[KeySet] = models.JSONField(default=dict)

    xp = models.IntegerField(default=0)
    improvements_owed = models.IntegerField(default=0)
    # Boxes ticked, as "angel-3".
    improvements: Json[KeySet] = models.JSONField(default=dict)

    def get_absolute_url(self) -> str:
        return addresses.url("sheet", self.table_id, self.id)

    @property
    def title(self) -> str:
        return self.name.strip() or (capfirst(with_the(self.playbook.name)) if self.playbook else "Nameless")

    @property
    def playbook(self) -> Playbook | None:
        return self.table.rules.playbooks.get(self.playbook_key)

    @property
    def sheet(self) -> Sheet:
        """Never cached, so it shows every write. Each use makes queries, unless `prefetch_sheets` has made them."""
        lost_sword = self.lost_sword
        return Sheet(
            self.table.rules,
            self.stats,
            self.playbook,
            self.moves,
            {item.id: item.gear for item in self.items.all() if not item.stowed},
            tuple(trapping.built for trapping in self.trappings.all()),
            {"armor": self.armor, "psi": self.psi, "barter": self.barter, "unlisted_armor": self.unlisted_armor},
            self.table.move_kinds,
            lost_sword.cockpit if lost_sword else None,
        )

    @property
    def lost_sword(self) -> LostSword | None:
        """The Lost Sword that they are sitting in."""
        lost_swords = self.lost_swords.all() if self.table.rules.lost_swords else []
        return next((each for each in lost_swords if each.in_cockpit), None)

    @property
    def earning_highlights(self) -> list[str]:
        return [stat for stat in self.highlights if stat not in self.lost_highlights]

    def hx_with(self, other_id: str) -> int:
        if other_id in self.hx:
            return int(self.hx[other_id])
        return self.playbook.hx if self.playbook and not self.playbook.hx_tracked else 0

    def can_know(self, other: Character) -> bool:
        """One player's characters have no Hx with each other."""
        return other.id != self.id and (self.seat_id is None or other.seat_id != self.seat_id)

    @property
    def improvement_cost(self) -> int:
        return (self.playbook and self.playbook.improvement_cost) or self.table.rules.improvement_cost

    @property
    def improvements_to_the_line(self) -> int:
        return max(self.table.rules.line - len(self.improvements), 0)

    @property
    def xp_to_go(self) -> int:
        return self.improvement_cost - self.xp

    @property
    def prognosis(self) -> str:
        if self.fate == Fate.DEAD:
            return "Dead"
        return harm_rules.prognosis(self.table.rules, self.harm, stabilized=self.stabilized)

    @property
    def in_danger(self) -> bool:
        return harm_rules.worsens(self.table.rules, self.harm)

    @property
    def may_take_debility(self) -> bool:
        left = len(self.table.rules.debilities) > len(self.debilities)
        return left and bool(self.wound.get("suffered")) and self.harm > harm_rules.NINE


class SheetRow(Row):
    """A row that belongs to one character's sheet."""

    character_id: str

    class Meta(Row.Meta):
        abstract = True

    def part_of(self) -> list[str]:
        return [self.id, self.character_id]
