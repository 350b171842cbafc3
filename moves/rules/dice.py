from enum import StrEnum

from moves.rules.errors import Refused

Dice = tuple[int, int]


class Band(StrEnum):
    MISS = "miss"
    PARTIAL = "partial"
    FULL = "full"
    ADVANCED = "advanced"

    @property
    def label(self) -> str:
        return "Miss" if self is Band.MISS else f"{self.capitalize()} hit"

    @property
    def range(self) -> str:
        return {"miss": "Miss", "partial": "7–9", "full": "10+", "advanced": "12+"}[self]


def check_dice(dice: Dice) -> Dice:
    if not all(1 <= die <= 6 for die in dice):
        raise Refused("Each die shows a number from 1 to 6.")
    return dice


def band_of(total: int, *, advanced: bool = False) -> Band:
    if total >= 12 and advanced:
        return Band.ADVANCED
    if total >= 10:
        return Band.FULL
    return Band.PARTIAL if total >= 7 else Band.MISS
