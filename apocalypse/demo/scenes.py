"""Plays the scenes that an edition's sample lists, a beat at a time."""

from collections.abc import Iterable
from dataclasses import replace

from apocalypse.demo.cast import make_picks
from apocalypse.demo.stage import Stage
from campaigns.messages.actions import say
from campaigns.models import Nature, Threat
from campaigns.world import actions as world_actions
from moves.rules.driving import NamedVehicles
from moves.rules.harm import Blow, work_out
from moves.rules.schema import samples
from sheets.bonuses import actions as bonus_actions
from sheets.harm import actions as harm_actions
from sheets.improvements import actions as improvement_actions
from sheets.improvements import experience
from sheets.models import Character, Roll
from sheets.rolls.targets import NamedTarget
from sheets.vehicles.queries import known_vehicles
from sheets.vehicles.usual import usual_vehicles


def play_scene(stage: Stage, scene: samples.Scene) -> None:
    play_beats(stage, stage.sample.scenes.get(scene, ()))


def play_beats(stage: Stage, beats: Iterable[samples.Beat]) -> None:
    for beat in beats:
        _play(stage, beat)


def _play(stage: Stage, beat: samples.Beat) -> None:
    match beat:
        case samples.Rolls():
            _roll(stage, beat)
        case samples.Says():
            stage.act(beat.who, say, beat.text)
        case samples.VehicleAppears():
            _bring_on(stage, beat)
        case samples.Suffers():
            working = work_out(Blow(beat.harm, weapon=beat.weapon), stage[beat.who].sheet.armor())
            stage.on_sheet(beat.who, harm_actions.suffer_harm, working)
        case samples.IsHealed():
            stage.on_sheet(beat.who, harm_actions.heal, beat.amount, stage[beat.by])
        case samples.Improves():
            improve(stage, beat.who, beat.box)
        case samples.HasXp():
            stage.on_sheet(beat.who, experience.set_xp, beat.to)
        case samples.GainsBonus():
            stage.on_sheet(beat.who, bonus_actions.add_bonus, beat.amount, beat.label, situational=True)


def _bring_on(stage: Stage, beat: samples.VehicleAppears) -> None:
    fields = beat.model_dump(include={"description", "type", "kind"}) | beat.model_dump()["numbers"]
    vehicle: Threat = stage.act("MC", world_actions.prepare, Threat, beat.name, nature=Nature.VEHICLE.value, **fields)
    stage.act("MC", world_actions.reveal, vehicle)


def _vehicles_in(stage: Stage, beat: samples.Rolls) -> NamedVehicles | None:
    move = stage.table.rules.moves[beat.move]
    if not move.vehicles:
        return None
    usual = usual_vehicles(stage[beat.who], move)
    by_name = {vehicle.name: vehicle for vehicle in known_vehicles(stage[beat.who]).values()}
    return replace(usual, other=by_name.get(beat.at, usual.other))


def _roll(stage: Stage, beat: samples.Rolls, parent: Roll | None = None) -> None:
    roll = stage.roll(
        beat.who,
        beat.move,
        beat.dice,
        named=_npc_called(stage, beat.at),
        vehicles=_vehicles_in(stage, beat),
        how=beat.how,
        parent=parent,
        target=stage[parent.character.name] if parent and parent.character else None,
    )
    for aid in beat.helped_by:
        _roll(stage, aid, parent=roll)
    for pick in beat.picks:
        stage.pick(beat.who, roll, pick.place, pick.answer)


def _npc_called(stage: Stage, name: str) -> NamedTarget | None:
    if not name:
        return None
    npc = stage.table.threats.filter(name=name).first()
    return NamedTarget(npc.id, npc.title) if npc else NamedTarget("", name)


def improve(stage: Stage, name: str, box: str = "") -> None:
    stage.on_sheet(name, experience.set_xp, stage[name].improvement_cost)
    stage.on_sheet(name, improvement_actions.improve, box or _first_open_box(stage[name]))
    stage.on_sheet(name, make_picks)


def _first_open_box(character: Character) -> str:
    unavailable = character.improvements.keys() | improvement_actions.capped_boxes(character).keys()
    return next(key for key in improvement_actions.boxes(character) if key not in unavailable)
