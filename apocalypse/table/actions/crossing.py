"""The Forced Door: play goes on here, at a linked new table, or not at all."""

from typing import Any, TypeVar

from campaigns.actions import book
from campaigns.actions.seats import join_table, start_table
from campaigns.actions.unlocking import unlocked
from campaigns.changes import Change, acting
from campaigns.diffs import snapshot
from campaigns.models import Picture, Row, Seat, Table, Undo, Zone, new_id
from moves.rules.errors import Refused
from sheets.actions import improvements
from sheets.models import Character

R = TypeVar("R", bound=Row)
BY_ID = ("hx", "hx_notes", "private_notes")


def _cross(change: Change) -> tuple[str, str]:
    """Logs nothing. Returns the other world's name and description."""
    turning = unlocked(change, "door")
    plan = turning.groundwork
    if turning.outcome:
        raise Refused("The door has already been forced.")
    if not (plan.world.strip() and plan.maelstrom):
        raise Refused("First name the other world, and decide the maelstrom’s part in it.")
    about = f"{plan.about.strip()}\nThe maelstrom is {plan.maelstrom}.".strip()
    change.update(turning, outcome=f"The characters crossed into {plan.world}. {about}")
    return plan.world, about


def stay(change: Change) -> None:
    world, about = _cross(change)
    change.create(Zone(table=change.table, name=world, description=about, revealed=True))
    change.log("turning", world, "is in play", detail=about, undo=Undo.MC)


def play_another_game(change: Change) -> None:
    _cross(change)
    book.close_the_book(change)


def move_to_a_new_table(change: Change, edition: str) -> None:
    world, about = _cross(change)
    mc = start_table(world, edition, change.seat.name)
    heirs = {change.seat: mc} | {
        seat: join_table(mc.table, seat.name) for seat in change.table.seats.filter(removed=False) if not seat.is_mc
    }
    with acting(mc) as beyond:
        beyond.update(beyond.table, predecessor_id=change.table.id)
        beyond.create(Zone(table=beyond.table, name=world, description=about, revealed=True))
        if edition == change.table.edition:
            _bring_characters(beyond, change.table, heirs)
        beyond.log("turning", "The characters", f"cross over from {change.table.name}", detail=about, undo=Undo.NOBODY)
    for seat, heir in heirs.items():
        change.update(seat, successor_id=heir.id)
    book.close_the_book(change)


def _copy(change: Change, row: R, **values: Any) -> R:
    return change.create(type(row)(**snapshot(row) | {"id": new_id(), "position": 0} | values))


def _bring_characters(change: Change, old: Table, heirs: dict[Seat, Seat]) -> None:
    change.update(
        change.table, homebrew=old.homebrew, rewordings=old.rewordings, excluded=old.excluded, switches=old.switches
    )
    cast: list[Character] = list(old.characters.filter(fate="", step=""))
    ids = {each.id: new_id() for each in cast} | {seat.id: heir.id for seat, heir in heirs.items()}
    for character in cast:
        renamed = {
            field: {ids.get(id, id): value for id, value in getattr(character, field).items()} for field in BY_ID
        }
        portrait = old.pictures.filter(id=character.picture).first()
        twin = _copy(
            change,
            character,
            id=ids[character.id],
            table_id=change.table.id,
            seat_id=ids.get(character.seat_id or ""),
            picture=Picture.objects.create(table=change.table, webp=portrait.webp).id if portrait else "",
            improvements=improvements.for_a_new_table(character.improvements, old.rules),
            npc_id=None,
            shared=False,
            walk_began="",
            volunteers={},
            **renamed,
        )
        for row in (*character.items.all(), *character.bonuses.all(), *character.past_lives.all()):
            _copy(change, row, character_id=twin.id)
        for trapping in character.trappings.all():
            _copy(change, trapping, character_id=twin.id, gains={})
        for decision in character.decisions.all():
            _copy(
                change,
                decision,
                character_id=twin.id,
                opened_by=change.event_id,
                gains=dict.fromkeys(decision.gains, ()),
            )
        for machine in character.machines.all():
            _copy(change, machine, table_id=change.table.id, pilot_id=twin.id)
