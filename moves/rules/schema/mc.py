from typing import Literal

from moves.rules.schema.base import Content, Entry, TrappingKind


class ThreatType(Entry):
    # Each kind's impulse.
    kinds: dict[str, str] = {}
    moves: tuple[str, ...] = ()
    # Its kinds are what the "ally" effect can make of an NPC.
    is_ally: bool = False


class EssentialThreat(Content):
    """Something that the MC is to make a threat for: once for the table, or once for each trapping that fits."""

    key: str
    # In these two, "{owner}" is the character and "{trapping}" what the trapping is called.
    text: str
    # With none, a person's name is suggested.
    name: str = ""
    # Keys of the threat types that will do.
    types: tuple[str, ...]
    nature: Literal["people", "vehicle"] = "people"
    # A trapping fits if it is of one of these kinds, or else has what `also` says.
    trappings: tuple[TrappingKind, ...] = ()
    also: Literal["fights_as_a_gang", "names_people"] | None = None
    # The threat starts with the trapping's own name, if its player gave it one, and with its numbers in a fight.
    is_the_trapping: bool = False
    # One threat ticks it, and more can be added.
    repeats: bool = False

    @property
    def is_for_the_table(self) -> bool:
        return not (self.trappings or self.also)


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
