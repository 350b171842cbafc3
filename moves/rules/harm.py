from dataclasses import dataclass

from moves.rules.schema import Edition

HOURS = ("3:00", "6:00", "9:00", "10:00", "11:00", "12:00")
SIX, NINE, MIDNIGHT = 2, 3, 6


@dataclass(frozen=True)
class Working:
    suffered: int
    steps: tuple[str, ...]

    def __str__(self) -> str:
        return ", ".join(self.steps)


def work_out(harm: int, armor: int, *, ap: bool = False) -> Working:
    steps = [f"{harm}-harm ap" if ap else f"{harm}-harm"]
    if armor > 0:
        steps.append(f"ignoring {armor}-armor" if ap else f"less {armor}-armor")
        harm -= 0 if ap else armor
    return Working(max(harm, 0), tuple(steps))


def hour(harm: int) -> str:
    return HOURS[min(harm, MIDNIGHT) - 1] if harm else "unhurt"


def worsens(edition: Edition, harm: int) -> bool:
    return edition.worsens_from <= harm < MIDNIGHT


def outlook(edition: Edition, harm: int, *, stabilized: bool) -> str:
    if harm >= MIDNIGHT:
        return edition.midnight
    if worsens(edition, harm):
        return "Stable, but needs care" if stabilized else "Gets worse until stabilized"
    if harm > SIX:
        return "Needs medical care"
    return "Mends with rest" if harm else "Not a scratch"
