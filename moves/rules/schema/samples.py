"""An edition's sample table: who sits at it, and what they have done. `apocalypse/demo/` plays it."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from moves.rules.schema.base import Content

# The story of the Salt Flats is told about these four.
SALT_FLATS_CAST = ("Vesper", "Marrow", "Tin Psalm", "Okra")
# Where that story stops for the edition's rules. A sample without the story plays only "tonight".
Scene = Literal["ambush", "reading_sump", "downtime", "reading_gravel", "at_the_pump", "tonight"]
Die = Annotated[int, Field(ge=1, le=6)]


class SampleTrapping(Content):
    name: str = ""
    # What is written in its blanks, in order.
    answers: tuple[str, ...] = ()


class SampleCharacter(Content):
    name: str
    playbook: str
    player: str = ""
    pronouns: str = ""
    look: str = ""
    outlook: str = ""
    # The moves, gear and options to pick, by name. Where none of these is offered, the first is taken.
    prefers: tuple[str, ...] = ()
    # By the key of a trapping that the playbook gives.
    trappings: dict[str, SampleTrapping] = {}


class Pick(Content):
    # Its place on the card, from 0, and for a question, what the MC answers.
    place: int
    answer: str = ""


class Rolls(Content):
    do: Literal["roll"] = "roll"
    who: str
    move: str
    dice: tuple[Die, Die]
    # The name of an NPC that it is aimed at, or of the other vehicle in a chase.
    at: str = ""
    how: str = ""
    # Rolled on this card, before its picks are made.
    helped_by: tuple["Rolls", ...] = ()
    picks: tuple[Pick, ...] = ()


class Says(Content):
    do: Literal["say"]
    who: str = "MC"
    text: str


class VehicleAppears(Content):
    do: Literal["vehicle"]
    who: Literal["MC"] = "MC"
    name: str
    description: str = ""
    # Its threat type and kind, by name.
    type: str = ""
    kind: str = ""
    numbers: dict[Literal["speed", "handling", "massive", "armor"], int] = {}


class Suffers(Content):
    do: Literal["suffer"]
    who: str
    harm: int
    weapon: str = ""


class IsHealed(Content):
    do: Literal["heal"]
    who: str
    amount: int
    by: str


class Improves(Content):
    do: Literal["improve"]
    who: str
    # An improvement's key. Without one, the first that is open.
    box: str = ""


class HasXp(Content):
    do: Literal["xp"]
    who: str
    to: int


class GainsBonus(Content):
    """One that counts only when it applies."""

    do: Literal["bonus"]
    who: str
    amount: int
    label: str


Beat = Annotated[
    Rolls | Says | VehicleAppears | Suffers | IsHealed | Improves | HasXp | GainsBonus, Field(discriminator="do")
]


class Ballot(Content):
    who: str
    gamechanger: str
    rule: str
    comment: str = ""


class SampleSword(Content):
    name: str
    configuration: str
    # A word from the name of each system to fit.
    systems: tuple[str, ...]


class LateGame(Content):
    """The same campaign once the Lost Swords have been unlocked."""

    gamechanger: str
    rule: str
    # They reach the line and each take `key_box`. The last of them opens a capsule.
    key_turners: tuple[str, ...]
    key_box: str
    # Played once the keys are turned, and at the very end.
    after_keys: tuple[Beat, ...] = ()
    tonight: tuple[Beat, ...] = ()
    # The fields of a custom playbook's editor, as a new player fills them in and then as the MC does.
    newcomer: dict[str, str]
    newcomer_by_mc: dict[str, str] = {}
    sword: SampleSword
    enemy_sword: SampleSword


class Sample(Content):
    """With no cast, one character is made from each of the first few playbooks."""

    name: str = "The Salt Flats"
    # Whether the app's own campaign, with its people, places and two earlier sessions, is played around the scenes.
    salt_flats: bool = False
    cast: tuple[SampleCharacter, ...] = ()
    scenes: dict[Scene, tuple[Beat, ...]] = {}
    ballots: tuple[Ballot, ...] = ()
    late: LateGame | None = None

    @model_validator(mode="after")
    def _everyone_is_in_the_cast(self) -> Self:
        names = [character.name for character in self.cast]
        if len({"MC", *names}) != len(names) + 1:
            raise ValueError("each of the cast needs a name of their own")
        needed = [beat.who for beat in self.beats()] + [ballot.who for ballot in self.ballots]
        if self.salt_flats:
            needed += SALT_FLATS_CAST
        for name in needed:
            if name not in ("MC", *names):
                raise ValueError(f"{name} is not in the cast")
        return self

    def beats(self) -> Iterator[Beat]:
        for scene in self.scenes.values():
            for beat in scene:
                yield beat
                if isinstance(beat, Rolls):
                    yield from beat.helped_by
