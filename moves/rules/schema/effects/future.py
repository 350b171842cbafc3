"""Effects by which a character grows, or moves on."""

from typing import TYPE_CHECKING, Literal

from moves.rules.schema.kinds import EffectKind, named

if TYPE_CHECKING:
    from moves.rules.schema.editions import Edition


class GainMove(EffectKind):
    kind: Literal["move"]
    key: str

    def in_words(self, rules: "Edition") -> str:
        return f"gain {named(rules.moves, [self.key])}"


class Advance(EffectKind):
    """From now on, 12+ has its own result on this move."""

    kind: Literal["advance"]
    move: str

    def in_words(self, rules: "Edition") -> str:
        return f"12+ counts on {named(rules.moves, [self.move])}"


class Begin(EffectKind):
    """Starts something that the player and the MC carry on together."""

    kind: Literal["begin"]
    what: Literal["change_playbook", "another_character", "retirement", "custom_improvement"]

    def in_words(self, rules: "Edition") -> str:
        return f"begin: {self.what.replace('_', ' ')}"


class TurnKey(EffectKind):
    """Puts the player's key in the gamechanger's lock."""

    kind: Literal["key"]

    def in_words(self, rules: "Edition") -> str:
        return "turn your key"
