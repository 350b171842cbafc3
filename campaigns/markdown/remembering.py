"""A push draws the same text for every seat, and again whenever anything beside it changes."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

Drawn = TypeVar("Drawn")

LONG = 4_000
LONG_PARAGRAPH = 1_000


def remembered(draw: Callable[[str], Drawn]) -> Callable[[str], Drawn]:
    """Keeps few long texts, since each pause in typing a notebook makes another."""
    draw_short = lru_cache(maxsize=512)(draw)
    draw_long = lru_cache(maxsize=32)(draw)
    return lambda text: draw_long(text) if len(text) > LONG else draw_short(text)


def remembered_paragraphs(draw: Callable[[str], Drawn]) -> Callable[[str], Drawn]:
    """A pause in typing changes one paragraph of a notebook, so this has room for the rest of several."""
    draw_short = lru_cache(maxsize=4096)(draw)
    draw_long = lru_cache(maxsize=256)(draw)

    def draw_paragraph(text: str) -> Drawn:
        if len(text) > LONG:
            return draw(text)
        return draw_long(text) if len(text) > LONG_PARAGRAPH else draw_short(text)

    return draw_paragraph
