"""A push draws the same text for every seat, and again whenever anything beside it changes."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

Drawn = TypeVar("Drawn")

LONG = 4_000


def remembered(draw: Callable[[str], Drawn]) -> Callable[[str], Drawn]:
    """Keeps few long texts, since each pause in typing a notebook makes another."""
    draw_short = lru_cache(maxsize=512)(draw)
    draw_long = lru_cache(maxsize=32)(draw)
    return lambda text: draw_long(text) if len(text) > LONG else draw_short(text)
