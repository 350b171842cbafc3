"""Opening, building, piloting and mending Lost Swords."""

from collections.abc import Iterable
from dataclasses import replace

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from campaigns.gamechangers.groundwork import SEALED_CAPSULE
from campaigns.models import Threat, Undo
from campaigns.saving.text import edit_text
from campaigns.world.events import Revealed
from moves.rules.errors import Refused
from moves.rules.lost_swords import LostSwordBuild
from moves.rules.sword_harm import Damage
from moves.rules.words import counted, listed, possessive
from sheets.improvements.events import Improved
from sheets.lost_swords import shutting_down
from sheets.lost_swords.events import LostSwordChanged
from sheets.lost_swords.queries import may_open_capsule
from sheets.models import Character, LostSword

MOST_LOST_SWORDS = 50


def _audience(change: Change, lost_sword: LostSword) -> list[str]:
    return [change.seat.id] if visibility.is_secret(lost_sword) else []


def _who_may_undo(lost_sword: LostSword) -> Undo:
    return Undo.MC if visibility.is_secret(lost_sword) else Undo.ACTOR


def _log(
    change: Change,
    lost_sword: LostSword,
    text: str,
    *,
    detail: str = "",
    notes: Iterable[str] = (),
    quiet: bool = False,
    cause: str | None = None,
) -> None:
    # Building follows from the opening, so that undoing the opening undoes it too.
    if not cause and lost_sword.building and lost_sword.revealed and lost_sword.pilot_id:
        cause = lost_sword.opened_by
    change.log(
        LostSwordChanged(),
        lost_sword.title,
        text,
        detail=detail,
        notes=notes,
        to=_audience(change, lost_sword),
        quiet=quiet,
        undo=_who_may_undo(lost_sword),
        cause=cause,
    )


def _create(change: Change, *, pilot: Character | None, revealed: bool) -> LostSword:
    if change.table.rules.lost_swords is None:
        raise Refused("This table’s edition has no Lost Swords.")
    if change.table.lost_swords.count() >= MOST_LOST_SWORDS:
        raise Refused(f"A table holds up to {MOST_LOST_SWORDS} Lost Swords.")
    return change.create(LostSword(table=change.table, opened_by=change.event_id, pilot=pilot, revealed=revealed))


def open_capsule(change: Change, pilot: Character, capsule: Threat) -> LostSword:
    if not may_open_capsule(change.table, pilot):
        raise Refused(f"The Lost Swords aren’t unlocked for {possessive(pilot.title)} player.")
    if not change.update(capsule, capsule=False):
        raise Refused("That capsule has already been opened.")
    # The app replaces only its own words.
    if capsule.description == SEALED_CAPSULE:
        change.update(capsule, description=f"An empty capsule of black glass. {pilot.title} opened it.")
    lost_sword = _create(change, pilot=pilot, revealed=True)
    change.log(Improved(), pilot.title, "opens a capsule, and finds a Lost Sword", about=[pilot.id])
    return lost_sword


def make_enemy(change: Change) -> LostSword:
    lost_sword = _create(change, pilot=None, revealed=False)
    _log(change, lost_sword, "is being built")
    return lost_sword


def delete(change: Change, lost_sword: LostSword) -> None:
    if lost_sword.pilot:
        raise Refused(
            f"{lost_sword.title} is {possessive(lost_sword.pilot.title)}. To delete it, first set its pilot to nobody."
        )
    change.delete(lost_sword)
    audience = _audience(change, lost_sword)
    change.log(LostSwordChanged(), change.seat.name, f"deletes {lost_sword.title}", to=audience, undo=Undo.MC)


def rename(change: Change, lost_sword: LostSword, text: str, was: str | None = None) -> None:
    cause = lost_sword.opened_by if lost_sword.building and lost_sword.pilot_id else None
    to = _audience(change, lost_sword)
    undo = _who_may_undo(lost_sword)
    edit_text(change, lost_sword, "name", text, was, what="a Lost Sword’s name", to=to, cause=cause, undo=undo)


def _require_building(lost_sword: LostSword) -> None:
    if not lost_sword.building:
        raise Refused(f"{lost_sword.title} is built. The MC can open it for a refit.")


