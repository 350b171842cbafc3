from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Literal

from moves.rules.schema.base import Content, Entry

if TYPE_CHECKING:
    from moves.rules.schema.editions import Edition

Who = Literal["self", "target"]


class EffectKind(Content):
    """One kind of effect, whether it happens once or stands."""

    @abstractmethod
    def in_words(self, rules: "Edition") -> str:
        """What it does, as a phrase. `describe` adds to whom, and when."""

    def describe(self, rules: "Edition", target: str = "their target") -> str:
        """In a few words, for a preview."""
        aim = f"{target}:" if getattr(self, "who", "") == "target" else ""
        return " ".join(filter(None, [aim, self.in_words(rules).strip(), getattr(self, "when", "")]))


def named(entries: Mapping[str, Entry], keys: Iterable[str]) -> str:
    """A preview is drawn before its draft is checked, so a key may lead nowhere."""
    return " or ".join(entries[key].name for key in keys if key in entries)
