"""The steps that open and close a session. Each character in play goes through them in the order listed."""

from typing import Annotated, Literal

from pydantic import Field

from moves.rules.schema.base import Content


class Step(Content):
    # The key of a house rule that must be on.
    switch: str = ""
    # At a session's start: it is also put to anyone who comes into play later in that session.
    latecomers: bool = False


class Moves(Step):
    """The character's moves whose `session` is this end of it."""

    step: Literal["moves"]


class Highlights(Step):
    """`lasting` ones stay from session to session, until someone asks for everyone's to be chosen afresh."""

    step: Literal["highlights"]
    lasting: bool = False


class Supplies(Step):
    """Kits are topped up, for those with a "supply" standing effect. Nobody is asked anything."""

    step: Literal["supplies"]


class WayOfLiving(Content):
    cost: int = Field(ge=1)
    # Follows "to": "live like the neighbors".
    text: str


class Hardship(Content):
    """What can become of someone for whom no player's character pays."""

    # The MC's button.
    label: str
    # Follows the character's name in the log.
    text: str
    # An NPC pays, and is owed the cheapest way of living.
    debt: bool = False


class Lifestyle(Step):
    """Each pays barter for one of the `ways`, cheapest first, unless a "covers_lifestyle" effect provides for them."""

    step: Literal["lifestyle"]
    ways: tuple[WayOfLiving, ...] = Field(min_length=1)
    hardships: tuple[Hardship, ...] = Field(min_length=1)

    @property
    def least(self) -> int:
        return self.ways[0].cost


class BestKnown(Step):
    """Each names someone who gains 1 Hx with them. With `or_else`, they may name one whose Hx changes by that."""

    step: Literal["best_known"]
    or_else: int = Field(default=0, le=0)


class Contentment(Step):
    """XP for a character who isn't content."""

    step: Literal["content"]


class StillScavenging(Step):
    """XP for a scavenge choice that is still true, or else the chance to change it."""

    step: Literal["scavenge"]


OpeningStep = Annotated[Moves | Highlights | Supplies | Lifestyle, Field(discriminator="step")]
ClosingStep = Annotated[Moves | BestKnown | Contentment | StillScavenging, Field(discriminator="step")]
