"""The Forced Door: play goes on here, at a linked new table, or not at all."""

from itertools import chain
from typing import TypeVar

from apocalypse.endings import changing_edition
from apocalypse.exports.ids import with_ids_swapped
from apocalypse.exports.travel import arrive, belongings_of
from campaigns.events.changes import Change, acting
from campaigns.events.diffs import values_of_row
from campaigns.gamechangers.events import GamechangerChanged
from campaigns.gamechangers.unlocking import require_unlocked
from campaigns.models import Boundary, Row, Seat, Table, Undo, Zone, new_id
from campaigns.seats.actions import join_table, start_table
from campaigns.tables import closing
from moves.rulebook import edition_keys
from moves.rules.errors import Refused
from sheets.hx.linking import unlink
from sheets.improvements.experience import settle_xp
from sheets.lost_swords.shutdowns import picks_to_travel_with
from sheets.models import Character, LostSword

R = TypeVar("R", bound=Row)


def force_the_door(change: Change, way: str, *, converting: bool = False) -> None:
    """`way` is "here", "close", or the edition that a new table is to play.

    Characters always cross within one edition, and into another only when `converting`.
    """
    if way == "here":
        stay(change)
    elif way == "close":
        play_another_game(change)
    elif way in edition_keys():
        move_to_a_new_table(change, way, converting)
    else:
        raise Refused("Say how play goes on: here, at a new table, or in another game.")


def seat_beyond(seat: Seat) -> Seat | None:
    """The same person's seat at the table beyond the door, while they have one."""
    if seat.successor is None or seat.successor.removed:
        return None
    return seat.successor


def _cross(change: Change) -> tuple[str, str]:
    """Logs nothing. Returns the other world's name and description."""
    gamechanger = require_unlocked(change, "door").gamechanger
    plan = gamechanger.groundwork
    if gamechanger.outcome:
        raise Refused("The door has already been forced.")
    if not plan.has_a_world:
        raise Refused("First name the other world, and decide the maelstrom’s part in it.")
    about = f"{plan.about.strip()}\nThe maelstrom is {plan.maelstrom}.".strip()
    change.update(gamechanger, outcome=f"The characters crossed into {plan.world}. {about}")
    return plan.world, about


def stay(change: Change) -> None:
    world, about = _cross(change)
    change.create(Zone(table=change.table, name=world, description=about, revealed=True))
    change.log(GamechangerChanged(), world, "is in play", detail=about, undo=Undo.MC)


def play_another_game(change: Change) -> None:
    _cross(change)
    closing.close_campaign(change)


def move_to_a_new_table(change: Change, edition: str, converting: bool) -> None:
    world, about = _cross(change)
    mc = start_table(world, edition, change.seat.name, change.table.time_zone)
    new_seats = {change.seat: mc}
    for seat in change.table.seats.filter(removed=False):
        if not seat.is_mc:
            new_seats[seat] = join_table(mc.table, seat.name)
    with acting(mc) as at_new_table:
        at_new_table.update(at_new_table.table, predecessor_id=change.table.id)
        at_new_table.create(Zone(table=at_new_table.table, name=world, description=about, revealed=True))
        _bring_what_the_group_shares(at_new_table, change.table)
        if edition == change.table.edition:
            _bring_house_rules(at_new_table, change.table)
        if edition == change.table.edition or converting:
            _bring_characters(at_new_table, change.table, new_seats)
        at_new_table.log(
            GamechangerChanged(),
            "The characters",
            f"cross over from {change.table.name}",
            detail=about,
            undo=Undo.NOBODY,
        )
    for seat, new_seat in new_seats.items():
        change.update(seat, successor_id=new_seat.id)
    closing.close_campaign(change)


def _bring_what_the_group_shares(change: Change, old: Table) -> None:
    """The notebook and the subjects to avoid hold in any edition, and so does a switch that both editions have."""
    switches = {key: is_on for key, is_on in old.switches.items() if key in change.table.rules.switches}
    change.update(change.table, switches=switches)
    change.update(change.table.notes.get(seat=None), text=old.notes.get(seat=None).text)
    for boundary in old.boundaries.all():
        change.create(Boundary(table=change.table, text=boundary.text, off_screen=boundary.off_screen))


def _copy(row: R, ids: dict[str, str]) -> R:
    values = with_ids_swapped(values_of_row(row), ids)
    if isinstance(row, LostSword):
        values["shutdown_picks"] = picks_to_travel_with(row)
    return type(row)(**values)


def _bring_house_rules(change: Change, old: Table) -> None:
    change.update(change.table, homebrew=old.homebrew, rewordings=old.rewordings, excluded=old.excluded)


def _bring_characters(change: Change, old: Table, new_seats: dict[Seat, Seat]) -> None:
    converts = change.table.edition != old.edition
    belongings_for = changing_edition.what_crosses_with if converts else _all_belongings
    travellers = {each: belongings_for(each) for each in old.characters.filter(fate="", step="")}
    ids = {row.id: new_id() for row in chain(travellers, *travellers.values())}
    ids |= {seat.id: new_seat.id for seat, new_seat in new_seats.items()}
    for character, belongings in travellers.items():
        copy = changing_edition.converted(character, change.table.rules, ids) if converts else _copy(character, ids)
        copy.seat_id = ids.get(character.seat_id or "")  # a seat that was removed has no new one
        portrait = old.pictures.filter(id=character.picture).first()
        arrive(change, copy, (_copy(row, ids) for row in belongings), portrait)
        for stayed_id in character.linked_names.keys() - ids.keys():
            unlink(change, change.table.characters.get(id=copy.id), stayed_id)
        if converts:
            # An improvement may cost less here.
            settle_xp(change, change.table.characters.get(id=copy.id))
    _bring_ties(change, old, ids)


def _all_belongings(character: Character) -> list[Row]:
    return [*chain(*belongings_of(character).values())]


def _bring_ties(change: Change, old: Table, ids: dict[str, str]) -> None:
    """Those between two who both crossed. NPCs and places stay in the old world, and so do ties to them."""
    for tie in old.ties.all():
        if all(end_id in ids for end_id in tie.end_ids):
            copy = _copy(tie, ids | {tie.id: new_id(), old.id: change.table.id})
            copy.position = 0
            change.create(copy)
