"""What delivery asks of the code that words the posts. That lies above this app, so the settings name it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings
from django.utils.module_loading import import_string

from campaigns.discord.topics import Topic
from campaigns.models import Event, Table


@dataclass(frozen=True)
class Touched:
    """An entry of the log that a command made or changed."""

    entry_id: str
    # Given only if the entry should get a post. Without one, the post that it already has, if any, is edited.
    topic: Topic | None = None


@dataclass(frozen=True)
class Embed:
    description: str
    colour: int | None = None


@dataclass(frozen=True)
class Post:
    """Already escaped, and within Discord's limits. With an embed, the content may be empty."""

    content: str
    embed: Embed | None = None

    def as_json(self) -> dict[str, object]:
        """It always has both content and embeds, since an edit keeps whichever is left out."""
        embeds: list[dict[str, object]] = []
        if self.embed:
            colour = {} if self.embed.colour is None else {"color": int(self.embed.colour)}
            embeds.append({"description": self.embed.description, **colour})
        # An edit needs `allowed_mentions` too, or Discord looks for mentions in it afresh.
        return {"content": self.content, "embeds": embeds, "allowed_mentions": {"parse": []}}


def entries_touched(events: Sequence[Event]) -> list[Touched]:
    """Asked in the transaction of the command that logged the events, and only at a table with a webhook."""
    return list(import_string(settings.DISCORD_ENTRIES_TOUCHED)(events))


def posts_for(table: Table, entry_id: str) -> list[Post]:
    """The entry as it now stands and as a spectator sees it, in parts if it is long. Its other posts are deleted."""
    return list(import_string(settings.DISCORD_POSTS_FOR)(table, entry_id))
