from moves.rules.schema.base import Content, HarmType


class HarmEffects(Content):
    """What a type of harm that fills no segments does, in a few words."""

    to_a_character: str = ""
    to_an_npc: str = ""


class HarmRules(Content):
    """Where editions differ in how harm lands."""

    # The larger side's steps of size count as armor, so ap ignores them. Otherwise they come off the harm itself.
    size_is_armor: bool = False
    # Harm to a player's character asks for the move that `follows` its type, unless the MC waives it.
    offers_moves: bool = False
    # If set, someone who fights in a gang takes its harm, and this much less in the ranks.
    spared_in_the_ranks: int | None = None
    types: dict[HarmType, HarmEffects] = {}
