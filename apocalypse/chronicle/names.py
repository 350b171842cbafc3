"""What everything is called today, as far as the whole table may know."""

from dataclasses import dataclass, field
from functools import cached_property

from campaigns import visibility
from campaigns.events.diffs import Diff, model_of
from campaigns.mentions.reading import Names as AtNames
from campaigns.models import PREP, Mention, Prep, Row, Table, Threat
from campaigns.world.cast.listing import Cast
from sheets.models import Character, LostSword, Tie, Trapping

TOLD_OF = (Character, Trapping, LostSword, Tie, *PREP.values())
# A row's deletion is its last change, but a few later events may still mention it.
MENTIONS_TO_SEARCH = 20


@dataclass
class Names:
    """A recap knows each person by their id, so a renamed one stays one person, and a hidden one has no name.

    What has been deleted is known as it last stood, so tidying the cast takes nothing from the chronicle.
    """

    table: Table
    _deleted: dict[str, Row | None] = field(default_factory=dict)

    @cached_property
    def characters(self) -> dict[str, Character]:
        return {character.id: character for character in self.table.characters.all()}

    @cached_property
    def in_entries(self) -> AtNames:
        """For the @names in people's own words."""
        return AtNames(self.table)

    @cached_property
    def cast(self) -> Cast:
        return Cast.for_everyone(visibility.without_secrets(self.table.threats.all()))

    @cached_property
    def prep(self) -> dict[str, visibility.Revealed]:
        """What is revealed today, without what has been deleted."""
        return {each.id: each for sort in PREP for each in visibility.revealed(self.table, sort)}

    @cached_property
    def former_characters(self) -> dict[str, Character]:
        """By the id of the NPC that each became. That NPC is hidden if they come back, but is no secret."""
        return {character.npc_id: character for character in self.characters.values() if character.npc_id}

    @cached_property
    def _rows(self) -> dict[str, Row]:
        """Secrets too, which only `is_hidden` may ask about."""
        rows: list[Row] = [*self.characters.values(), *self.cast.in_order]
        rows += Trapping.objects.filter(character__table=self.table)
        rows += self.table.lost_swords.all()
        rows += self.table.ties.all()
        rows += self.table.threats.exclude(id__in=self.cast.by_id)
        for model in PREP.values():
            if model is not Threat:
                rows += model._default_manager.filter(table=self.table)
        return {row.id: row for row in rows}

    def _row(self, row_id: str) -> Row | None:
        if row_id in self._rows:
            return self._rows[row_id]
        if row_id and row_id not in self._deleted:
            self._deleted[row_id] = _as_it_last_stood(self.table, row_id)
        return self._deleted.get(row_id)

    def is_hidden(self, row_id: str) -> bool:
        row = self._row(row_id)
        if row is None or row_id in self.former_characters:
            return False
        if isinstance(row, Tie):
            return row.secret or any(map(self.is_hidden, row.end_ids))
        return visibility.is_secret(row)

    def _known(self, row_id: str) -> Row | None:
        if row_id in self.former_characters:
            return self.former_characters[row_id]
        return None if self.is_hidden(row_id) else self._row(row_id)

    def of(self, row_id: str | None) -> str:
        """Empty for what is hidden."""
        match row := self._known(row_id or ""):
            case Threat():
                return self.cast.name_of(row)
            case Trapping():
                return f"{self.of(row.character_id)}’s {row.title}"
            case Character() | LostSword() | Prep():
                return row.title
        return ""

    def as_revealed(self, row_id: str, model: type[Prep] = Prep) -> visibility.Revealed | None:
        row = self._known(row_id)
        return visibility.as_revealed(row) if isinstance(row, model) else None

    def tie(self, row_id: str) -> Tie | None:
        row = self._known(row_id)
        return row if isinstance(row, Tie) and all(map(self.of, row.end_ids)) else None

    def is_npc(self, row_id: str) -> bool:
        """A capsule is kept among the NPCs, but nobody meets one."""
        row = self._known(row_id)
        return isinstance(row, Threat) and not row.capsule

    def owner_of(self, row_id: str) -> str:
        """The id of the character who is, leads, drives or pilots it. Empty for the MC's."""
        match row := self._known(row_id):
            case Character():
                return row.id
            case Trapping():
                return row.character_id
            case LostSword():
                return row.pilot_id or ""
        return ""


def _as_it_last_stood(table: Table, row_id: str) -> Row | None:
    """From the diff that deleted it. None if it is of a model that recaps don't name."""
    diff = _last_change(table, row_id)
    if not (diff and diff["before"]) or diff["after"] is not None or model_of(diff) not in TOLD_OF:
        return None
    return model_of(diff)(**diff["before"])


def _last_change(table: Table, row_id: str) -> Diff | None:
    latest = Mention.objects.filter(row_id=row_id, event__table=table).order_by("-id")[:MENTIONS_TO_SEARCH]
    for diffs in latest.values_list("event__diffs", flat=True):
        if own := [diff for diff in diffs if diff["id"] == row_id]:
            last: Diff = own[-1]
            return last
    return None
