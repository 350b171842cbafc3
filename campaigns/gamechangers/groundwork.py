"""The MC's secret preparation for the chosen gamechanger."""

from collections.abc import Sequence

from campaigns.events.changes import Change
from campaigns.gamechangers.unlocking import current_gamechanger
from campaigns.models import Gamechanger, Threat, Undo, Zone
from campaigns.saving.text import edit_text
from campaigns.world.actions import log_privately, prepare
from moves.rules.errors import Refused

SEALED_CAPSULE = "A sealed capsule of black glass."


def checklist(gamechanger: Gamechanger) -> Sequence[str]:
    table = gamechanger.table
    if custom := table.custom_gamechangers.filter(id=gamechanger.choice).first():
        return [line for line in custom.groundwork.splitlines() if line.strip()]
    if built_in := table.rules.gamechangers.get(gamechanger.choice):
        return built_in.groundwork
    return []


def tick(change: Change, index: int, on: bool) -> None:
    gamechanger = current_gamechanger(change)
    step, _ = gamechanger.groundwork.steps.get_or_create(choice=gamechanger.choice, index=index)
    if change.update(step, is_done=on):
        log_privately(change, "checks off groundwork" if on else "unchecks groundwork")


def write(change: Change, field: str, text: str, was: str | None = None) -> None:
    # Words that were being typed as gamechangers were turned off are still saved.
    gamechanger = change.table.gamechangers.filter(is_past=False).first() or current_gamechanger(change)
    groundwork = gamechanger.groundwork
    edit_text(change, groundwork, field, text, was, what="the groundwork", to=[change.seat.id], undo=Undo.MC)


def choose_zone(change: Change, zone: Zone | None) -> None:
    groundwork = current_gamechanger(change).groundwork
    if change.update(groundwork, zone_id=zone.id if zone else None):
        log_privately(change, "chooses the new hard zone")


def make_zone(change: Change, name: str) -> Zone:
    """It becomes the new hard zone, unless the MC has already chosen one."""
    zone = prepare(change, Zone, name)
    if current_gamechanger(change).groundwork.zone_id is None:
        choose_zone(change, zone)
    return zone


def place_maelstrom(change: Change, part: str) -> None:
    groundwork = current_gamechanger(change).groundwork
    if change.update(groundwork, maelstrom=part):
        log_privately(change, "decides the maelstrom’s part")


def place_capsule(change: Change, name: str) -> Threat:
    if change.table.rules.lost_swords is None:
        raise Refused("This edition has no Lost Swords.")
    capsule: Threat = prepare(change, Threat, name, capsule=True, type="Pinpoint", deals=0, description=SEALED_CAPSULE)
    return capsule
