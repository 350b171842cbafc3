"""The sample MC's prep."""

from apocalypse.demo.stage import Stage
from campaigns.events.changes import acting
from campaigns.models import Clock, Front, Place, Threat, Zone
from campaigns.safety import actions as safety_actions
from campaigns.saving.text import edit_text
from campaigns.world import actions as world_actions
from campaigns.world import threat_types

THREATS = (
    (
        "Gravel",
        "Warlord",
        "Collector",
        "Runs the water convoys, and counts every drop aloud.",
        "His kids are sick from the brine. He will deal.",
        "Offer water at a price that is a person",
        {"armor": 1, "deals": 3},
    ),
    (
        "Gravel’s crew",
        "Brutes",
        "Enforcers",
        "Fifteen riders in salt-crusted leathers.",
        "They haven’t been paid since spring.",
        "",
        {"armor": 1, "size": 1},
    ),
    (
        "Mother Lye",
        "Grotesque",
        "Disease vector",
        "",
        "Lives in the cistern. She is why the wells are turning.",
        "Leave wet footprints where nobody walked",
        {"deals": 1},
    ),
)
WELLS = (
    "The water tastes of tin",
    "The goats won’t drink",
    "Children fall sick",
    "The east pump coughs brine",
    "The last sweet well fails",
    "The hold empties",
)


def prepare(stage: Stage) -> None:
    stakes = "Will Gravel’s kids live?\nWho leaves first when the last well fails?"
    has_fronts = stage.table.rules.mc.has_fronts
    front = _add(stage, Front, "The long thirst", scarcity="thirst", stakes=stakes) if has_fronts else None
    _add_threats(stage, front)
    _add_clocks(stage, front)
    if not has_fronts:
        _let_threats_stand_alone(stage, stakes)
    _add_places(stage)
    _write_notes(stage)
    stage.act("Marrow", safety_actions.add_boundary, "Harm to animals", off_screen=True)


def _add(stage: Stage, model: type[world_actions.P], name: str, **fields: object) -> world_actions.P:
    with acting(stage.seats["MC"]) as change:
        return world_actions.prepare(change, model, name, **fields)


def _add_threats(stage: Stage, front: Front | None) -> None:
    for name, type, kind, description, notes, moves, numbers in THREATS:
        threat = _add(stage, Threat, name, front=front, description=description, notes=notes, moves=moves, **numbers)
        stage.act("MC", threat_types.classify, threat, type, kind)
        stage.act("MC", world_actions.reveal, threat, bool(description))


def _add_clocks(stage: Stage, front: Front | None) -> None:
    lines = {str(number): line for number, line in enumerate(WELLS, 1)}
    wells = _add(stage, Clock, "The wells turn", front=front, lines=lines, filled=1)
    stage.act("MC", world_actions.reveal, wells)
    _add(stage, Clock, "Mother Lye surfaces", front=front, filled=2, lines={"3": "Someone is taken at the pump"})


def _let_threats_stand_alone(stage: Stage, stakes: str) -> None:
    threats = stage.table.threats
    stage.act("MC", world_actions.write, threats.get(name="Gravel"), "stakes", stakes)
    stage.act("MC", world_actions.write, threats.get(name="Gravel’s crew"), "members", "Ratchet leads. Pim drives.")
    for clock in stage.table.clocks.all():
        stage.act("MC", world_actions.give_clock, clock, threats.get(name="Mother Lye"))


def _add_places(stage: Stage) -> None:
    zone = _add(stage, Zone, "The Flats", description="White to the horizon, and it was a sea once.")
    stage.act("MC", world_actions.reveal, zone)
    for name, description in (("The east pump", "A diesel heart in a tin shed."), ("The cistern", "")):
        place = _add(stage, Place, name, zone=zone, description=description)
        stage.act("MC", world_actions.reveal, place, bool(description))


def _write_notes(stage: Stage) -> None:
    mc = stage.seats["MC"]
    notes = stage.table.notes
    secret = "The convoy’s buyer is called Quillfeather. Don’t let that name slip until they reach the cistern."
    stage.act("MC", edit_text, notes.get(seat=mc), "text", secret, what="private notes", to=[mc.id])
    shared = "Pump parts: two gaskets, one belt."
    stage.act("Okra", edit_text, notes.get(seat=None), "text", shared, what="the table’s notebook")


def turn_the_wells(stage: Stage, filled: int) -> None:
    stage.act("MC", world_actions.turn_clock, stage.table.clocks.get(name="The wells turn"), filled)
