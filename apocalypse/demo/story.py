"""The story that the sample's first two recaps tell: a driver talks, and dies for it."""

from apocalypse.demo.scenes import play_scene
from apocalypse.demo.stage import Stage
from apocalypse.fights import aiming, attacks, dealing
from apocalypse.fights.aims import Aim
from campaigns.messages.actions import say
from campaigns.models import Threat
from campaigns.stars.actions import star
from campaigns.world import actions as world_actions


def _meet(stage: Stage, name: str, description: str, **numbers: int) -> Threat:
    npc: Threat = stage.act("MC", world_actions.prepare, Threat, name, description=description, **numbers)
    stage.act("MC", world_actions.reveal, npc)
    return npc


def _say_something_worth_a_star(stage: Stage, words: str) -> None:
    stage.act("MC", say, words)
    stage.act("Marrow", star, stage.table.events.last(), True)


def the_driver_talks(stage: Stage) -> None:
    _meet(stage, "Sump", "Drives Gravel’s second tanker, and hasn’t slept since the crossing.")
    play_scene(stage, "reading_sump")
    _say_something_worth_a_star(stage, "Sump won’t touch the cup you pour him. He asks which well it came from.")


def the_driver_dies(stage: Stage) -> None:
    threats = stage.table.threats
    play_scene(stage, "reading_gravel")
    watch = _meet(stage, "The pump watch", "Nine neighbors with shovels and one good rifle.", size=1)
    attack = attacks.by_threat(threats.get(name="Gravel’s crew"))
    aims = [Aim(attack, watch), Aim(attack, threats.get(name="Sump"), marks_dead=True)]
    stage.act("MC", dealing.deal, aiming.work_out(aims))
    _say_something_worth_a_star(
        stage, "In Sump’s boot there is a map of the wells. Three are crossed out. You know of one."
    )