def choose_preset(change: Change, lost_sword: LostSword, key: str) -> None:
    _require_building(lost_sword)
    if key not in lost_sword.rules.presets:
        raise Refused("There is no such preset.")
    if change.update(lost_sword, preset_key=key):
        _log(change, lost_sword, "takes a preset", quiet=True)


def choose_configuration(change: Change, lost_sword: LostSword, key: str) -> None:
    """Systems that the new configuration has no slot for come out."""
    _require_building(lost_sword)
    if key not in lost_sword.rules.configurations:
        raise Refused("There is no such configuration.")
    build = LostSwordBuild(lost_sword.rules, key)
    for system in lost_sword.systems:
        if build.can_fit(system):
            build = build.with_system(system)
    if change.update(lost_sword, configuration=key, systems=list(build.systems)):
        _log(change, lost_sword, "takes a configuration", quiet=True)


def set_system_fitted(change: Change, lost_sword: LostSword, key: str, on: bool = True) -> None:
    _require_building(lost_sword)
    is_fitted = key in lost_sword.systems
    if on and not is_fitted:
        change.update(lost_sword, systems=list(lost_sword.build.with_system(key).systems))
        _log(change, lost_sword, "has a system fitted", quiet=True)
    elif is_fitted and not on:
        change.update(lost_sword, systems=[each for each in lost_sword.systems if each != key])
        _log(change, lost_sword, "has a system taken out", quiet=True)


def finish(change: Change, lost_sword: LostSword) -> None:
    _require_building(lost_sword)
    if not (lost_sword.preset and lost_sword.build.is_complete):
        raise Refused("A Lost Sword needs a preset, a configuration and four systems.")
    cause = lost_sword.opened_by if lost_sword.pilot_id else None
    salvos = lost_sword.most_salvos
    if lost_sword.refitting:
        salvos = min(lost_sword.salvos, salvos)
    change.update(lost_sword, building=False, refitting=False, salvos=salvos)
    _log(
        change,
        lost_sword,
        "wakes",
        detail=listed(lost_sword.rules.systems[key].name for key in lost_sword.systems),
        cause=cause,
    )


def refit(change: Change, lost_sword: LostSword) -> None:
    """Its salvos, damage and disabled systems stay as they are."""
    if lost_sword.building:
        return
    shutting_down.empty_the_cockpit(change, lost_sword)
    change.update(lost_sword, building=True, refitting=True, opened_by=change.event_id)
    to = _audience(change, lost_sword)
    undo = _who_may_undo(lost_sword)
    change.log(LostSwordChanged(), lost_sword.title, "is opened for a refit", to=to, undo=undo)


def reveal(change: Change, lost_sword: LostSword, on: bool) -> None:
    if lost_sword.pilot_id and not on:
        raise Refused("A player’s Lost Sword can’t be secret.")
    if not change.update(lost_sword, revealed=on):
        return
    if on:  # unnamed, as with prep, so that hiding it again leaves no trace
        change.log(Revealed(), change.seat.name, "reveals a Lost Sword", undo=Undo.MC)
    else:
        _log(change, lost_sword, "is hidden")


def set_in_cockpit(change: Change, lost_sword: LostSword, on: bool) -> None:
    pilot = lost_sword.pilot
    if pilot is None or lost_sword.building:
        raise Refused("It needs a pilot, and to be built.")
    if on:
        for other in pilot.lost_swords.filter(in_cockpit=True).exclude(id=lost_sword.id):
            shutting_down.empty_the_cockpit(change, other)
        change.update(lost_sword, in_cockpit=True)
    else:
        shutting_down.empty_the_cockpit(change, lost_sword)
    if change.diffs:
        direction = "into" if on else "out of"
        change.log(LostSwordChanged(), pilot.title, f"climbs {direction} {lost_sword.title}")


def change_pilot(change: Change, lost_sword: LostSword, pilot: Character | None) -> None:
    pilot_id = pilot.id if pilot else None
    if pilot_id == lost_sword.pilot_id:
        return
    shutting_down.empty_the_cockpit(change, lost_sword)
    change.update(lost_sword, pilot_id=pilot_id, revealed=True)
    text = f"has a new pilot: {pilot.title}" if pilot else "is the MC’s to run"
    change.log(LostSwordChanged(), lost_sword.title, text)


