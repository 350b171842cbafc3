import json
from functools import lru_cache
from typing import Any, Literal, Self, cast

from pydantic import BaseModel, ConfigDict

# Only plain harm fills segments. s-harm stuns, Ψ-harm is psychic, environ wrecks buildings, and v-harm jolts a vehicle.
HarmType = Literal["harm", "s", "psi", "environ", "v"]
# The types that are written with no amount.
STRANGE_HARM = {"s": "s-harm", "psi": "Ψ-harm", "v": "v-harm"}
TrappingKind = Literal[
    "gang", "holding", "followers", "vehicle", "workspace", "venue", "gigs", "kit", "ports", "dog", "weapon", "other"
]
# Starts the key of anything that a table wrote or imported.
CUSTOM = "own-"
# Content as JSON, without its defaults. Its model's `from_stored` reads it back.
StoredContent = dict[str, Any]


class Content(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def stored(self) -> StoredContent:
        return self.model_dump(mode="json", exclude_defaults=True)

    @classmethod
    def from_stored(cls, content: StoredContent) -> Self:
        """Equal contents share one instance, since a server keeps the cards and gear of every open table."""
        return cast(Self, cls._from_json(json.dumps(content)))

    @classmethod
    @lru_cache(maxsize=512)
    def _from_json(cls, text: str) -> "Content":
        return cls.model_validate(json.loads(text))


class Entry(Content):
    """Something with a name of its own in the reference."""

    key: str = ""
    name: str
    text: str = ""
    # What we couldn't check against the book, and what we chose where the game is silent.
    unconfirmed: str = ""
    ruling: str = ""
    # Deleted from a table's own content: offered to nobody, but kept for the characters who have it.
    shelved: bool = False

    @property
    def is_custom(self) -> bool:
        return self.key.startswith(CUSTOM)
