"""Opening, building, piloting and mending Lost Swords."""

from dataclasses import replace
from typing import Any

from campaigns import turnings
from campaigns.actions.groundwork import SEALED_CAPSULE
from campaigns.actions.text import edit_text
from campaigns.changes import Change
from campaigns.diffs import whole_fields
from campaigns.models import Table, Threat, Undo
from moves.rules.errors import Refused
from moves.rules.lost_swords import Build
from moves.rules.sword_harm import Damage
from moves.rules.words import counted, listed
from sheets.actions import shutdowns
from sheets.models import Character, Machine

MOST_MACHINES = 50


def _privately(change: Change, machine: Machine) -> dict[str, Any]:
    return {} if machine.revealed else {"to": [change.seat.id], "undo": Undo.MC}


def _tell(change: Change, machine: Machine, text: str, **more: Any) -> None:
    if machine.building and machine.revealed and machine.pilot_id:
        more = {"cause": machine.opened_by} | more
    change.log("machine", machine.title, text, **_privately(change, machine), **more)


def may_open(table: Table, character: Character) -> bool:
    """Once unlocked it stays so, even after the table has moved on to another gamechanger."""
    standing = turnings.standing(table)
    if standing.turning.then == "swords" and standing.is_open_for(character.seat_id):
        return True
    return any(
        each.unlocked or character.seat_id in each.keys for each in table.turnings.filter(past=True, then="swords")
    )


def _new(change: Change, **fields: Any) -> Machine:
    if change.table.rules.lost_swords is None:
        raise Refused("Lost Swords belong to Burned Over.")
    if change.table.machines.count() >= MOST_MACHINES:
        raise Refused(f"A table holds up to {MOST_MACHINES} Lost Swords.")
    return change.create(Machine(table=change.table, opened_by=change.event_id, **fields))


def open_capsule(change: Change, pilot: Character, capsule: Threat) -> Machine:
    if not may_open(change.table, pilot):
        raise Refused(f"The Lost Swords aren’t unlocked for {pilot.title}’s player.")
    if not change.update(capsule, capsule=False):
        raise Refused("That capsule has already been opened.")
    # The app replaces only its own words.
    if capsule.description == SEALED_CAPSULE:
        change.update(capsule, description=f"An empty capsule of black glass. {pilot.title} opened it.")
    machine = _new(change, pilot=pilot)
    change.log("improvement", pilot.title, "opens a capsule, and finds a Lost Sword", about=[pilot.id])
    return machine


def make_enemy(change: Change) -> Machine:
    machine = _new(change, revealed=False)
    _tell(change, machine, "is being built")
    return machine


def delete(change: Change, machine: Machine) -> None:
    if machine.pilot:
        raise Refused(f"{machine.title} is {machine.pilot.title}’s. To delete it, first set its pilot to nobody.")
    change.delete(machine)
    audience = [] if machine.revealed else [change.seat.id]
    change.log("machine", change.seat.name, f"deletes {machine.title}", to=audience, undo=Undo.MC)


def rename(change: Change, machine: Machine, text: str, was: str | None = None) -> None:
    cause = machine.opened_by if machine.building and machine.pilot_id else None
    edit_text(
        change, machine, "name", text, was, what="a Lost Sword’s name", cause=cause, **_privately(change, machine)
    )


def _require_building(machine: Machine) -> None:
    if not machine.building:
        raise Refused(f"{machine.title} is built. The MC can open it for a refit.")


def choose_preset(change: Change, machine: Machine, key: str) -> None:
    _require_building(machine)
    if key not in machine.swords.presets:
        raise Refused("There is no such preset.")
    if change.update(machine, preset_key=key):
        _tell(change, machine, "takes a preset", quiet=True)


def choose_configuration(change: Change, machine: Machine, key: str) -> None:
    """Systems that the new configuration has no slot for come out."""
    _require_building(machine)
    if key not in machine.swords.configurations:
        raise Refused("There is no such configuration.")
    build = Build(machine.swords, key)
    for system in machine.systems:
        build = build.fitting(system) if build.can_fit(system) else build
    if change.update(machine, configuration=key, systems=list(build.systems)):
        _tell(change, machine, "takes a configuration", quiet=True)


def fit(change: Change, machine: Machine, key: str, on: bool = True) -> None:
    _require_building(machine)
    if on != (key in machine.systems):
        systems = machine.build.fitting(key).systems if on else [each for each in machine.systems if each != key]
        change.update(machine, systems=list(systems))
        _tell(change, machine, "has a system fitted" if on else "has a system taken out", quiet=True)


def finish(change: Change, machine: Machine) -> None:
    _require_building(machine)
    if not (machine.preset and machine.build.is_complete):
        raise Refused("A Lost Sword needs a preset, a configuration and four systems.")
    cause = machine.opened_by if machine.pilot_id else None
    salvos = min(machine.salvos, machine.most_salvos) if machine.refitting else machine.most_salvos
    change.update(machine, building=False, refitting=False, salvos=salvos)
    _tell(
        change,
        machine,
        "wakes",
        detail=listed(machine.swords.systems[key].name for key in machine.systems),
        cause=cause,
    )


