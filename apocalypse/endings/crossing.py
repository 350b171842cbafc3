"""What a group takes through the Forced Door, to its new table."""

from itertools import chain
from typing import TypeVar

from apocalypse.endings import changing_edition
from apocalypse.exports.ids import with_ids_swapped
from apocalypse.exports.travel import arrive, belongings_of
from campaigns.events.changes import Change
from campaigns.events.diffs import values_of_row
from campaigns.models import Boundary, Row, Seat, Table, new_id
from sheets.hx.linking import unlink
from sheets.improvements.experience import settle_xp
from sheets.lost_swords.shutdowns import picks_to_travel_with
from sheets.models import Character, Fate, LostSword

R = TypeVar("R", bound=Row)


def bring_over(change: Change, old: Table, new_seats: dict[Seat, Seat], *, converting: bool) -> None:
    """Logs nothing. `change` is at the new table, and `new_seats` are by the same people's old ones."""
    is_same_edition = change.table.edition == old.edition
    _bring_what_the_group_shares(change, old)
    if is_same_edition:
        _bring_house_rules(change, old)
    if is_same_edition or converting:
        _bring_characters(change, old, new_seats)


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
    travellers = {each: belongings_for(each) for each in old.characters.filter(fate=Fate.IN_PLAY, step="")}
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
