"""What a sheet brings to the start of a session."""

from moves.rules.schema import standing
from moves.rules.sheet import Sheet


def supplies(sheet: Sheet) -> list[tuple[str, int]]:
    """The name of each thing that brings stock, and how much."""
    return [(name, effect.amount) for name, effect in sheet.effects(standing.Supply)]


def lifestyle_cover(sheet: Sheet) -> str:
    """What spares the character from paying for their lifestyle, and when. Empty if nothing does."""
    covers = [
        f"{name}, {effect.when}" if effect.when else name for name, effect in sheet.effects(standing.CoversLifestyle)
    ]
    return "; ".join(covers)
