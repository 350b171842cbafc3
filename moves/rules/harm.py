from dataclasses import dataclass
from typing import Literal

from moves.rules.schema import Edition
from moves.rules.schema.base import STRANGE_HARM, HarmType
from moves.rules.words import signed

HOURS = ("3:00", "6:00", "9:00", "10:00", "11:00", "12:00")
# The segments that are filled at each of these hours.
SIX = 2
NINE = 3
MIDNIGHT = 6
SIZES = ("one person", "small gang", "medium gang", "large gang")
MOST_IN_A_SMALL_GANG = 15
MOST_IN_A_MEDIUM_GANG = 40

# A named amount, such as ("Merciless", 1).
NamedAmount = tuple[str, int]
# A ram is a direct hit that also gives the rammer v-harm.
Impact = Literal["", "glancing", "direct", "ram"]


@dataclass(frozen=True)
class Blow:
    harm: int
    ap: bool = False
    harm_type: HarmType = "harm"
    size: int = 0
    weapon: str = ""
    extras: tuple[NamedAmount, ...] = ()
    # When a vehicle is the weapon. Its edition's tables and its Massive then take the place of `harm`.
    impact: Impact = ""
    massive: int = 0

    @property
    def added(self) -> int:
        return sum(amount for _, amount in self.extras)

    @property
    def total(self) -> int:
        """Picks and moves add only to plain harm."""
        if self.harm_type != "harm":
            return self.harm
        return max(self.harm + self.added, 0)

    def __str__(self) -> str:
        return " ".join(filter(None, [rated(self.harm, self.harm_type), "ap" if self.ap else "", self.weapon]))


@dataclass(frozen=True)
class Working:
    """The harm that a blow comes to, with the steps that show how."""

    suffered: int
    steps: tuple[str, ...]
    harm_type: HarmType = "harm"
    # How much of a type that fills no segments.
    strength: int = 0
    # It is v-harm, in an edition where that has an amount.
    is_measured: bool = False

    def __str__(self) -> str:
        return ", ".join(self.steps)

    @property
    def plain_harm(self) -> int:
        """What fills segments. For environ, `suffered` is the environ that gets through."""
        return self.suffered if self.harm_type == "harm" else 0

    @property
    def outcome(self) -> str:
        if self.harm_type == "harm":
            return f"{self.suffered or 'no'} harm"
        if self.is_measured:
            return f"v-harm {self.strength}"
        return self.steps[0].split()[0]

    @property
    def detail(self) -> str:
        """Empty where it would only repeat the outcome."""
        return "" if str(self) == self.outcome else str(self)


def rated(harm: int, harm_type: HarmType) -> str:
    return STRANGE_HARM.get(harm_type, f"{harm}-{harm_type}")


def work_out(blow: Blow, armor: int, size: int = 0, *, size_is_armor: bool = False) -> Working:
    """`size` is the target's. Only plain harm fills segments: the MC says what any other kind does."""
    steps = [str(blow)]
    if blow.harm_type != "harm":
        return Working(0, tuple(steps), blow.harm_type, strength=blow.harm)
    adjustments = list(blow.extras)
    armors = [(f"{armor}-armor", armor)] if armor > 0 else []
    if size_is_armor and size > blow.size:
        armors.append((f"{size - blow.size}-armor for {SIZES[size]} against {SIZES[blow.size]}", size - blow.size))
    elif blow.size != size:
        adjustments.append((f"for {SIZES[blow.size]} against {SIZES[size]}", blow.size - size))
    steps += [f"{signed(amount)} {name}" for name, amount in adjustments]
    harm = blow.harm + sum(amount for _, amount in adjustments)
    steps += [f"{'ignoring' if blow.ap else 'less'} {name}" for name, _ in armors]
    if not blow.ap:
        harm -= sum(amount for _, amount in armors)
    return Working(max(harm, 0), tuple(steps))


def size_of(heads: int) -> int:
    """The step of a gang that is counted by heads."""
    if heads <= MOST_IN_A_SMALL_GANG:
        return 1
    return 2 if heads <= MOST_IN_A_MEDIUM_GANG else 3


def is_fatal(edition: Edition, harm: int) -> bool:
    """Where the edition gives no choice at 12:00, harm beyond it is final."""
    return harm > MIDNIGHT and not edition.midnight_options


def after_debility(was: int) -> int:
    """A debility stops the clock at 9:00, or where it stood if that was already later."""
    return max(was, NINE)


def hour(harm: int) -> str:
    return HOURS[min(harm, MIDNIGHT) - 1] if harm else "unhurt"


def worsens(edition: Edition, harm: int) -> bool:
    return edition.worsens_from <= harm < MIDNIGHT


def prognosis(edition: Edition, harm: int, *, stabilized: bool) -> str:
    if harm >= MIDNIGHT:
        return edition.midnight
    if worsens(edition, harm):
        return "Stable, but needs care" if stabilized else "Gets worse until stabilized"
    if harm > SIX:
        return edition.steady_harm
    return "Mends with rest" if harm else "Not a scratch"
