"""A post as Discord takes it: a line of chat, or an embed with a coloured edge."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from apocalypse.discord.text import Line, length, written_within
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
    lines: Sequence[Line]
    # Chat has none. So nobody can type a message that looks like a roll.
    colour: Colour | None = None
    # Kept when the rest is cut short.
    foot: Sequence[Line] = ()
    # What is left of it once it is undone, if that is more than its first line.
    gist: Sequence[Line] = ()


def laid_out(wording: Wording) -> Post:
    """Chat that is too long for a post's content goes in an embed, which holds twice as much."""
    text = written_within(DESCRIPTION_LIMIT, wording.lines, wording.foot)
    if wording.colour is None and length(text) <= CONTENT_LIMIT:
        return Post(text)
    return Post("", Embed(text, wording.colour))
