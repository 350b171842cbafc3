from moves.rules.schema import Edition
from moves.rules.words import signed

HIGHEST = 3


def shift(edition: Edition, hx: int, by: int) -> tuple[int, int]:
    """Moves one step at a time, rolling over at either end. Returns the new Hx and the XP earned."""
    step = 1 if by > 0 else -1
    xp = 0
    for _ in range(abs(by)):
        hx += step
        if not edition.lowest_hx <= hx <= HIGHEST:
            hx = edition.hx_after_highest if step > 0 else edition.hx_after_lowest
            xp += 1
    return hx, xp


def from_harm(edition: Edition, segments: int) -> int:
    """The Hx that harming or healing another player's character brings."""
    return segments if edition.hx_by_segment else min(segments, 1)


def resets_in_words(edition: Edition) -> str:
    top = f"At {signed(HIGHEST + 1)}, Hx resets to {signed(edition.hx_after_highest)}."
    bottom = f"At {signed(edition.lowest_hx - 1)}, it resets to {signed(edition.hx_after_lowest)}."
    return f"{top} {bottom} Either way, mark 1 XP."
