"""An edition's tables for vehicles and buildings. Without them, a vehicle is read on the Lost Sword's table."""

from typing import Literal

from moves.rules.schema.base import Content

TargetKind = Literal["person", "vehicle", "structure"]


class Hit(Content):
    """What a vehicle deals as a weapon. With no `harm`, it deals v-harm."""

    harm: int | None = None
    ap: bool = False
    # The attacker's Massive is added, and the target's taken off.
    plus_massive: bool = False
    less_massive: bool = False
    # If no harm is left, it deals v-harm.
    or_v_harm: bool = False


class DamageRow(Content):
    """It holds from this much `harm` up to the next row's."""

    harm: int
    condition: str
    text: str
    # The harm that the MC may let reach those inside.
    passes: int | Literal["all"]
    # A vehicle in this state goes nowhere.
    stops: bool = False


class Frame(Content):
    massive: int
    battle_options: int
    such_as: str


class VehicleRules(Content):
    glancing: dict[TargetKind, Hit]
    direct: dict[TargetKind, Hit]
    vehicle_damage: tuple[DamageRow, ...]
    building_damage: tuple[DamageRow, ...]
    # For the MC's own vehicles, lightest first. Past the last, each point of Massive brings one more battle option.
    frames: tuple[Frame, ...]

    def damage_row(self, kind: TargetKind, harm: int) -> DamageRow | None:
        """None if it is unharmed."""
        rows = self.vehicle_damage if kind == "vehicle" else self.building_damage
        return next((row for row in reversed(rows) if harm >= row.harm), None)

    def direct_harm(self, massive: int) -> int:
        """Before the target's own numbers."""
        hit = self.direct["vehicle"]
        return (hit.harm or 0) + (massive if hit.plus_massive else 0)

    def frame_for(self, massive: int) -> Frame:
        if listed := next((frame for frame in self.frames if frame.massive == massive), None):
            return listed
        heaviest = self.frames[-1]
        battle_options = heaviest.battle_options + massive - heaviest.massive
        return Frame(massive=massive, battle_options=battle_options, such_as="something bigger still")
