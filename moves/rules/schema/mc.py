from typing import Literal

from moves.rules.schema.base import Content, Entry, TrappingKind


class ThreatType(Entry):
    # Each kind's impulse.
    kinds: dict[str, str] = {}
    moves: tuple[str, ...] = ()
    # Its kinds are what the "ally" effect can make of an NPC.
    is_ally: bool = False


class EssentialThreat(Content):
    """Something that the MC is to make a threat for."""

    key: str
    # It is needed once, or for each character who has a trapping that fits, or for each such trapping.
    per: Literal["table", "character", "trapping"] = "table"
    # A trapping fits if it is of one of these kinds, and fights at this size or more.
    trappings: tuple[TrappingKind, ...] = ()
    least_size: int = 0
    # So does any with a blank for people's names.
    or_names_people: bool = False

    # In these two, "{owner}" is the character, and "{trapping}" is what the trapping is called.
    text: str
    # With none, a person's name is suggested.
    name: str = ""
    # Keys of the threat types that will do.
    types: tuple[str, ...]
    nature: Literal["people", "vehicle"] = "people"
    # What the threat starts with from the trapping: the name that its player gave it, and its numbers in a fight.
    copies: tuple[Literal["name", "numbers"], ...] = ()
    # One threat ticks it, and more can be added.
    repeats: bool = False


class McTopic(Entry):
    """A card of the MC's own in the reference."""

    points: tuple[str, ...] = ()
    # Rows of two columns.
    table: dict[str, str] = {}


class McGuide(Content):
    agenda: tuple[str, ...]
    principles: tuple[str, ...]
    moves: tuple[str, ...]
    # Without fronts each threat stands alone, with its own cast and countdowns.
    has_fronts: bool = True
    scarcities: tuple[str, ...] = ()
    first_session: tuple[str, ...] = ()
    essential_threats: tuple[EssentialThreat, ...] = ()
    topics: tuple[McTopic, ...] = ()
    # What 1 harm, 2 harm and so on do. The last stands for anything more.
    npc_harm: tuple[str, ...]
    gang_harm: tuple[str, ...]
    # The least harm after which the MC is offered to mark them dead.
    npc_may_die_at: int
    gang_may_die_at: int
    cohesion: str

    def toll(self, harm: int, *, gang: bool) -> str:
        table = self.gang_harm if gang else self.npc_harm
        return table[min(harm, len(table)) - 1] if harm > 0 else "Unhurt"
