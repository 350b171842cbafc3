"""The ties that one viewer may see. Finding is authorizing: every lookup goes through a `Network`."""

import zlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils.functional import cached_property

from campaigns.models import Seat, Table
from campaigns.visibility.policy import Viewer
from sheets.characters.queries import may_edit
from sheets.models import Character, Tie
from sheets.ties.ends import End, ends_among, ends_for, ids_on_sheet
from sheets.ties.sheet_ties import SheetTie, sheet_ties_among
from sheets.ties.visibility import not_kept_from


@dataclass(frozen=True)
class SeenTie:
    """A tie, with both of its ends."""

    tie: Tie
    source: End
    target: End

    @property
    def is_known(self) -> bool:
        return not (self.tie.secret or self.source.is_hidden or self.target.is_hidden)

    @property
    def end_ids(self) -> tuple[str, str]:
        return self.tie.end_ids

    @property
    def position(self) -> int:
        return self.tie.position

    @property
    def noun(self) -> str:
        return "debt" if self.tie.amount else "tie"

    @property
    def version(self) -> str:
        """A form sends this back, to show that the tie is still as it was when the form was drawn."""
        tie = self.tie
        state = f"{tie.source_id} {tie.mutual} {tie.secret} {tie.amount} {tie.label}"
        return str(zlib.crc32(state.encode()))


class Network:
    """Reads each thing when it is first asked for, so a table with no ties costs one query.

    `ends` and `ties` read the whole network. The other lookups read only what they need, unless that has been done.
    """

    def __init__(self, viewer: Viewer, table: Table, characters: Iterable[Character]) -> None:
        self.viewer = viewer
        self.table = table
        self.characters = {character.id: character for character in characters}
        # By id. None for one that is hidden or deleted.
        self._found_ends: dict[str, End | None] = {}

    @cached_property
    def ends(self) -> dict[str, End]:
        return ends_for(self.viewer, self.table, self.characters.values())

    @cached_property
    def ties(self) -> list[SeenTie]:
        return self._seen(self.table.ties.all())

    def _seen(self, rows: QuerySet[Tie]) -> list[SeenTie]:
        """Without those whose end is hidden from the viewer, or has been deleted. They wait for that to be undone."""
        ties = list(not_kept_from(self.viewer, rows))
        ends = self.find_ends({end_id for tie in ties for end_id in tie.end_ids})
        return [
            SeenTie(tie, ends[tie.source_id], ends[tie.target_id])
            for tie in ties
            if tie.source_id in ends and tie.target_id in ends
        ]

    def find_ends(self, ids: set[str]) -> dict[str, End]:
        """Those of them that the viewer knows of."""
        if "ends" in vars(self):
            return {end_id: self.ends[end_id] for end_id in ids if end_id in self.ends}
        if unread := ids - self._found_ends.keys():
            self._found_ends.update(dict.fromkeys(unread))
            self._found_ends.update(ends_among(self.viewer, self.table, self.characters.values(), unread))
        return {end_id: end for end_id in ids if (end := self._found_ends[end_id])}

    @cached_property
    def sheet_ties(self) -> list[SheetTie]:
        return list(sheet_ties_among(self.ends, self.table, self.characters))

    def ties_of(self, end_ids: Collection[str]) -> list[SeenTie]:
        if "ties" in vars(self):
            return [seen for seen in self.ties if seen.source.id in end_ids or seen.target.id in end_ids]
        return self._seen(self.table.ties.filter(Q(source_id__in=end_ids) | Q(target_id__in=end_ids)))

    def ties_between(self, one: End, other: End) -> list[SeenTie]:
        end_ids = [one.id, other.id]
        return self._seen(self.table.ties.filter(source_id__in=end_ids, target_id__in=end_ids))

    def ties_on_sheet(self, character: Character) -> list[SeenTie]:
        """Their own, their gangs', and those of the NPC that they have become."""
        return self.ties_of(ids_on_sheet(character))

    def ids_standing_for(self, end_id: str) -> list[str]:
        """An NPC who was once a character has that character's ties too. The character's id comes first."""
        return [*(character.id for character in self.characters.values() if character.npc_id == end_id), end_id]

    def purse_of(self, end: End) -> Character | None:
        """The sheet on which the end's barter is counted, if it is."""
        if self.table.rules.rolls_barter or not end.has_sheet:
            return None
        return self.characters[end.id]

    def settled_by(self, debt: SeenTie) -> Character | None:
        """The character whose player, or the MC, settles it. With none, no sheet changes, and anyone may."""
        return self.purse_of(debt.source) or self.purse_of(debt.target)

    def may_settle(self, debt: SeenTie) -> bool:
        character = self.settled_by(debt)
        return character is None or may_edit(self.viewer, character)

    def tie_or_404(self, tie_id: str) -> SeenTie:
        if found := self._seen(self.table.ties.filter(id=tie_id)):
            return found[0]
        raise Http404

    def end_or_404(self, end_id: str) -> End:
        if end := self.find_ends({end_id}).get(end_id):
            return end
        raise Http404


def network_for(seat: Seat) -> Network:
    return Network(seat, seat.table, seat.table.characters.prefetch_related("trappings"))
