"""The people whom a few sessions have put on the sample MC's list."""

from typing import NamedTuple

from apocalypse.demo.stage import Stage
from campaigns.models import Gone, Threat
from campaigns.world import actions as world_actions
from campaigns.world.cast import actions as cast_actions


class Npc(NamedTuple):
    name: str
    # One with no description is still secret.
    description: str = ""
    notes: str = ""
    place: str = ""
    type: str = ""
    kind: str = ""


TOWNSFOLK = (
    Npc("Auntie Flint", "Keeps the ration book, and sleeps with it under her shirt.", place="The east pump"),
    Npc("Nine Volt", "Twelve years old. The only one who can start the pump in the cold.", place="The east pump"),
    Npc("Rat", "Sells boiled lizard from a pram.", "Reports to Gravel for a cup a day."),
    Npc("Señora Ibáñez", "Was a dentist, and is the nearest thing to a judge.", "She knows who cut the pipe."),
    Npc("Rat", "Gravel’s youngest rider. Hasn’t shot anyone yet."),
    Npc(
        "Bishop Tallow",
        "Preaches that the sea is coming back, and is building the boat.",
        type="Warlord",
        kind="Prophet",
    ),
    Npc("Halfpenny", "Herds the goats, and talks to nobody else."),
    Npc("Widow Pike", "Dug every well on the Flats, and named each for a husband."),
    Npc("Dovetail", "A tinker with a three-legged mule."),
    Npc("Sorrel", notes="Brings Mother Lye her meals. Thinks that she is his mother.", place="The cistern"),
    Npc("Two Rivers", notes="A scout from the north, counting the guns."),
)


def settle_in(stage: Stage) -> None:
    places = {place.name: place for place in stage.table.places.all()}
    for npc in TOWNSFOLK:
        fields = npc._asdict() | {"place": places.get(npc.place), "revealed": bool(npc.description)}
        stage.act("MC", world_actions.prepare, Threat, **fields)


def lose_two(stage: Stage) -> None:
    threats = stage.table.threats
    stage.act("MC", cast_actions.mark_gone, threats.get(name="Widow Pike"), Gone.DEAD)
    stage.act("MC", cast_actions.mark_gone, threats.get(name="Dovetail"), Gone.AWAY)


def set_the_scene(stage: Stage) -> None:
    for threat in stage.table.threats.filter(name__in=["Gravel", "Auntie Flint"]):
        stage.act("MC", cast_actions.enter_scene, threat)
