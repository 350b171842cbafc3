from __future__ import annotations

from django.db import models
from django.utils.functional import cached_property

from campaigns.events.diffs import Values
from campaigns.models import Event, Row, Table
from campaigns.models.base import LINE_LENGTH
from campaigns.models.json_types import Json
from moves.rules.dice import Band
from moves.rules.driving import NamedVehicles, Vehicle
from moves.rules.harm import Blow
from moves.rules.modifiers import Modifier, active_modifiers
from moves.rules.schema import Move, Option, Result, standing
from moves.rules.schema.base import StoredContent
from moves.rules.schema.effects import TAKES_THE_HARM
from moves.rules.weapons import Weapon
from sheets.characters.models import Character
from sheets.effects.records import Applied
from sheets.rolls.events import MoveMade
from sheets.rolls.stored import Awaited, ExchangeState, StoredModifier, StoredVehicles, StoredWeapon


class Roll(Row):
    """A move's card in the log, rolled or not. It has the same id as the event that made it."""

    outlives_undo = True

    table = models.ForeignKey(Table, models.CASCADE, related_name="rolls", db_index=False)
    event = models.OneToOneField(Event, models.CASCADE, related_name="roll")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="rolls")
    target = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="targeted_by")
    target_name = models.TextField(blank=True)
    # The id of the NPC, gang, vehicle or Lost Sword that it is aimed at. If that is a player's, `target` is its owner.
    aimed_at = models.CharField(max_length=12, blank=True)
    # The card that this one stepped in on, and how.
    parent = models.ForeignKey("self", models.SET_NULL, null=True, related_name="steps")
    how = models.CharField(max_length=LINE_LENGTH, blank=True)
    # The id of the trapping that it was made for, and for a move with a limit, the number of the session it counts in.
    trapping = models.CharField(max_length=12, blank=True)
    session = models.IntegerField(null=True)
    # What the character does, in their player's words. It is inline Markdown, and may have @names.
    line = models.TextField(blank=True, default="")

    # The move as it read at the time, so that rewording it never rewrites the past.
    wording: Json[StoredContent] = models.JSONField()
    stat = models.CharField(max_length=10, blank=True)
    declared = models.BooleanField(default=False)
    dice: Json[list[int]] = models.JSONField(default=list)
    real_dice = models.BooleanField(default=False)
    modifiers: Json[list[StoredModifier]] = models.JSONField(default=list)
    # The forwards that it used up, for giving back if they are switched off.
    spent: Json[dict[str, Values]] = models.JSONField(default=dict)
    advanced = models.BooleanField(default=False)
    wielded: Json[StoredWeapon | None] = models.JSONField(null=True)
    vehicles: Json[StoredVehicles | None] = models.JSONField(null=True)
    harm_dealt = models.BooleanField(default=False)
    harm_returned = models.BooleanField(default=False)
    exchange: Json[ExchangeState] = models.JSONField(default=dict)
    # Its target has waved away the call to take its harm.
    # Only on cards from earlier releases. A seat now sets the harm aside for itself.
    harm_put_off = models.BooleanField(default=False)

    # Empty for a move with no roll. With no dice, it was set by the story.
    band = models.CharField(max_length=10, blank=True)
    granted = models.BooleanField(default=False)
    allowed: Json[list[int]] = models.JSONField(default=list)
    awaiting: Json[list[Awaited]] = models.JSONField(default=list)
    # What the result did, effect by effect.
    applied: Json[list[Applied]] = models.JSONField(default=list)
    earned: Json[list[str]] = models.JSONField(default=list)
    warnings: Json[list[str]] = models.JSONField(default=list)
    # Picks follow from the latest amendment, so that undoing it undoes them.
    amended_by = models.CharField(max_length=12, blank=True)

    class Meta(Row.Meta):
        indexes = [models.Index(fields=["table", "position"]), models.Index(fields=["aimed_at"])]

    @cached_property
    def move(self) -> Move:
        return Move.from_stored(self.wording)

    @property
    def trapping_id(self) -> str:
        """Format 1 kept it on the event."""
        if self.trapping or self._state.adding:
            return self.trapping
        payload = self.event.payload
        return payload.trapping_id if isinstance(payload, MoveMade) else ""

    @property
    def is_bare(self) -> bool:
        """A roll of a stat alone, which can still become one of that stat's moves."""
        return self.move.kind == "stat" and bool(self.dice)

    @property
    def all_modifiers(self) -> list[Modifier]:
        return [Modifier(**modifier) for modifier in self.modifiers]

    @property
    def counted(self) -> list[Modifier]:
        return list(active_modifiers(self.all_modifiers))

    @property
    def on_the_dice(self) -> int:
        return int(sum(self.dice))

    @property
    def total(self) -> int:
        return self.on_the_dice + sum(modifier.amount for modifier in self.counted)

    @property
    def outcome(self) -> Band | None:
        return Band(self.band) if self.band else None

    @property
    def result(self) -> Result:
        return Result(text="") if self.declared else self.move.result(self.outcome)

    @property
    def verdict(self) -> str:
        if self.outcome is None:
            return "Declared" if self.declared else ""
        if self.move.high_is_bad:
            return {Band.MISS: "Lucky", Band.PARTIAL: "Bad"}.get(self.outcome, "Worse")
        return self.outcome.label

    @property
    def tone(self) -> str:
        """The band whose colour the card takes."""
        if self.move.high_is_bad:
            return {"miss": "full", "full": "miss"}.get(self.band, self.band)
        return self.band

    @property
    def weapon(self) -> Weapon | None:
        return Weapon(**self.wielded) if self.wielded else None

    @property
    def named_vehicles(self) -> NamedVehicles | None:
        """As they were when they were named."""
        if self.vehicles is None:
            return None
        own, other = self.vehicles["own"], self.vehicles["other"]
        return NamedVehicles(Vehicle(**own), Vehicle(**other) if other else None, self.vehicles["terrain"])

    def _picked(self, kind: type[standing.Armor | standing.HarmDealt]) -> int:
        options = [pick.option for pick in self.picks.all() if not pick.outdated]
        return sum(effect.amount for option in options for effect in option.standing if isinstance(effect, kind))

    @property
    def harm_spared(self) -> int:
        return self._picked(standing.Armor)

    @property
    def changes_harm_taken(self) -> bool:
        """Whether its picks or its weapon bear on the harm that its roller takes."""
        return bool(self.harm_spared or (self.weapon and self.weapon.size and self.weapon.armor is None))

    @property
    def deals_harm(self) -> bool:
        return self.weapon is not None and not self.declared and not self.holds_its_fire

    @property
    def holds_its_fire(self) -> bool:
        """Whether its result and picks leave it with no harm to deal."""
        if self.move.deals_on == "pick":
            return TAKES_THE_HARM not in self.marks
        return self.move.deals_on == "hit" and self.band == Band.MISS and not self.granted

    @property
    def marks(self) -> set[str]:
        """Those of the options that are picked."""
        return {pick.option.mark for pick in self.picks.all() if not pick.outdated}

    @property
    def round(self) -> int:
        return self.exchange.get("round", 1)

    @property
    def has_next_round(self) -> bool:
        return self.exchange.get("has_next_round", False)

    @property
    def trades_harm(self) -> bool:
        return self.move.fight == "exchange" and not self.declared

    @property
    def blow(self) -> Blow | None:
        """What a fight's card deals, before the target's size and armor."""
        weapon = self.weapon
        if weapon is None:
            return None
        modifiers = self.counted
        extras = [(modifier.label, modifier.harm) for modifier in modifiers if modifier.harm]
        if picked := self._picked(standing.HarmDealt):
            extras.append(("picked", picked))
        ap = "ap" in weapon.tags or any(modifier.ap for modifier in modifiers)
        return weapon.blow(ap=ap, extras=tuple(extras))


class Pick(Row):
    """An option picked on a card, a question asked, or a point of hold spent."""

    roll = models.ForeignKey(Roll, models.CASCADE, related_name="picks")
    choice = models.IntegerField()
    place = models.IntegerField(null=True)
    chosen: Json[StoredContent] = models.JSONField()
    # The option's text, with any blank filled in.
    text = models.TextField()
    answer = models.TextField(blank=True)
    is_question = models.BooleanField(default=False)
    from_hold = models.BooleanField(default=False)
    applied: Json[list[Applied]] = models.JSONField(default=list)
    # Made under an earlier result, but already used.
    outdated = models.BooleanField(default=False)
    # Ticked by the app, since the result left nothing to choose.
    foregone = models.BooleanField(default=False)

    def part_of(self) -> list[str]:
        return [self.id, self.roll_id]

    @property
    def option(self) -> Option:
        return Option.model_validate(self.chosen)
