"""Effects that harm or heal a person or a vehicle."""

from typing import TYPE_CHECKING, Literal

from moves.rules.schema.base import STRANGE_HARM, HarmType
from moves.rules.schema.kinds import EffectKind, Who
from moves.rules.words import signed

if TYPE_CHECKING:
    from moves.rules.schema.editions import Edition

WhichVehicle = Literal["own", "other"]
VEHICLES = {"own": "your vehicle", "other": "their vehicle"}


class Suffer(EffectKind):
    """Dealt to a target, it brings the usual Hx."""

    kind: Literal["suffer"]
    amount: int = 0
    ap: bool = False
    harm_type: HarmType = "harm"
    who: Who = "self"
    # It also lands on an NPC that the card is aimed at. Otherwise their harm is left to the MC.
    npcs_too: bool = False

    def in_words(self, rules: "Edition") -> str:
        words = "suffer " + STRANGE_HARM.get(self.harm_type, f"{self.amount} {self.harm_type}")
        if self.ap:
            words += " ap"
        return f"{words}, even if an NPC" if self.npcs_too else words


class HarmVehicle(EffectKind):
    """Harms one of the vehicles that the card names. With `terrain`, the amount is the one given on the card."""

    kind: Literal["vehicle_harm"]
    amount: int = 1
    ap: bool = False
    terrain: bool = False
    vehicle: WhichVehicle = "own"

    def in_words(self, rules: "Edition") -> str:
        harm = "the terrain’s harm" if self.terrain else f"{self.amount}-harm"
        return f"{VEHICLES[self.vehicle]} takes {harm}{' ap' if self.ap else ''}"


class VHarm(EffectKind):
    """One of the card's vehicles takes v-harm from the other, with `amount` added."""

    kind: Literal["v_harm"]
    amount: int = 0
    vehicle: WhichVehicle = "other"

    def in_words(self, rules: "Edition") -> str:
        return f"{VEHICLES[self.vehicle]} takes v-harm {signed(self.amount) if self.amount else ''}".strip()


class Heal(EffectKind):
    """Clears `amount` segments, or down `to` so many filled (2 is 6:00). Healing a target brings the usual Hx."""

    kind: Literal["heal"]
    amount: int = 0
    to: int | None = None
    stabilize: bool = False
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        return f"heal {self.amount} harm" if self.to is None else f"heal down to {self.to} harm"


class HealNpc(EffectKind):
    """Brings the harm of the NPC that the card is aimed at down `to` so much. Only the MC reads the numbers."""

    kind: Literal["heal_npc"]
    to: int = 0

    def in_words(self, rules: "Edition") -> str:
        return f"heal an NPC down to {self.to} harm"


class UseMidnightBox(EffectKind):
    """Ticks one of the edition's choices at 12:00, named by its `mark`, and applies all of it but the healing."""

    kind: Literal["midnight_box"]
    box: str
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        text = next((option.text for option in rules.midnight_options if option.mark == self.box), self.box)
        return f"use the 12:00 box “{text}”"


class Fate(EffectKind):
    kind: Literal["fate"]
    fate: Literal["dead"]

    def in_words(self, rules: "Edition") -> str:
        return "die"