def refit(change: Change, machine: Machine) -> None:
    """Its salvos, damage and disabled systems stay as they are."""
    if machine.building:
        return
    shutdowns.empty_the_cockpit(change, machine)
    change.update(machine, building=True, refitting=True, opened_by=change.event_id)
    change.log("machine", machine.title, "is opened for a refit", **_privately(change, machine))


def reveal(change: Change, machine: Machine, on: bool) -> None:
    if machine.pilot_id and not on:
        raise Refused("A player’s machine can’t be secret.")
    if not change.update(machine, revealed=on):
        return
    if on:  # unnamed, as with prep, so that hiding it again leaves no trace
        change.log("reveal", change.seat.name, "reveals a Lost Sword", undo=Undo.MC)
    else:
        _tell(change, machine, "is hidden")


def board(change: Change, machine: Machine, on: bool) -> None:
    pilot = machine.pilot
    if pilot is None or machine.building:
        raise Refused("It needs a pilot, and to be built.")
    if on:
        for other in pilot.machines.filter(in_cockpit=True).exclude(id=machine.id):
            shutdowns.empty_the_cockpit(change, other)
        change.update(machine, in_cockpit=True)
    else:
        shutdowns.empty_the_cockpit(change, machine)
    if change.diffs:
        change.log("machine", pilot.title, f"climbs {'into' if on else 'out of'} {machine.title}")


def change_pilot(change: Change, machine: Machine, pilot: Character | None) -> None:
    pilot_id = pilot.id if pilot else None
    if pilot_id != machine.pilot_id:
        shutdowns.empty_the_cockpit(change, machine)
        change.update(machine, pilot_id=pilot_id, revealed=True)
        change.log("machine", machine.title, f"has a new pilot: {pilot.title}" if pilot else "is the MC’s to run")


def set_salvos(change: Change, machine: Machine, count: int) -> None:
    if not 0 <= count <= machine.most_salvos:
        raise Refused(f"{machine.title} carries up to {counted(machine.most_salvos, 'salvo')}.")
    if change.update(machine, salvos=count):
        _tell(change, machine, f"has {counted(count, 'salvo')} left")


def disable(change: Change, machine: Machine, key: str, on: bool) -> None:
    if key not in machine.systems:
        raise Refused("It has no such system.")
    if change.update(machine, **whole_fields(machine, {f"disabled.{key}": on or None})):
        _tell(change, machine, f"{'loses' if on else 'regains'} its {machine.swords.systems[key].name}")


def set_damage(change: Change, machine: Machine, level: int) -> None:
    if change.update(machine, damage=level):
        _tell(change, machine, f"is now: {machine.condition.name}")


def repair(change: Change, machine: Machine, *, in_a_garage: bool) -> None:
    needs = machine.condition.repair
    if needs == "never":
        raise Refused("A destroyed Lost Sword is past repair.")
    if needs == "garage" and not in_a_garage:
        raise Refused("A breakdown can be repaired only in a garage.")
    if change.update(machine, damage=0, disabled={}):
        _tell(change, machine, f"is repaired {'in a garage' if in_a_garage else 'in the field'}")


def set_shutdown(change: Change, machine: Machine, on: bool) -> None:
    if on and shutdowns.shut_down(change, machine, "Forced offline"):
        _tell(change, machine, "goes into hard shutdown")
    elif not on and shutdowns.start_up(change, machine):
        _tell(change, machine, "starts up again")


def pick_shutdown(change: Change, machine: Machine, place: int, on: bool) -> None:
    options = change.table.rules.moves[machine.swords.shutdown].lists["options"]
    if place >= len(options) or not machine.shut_down:
        raise Refused("That isn’t part of a hard shutdown under way.")
    if machine.shutdown_card:
        raise Refused("Its pilot has rolled for this shutdown, so the picks are on their card.")
    if change.update(machine, **whole_fields(machine, {f"shutdown_picks.{place}": on or None})):
        _tell(change, machine, "shuts down hard", detail=options[place].text if on else options[place].otherwise)


def take_hit(
    change: Change, machine: Machine, hit: Damage, disabled: list[str], *, shuts_down: bool, more_notes: list[str]
) -> None:
    lost = [key for key in machine.systems if key in disabled and hit.level]
    change.update(machine, damage=max(machine.damage, hit.level), disabled=machine.disabled | dict.fromkeys(lost, True))
    notes = [f"{machine.swords.systems[key].name} is disabled" for key in lost]
    if shuts_down:
        was_running = shutdowns.shut_down(change, machine, "EMP hit")
        hit = replace(hit, text="It is forced into hard shutdown." if was_running else "It is already shut down.")
    _tell(
        change,
        machine,
        f"suffers {hit.working.outcome}",
        detail=hit.working.detail,
        data={"notes": [hit.text, *notes, *more_notes]},
    )
