"""A post as Discord takes it: a line of chat, or an embed with a coloured edge."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from apocalypse.discord.parts import written_in_parts
from apocalypse.discord.text import PostLine, length
from campaigns.discord.posts import Embed, Post

CONTENT_LIMIT = 2000
# A post has one embed with only a description, so it stays under the 6,000 that a message's embeds may have in all.
DESCRIPTION_LIMIT = 4096


class Colour(IntEnum):
    """Each shows on Discord's dark theme and its light one."""

    GREEN = 0x6F9E35
    AMBER = 0xE0A92B
    RED = 0xD8472F
    BLUE = 0x4C8FB8
    GREY = 0x80848E


@dataclass(frozen=True)
class Wording:
    lines: Sequence[PostLine]
    # Chat has none. So nobody can type a message that looks like a roll.
    colour: Colour | None = None
    # It ends the last part, even if the rest is cut short.
    foot: Sequence[PostLine] = ()
    # What is left of it once it is undone, if that is more than its first line.
    gist: Sequence[PostLine] = ()


def laid_out(wording: Wording) -> list[Post]:
    """Chat that is too long for a post's content goes in an embed, which holds twice as much, or in several."""
    parts = _parts(tuple(wording.lines), tuple(wording.foot))
    if wording.colour is None and len(parts) == 1 and length(parts[0]) <= CONTENT_LIMIT:
        return [Post(parts[0])]
    return [Post("", Embed(part, wording.colour)) for part in parts]


@lru_cache(maxsize=8)
def _parts(lines: tuple[PostLine, ...], foot: tuple[PostLine, ...]) -> list[str]:
    """Remembered, since sharing out a long entry is slow, and it is worded again for each of its parts."""
    return written_in_parts(DESCRIPTION_LIMIT, lines, foot)
