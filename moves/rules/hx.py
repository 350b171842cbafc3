from moves.rules.schema import Edition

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
