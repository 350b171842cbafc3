"""How the reference words a trapping's numbers, and a number of picks."""

from moves.rules.words import number, number_name, signed

SIZES = ("one person", "small", "medium", "large")
ROLLED_RATINGS = ("fortune", "power", "looks", "weakness")


def rating_in_words(name: str, value: int) -> str:
    if name in ("harm", "armor"):
        return f"{number(value)}-{name}"
    if name == "size":
        return SIZES[value]
    amount = signed(value) if name in ROLLED_RATINGS else number(value)
    return f"{number_name(name)} {amount}"


def picks_in_words(most: int, least: int | None) -> str:
    if least is None or least == most:
        return f"Pick {most}"
    return f"Pick {least} to {most}" if least else f"Pick up to {most}"