def set_salvos(change: Change, lost_sword: LostSword, count: int) -> None:
    if not 0 <= count <= lost_sword.most_salvos:
        raise Refused(f"{lost_sword.title} carries up to {counted(lost_sword.most_salvos, 'salvo')}.")
    if change.update(lost_sword, salvos=count):
        _log(change, lost_sword, f"has {counted(count, 'salvo')} left")


def set_system_disabled(change: Change, lost_sword: LostSword, key: str, on: bool) -> None:
    if key not in lost_sword.systems:
        raise Refused("It has no such system.")
    if change.update(lost_sword, **whole_fields(lost_sword, {f"disabled.{key}": on or None})):
        verb = "loses" if on else "regains"
        _log(change, lost_sword, f"{verb} its {lost_sword.rules.systems[key].name}")


def set_damage(change: Change, lost_sword: LostSword, level: int) -> None:
    if change.update(lost_sword, damage=level):
        _end_a_wrecks_shutdown(change, lost_sword)
        _log(change, lost_sword, f"is now {lost_sword.condition.name.lower()}")


def _end_a_wrecks_shutdown(change: Change, lost_sword: LostSword) -> None:
    """There is nothing left to roll for, or to start up again."""
    if lost_sword.is_destroyed:
        shutting_down.start_up(change, lost_sword)


def repair(change: Change, lost_sword: LostSword, *, in_a_garage: bool) -> None:
    if lost_sword.is_destroyed:
        raise Refused("A destroyed Lost Sword is past repair.")
    if lost_sword.condition.repair == "garage" and not in_a_garage:
        raise Refused("A breakdown can be repaired only in a garage.")
    if change.update(lost_sword, damage=0, disabled={}):
        where = "in a garage" if in_a_garage else "in the field"
        _log(change, lost_sword, f"is repaired {where}")


def set_shutdown(change: Change, lost_sword: LostSword, on: bool) -> None:
    if on and lost_sword.is_destroyed:
        raise Refused("A destroyed Lost Sword has nothing left to shut down.")
    if on and shutting_down.shut_down(change, lost_sword, "Forced offline"):
        _log(change, lost_sword, "goes into hard shutdown")
    elif not on and shutting_down.start_up(change, lost_sword):
        _log(change, lost_sword, "starts up again")


def pick_shutdown(change: Change, lost_sword: LostSword, place: int, on: bool) -> None:
    options = change.table.rules.moves[lost_sword.rules.shutdown].lists["options"]
    if place >= len(options) or not lost_sword.shut_down:
        raise Refused("That isn’t part of a hard shutdown under way.")
    if lost_sword.shutdown_card:
        raise Refused("Its pilot has rolled for this shutdown, so the picks are on their card.")
    if change.update(lost_sword, **whole_fields(lost_sword, {f"shutdown_picks.{place}": on or None})):
        outcome = options[place].text if on else options[place].otherwise
        _log(change, lost_sword, "shuts down hard", detail=outcome)


def take_hit(
    change: Change, lost_sword: LostSword, hit: Damage, disabled: list[str], *, shuts_down: bool, more_notes: list[str]
) -> None:
    # A hit that does no damage disables nothing.
    lost_systems = [key for key in lost_sword.systems if key in disabled] if hit.level else []
    change.update(
        lost_sword,
        damage=max(lost_sword.damage, hit.level),
        disabled=lost_sword.disabled | dict.fromkeys(lost_systems, True),
    )
    _end_a_wrecks_shutdown(change, lost_sword)
    notes = [f"{lost_sword.rules.systems[key].name} is disabled" for key in lost_systems]
    if shuts_down:
        was_running = shutting_down.shut_down(change, lost_sword, "EMP hit")
        hit = replace(hit, text="It is forced into hard shutdown." if was_running else "It is already shut down.")
    _log(
        change,
        lost_sword,
        f"suffers {hit.working.outcome}",
        detail=hit.working.detail,
        notes=[hit.text, *notes, *more_notes],
    )
