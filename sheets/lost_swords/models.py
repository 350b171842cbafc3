from __future__ import annotations

from django.db import models
from django.urls import reverse
from django.utils.functional import cached_property

from campaigns.models import Row, Table
from campaigns.models.base import NAME_LENGTH
from campaigns.models.json_types import Json, KeySet
from moves.rules.lost_swords import LostSwordBuild
from moves.rules.schema.lost_swords import Condition, Configuration, LostSwordRules, Preset
from moves.rules.sheet import Cockpit
from sheets.characters.models import Character


class LostSword(Row):
    """A Lost Sword. One with no pilot is the MC's to run, and is secret until revealed."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="lost_swords")
    pilot = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="lost_swords")
    revealed = models.BooleanField(default=True)
    in_cockpit = models.BooleanField(default=False)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)

    building = models.BooleanField(default=True)
    # Whether it had woken before this spell of building.
    refitting = models.BooleanField(default=False)
    preset_key = models.CharField(max_length=80, blank=True)
    configuration = models.CharField(max_length=80, blank=True)
    # The keys of its systems, in the order that they were fitted.
    systems: Json[list[str]] = models.JSONField(default=list)
    # The event that opened its capsule. Undoing that undoes the building too.
    opened_by = models.CharField(max_length=12)

    salvos = models.IntegerField(default=0)
    # The keys of the systems that are disabled.
    disabled: Json[KeySet] = models.JSONField(default=dict)
    # Its worst unrepaired hit.
    damage = models.IntegerField(default=0)
    shut_down = models.BooleanField(default=False)
    # How the hard shutdown went: the id of its pilot's card, or else what the MC picks, by place.
    shutdown_card = models.CharField(max_length=12, blank=True)
    shutdown_picks: Json[KeySet] = models.JSONField(default=dict)

    def get_absolute_url(self) -> str:
        return reverse("lost-sword", args=[self.table_id, self.id])

    def part_of(self) -> list[str]:
        if self.pilot_id:
            return [self.id, self.pilot_id]
        return [self.id]

    @property
    def title(self) -> str:
        return self.name.strip() or "A Lost Sword"

    @property
    def occupant(self) -> Character | None:
        return self.pilot if self.in_cockpit else None

    @property
    def rules(self) -> LostSwordRules:
        """The edition's rules for Lost Swords."""
        rules = self.table.rules.lost_swords
        assert rules is not None
        return rules

    @property
    def build(self) -> LostSwordBuild:
        return LostSwordBuild(
            rules=self.rules,
            configuration=self.configuration,
            systems=tuple(self.systems),
            disabled=self.disabled,
            salvos=self.salvos,
            is_stopped=bool(self.why_stopped),
        )

    @property
    def preset(self) -> Preset | None:
        return self.rules.presets.get(self.preset_key)

    @property
    def chosen_configuration(self) -> Configuration | None:
        return self.rules.configurations.get(self.configuration)

    @property
    def condition(self) -> Condition:
        return self.rules.conditions[self.damage]

    @property
    def is_destroyed(self) -> bool:
        return self.condition.repair == "never"

    @property
    def why_stopped(self) -> str:
        """Why it can't fight, if it can't."""
        if self.condition.repair in ("garage", "never"):
            return self.condition.name.lower()
        return "shut down" if self.shut_down else ""

    @property
    def most_salvos(self) -> int:
        return sum(self.rules.systems[key].count for key in self.systems)

    @cached_property
    def cockpit(self) -> Cockpit:
        build = self.build
        return Cockpit(
            id=self.id,
            name=self.title,
            stats={"agile": build.agile, "menacing": build.menacing},
            armor=build.armor,
            standing=tuple(build.standing),
            brings=self.rules.moves,
            weapons=build.weapons,
            blocks_psi=build.blocks_psi,
            why_stopped=self.why_stopped,
        )
