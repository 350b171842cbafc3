"""What everything is called today, as far as the whole table may know."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from django.db.models import QuerySet, Value
from django.utils.functional import cached_property

from campaigns import visibility
from campaigns.events.diffs import Diff, model_of
from campaigns.mentions.reading import Names
from campaigns.models import PREP, Mention, Prep, Row, Table, Threat
from campaigns.world.cast.listing import NAMING_FIELDS, Cast, with_namesakes
from moves.rules.words import owned_by
from sheets.models import Character, LostSword, Tie, Trapping

READ_BY_ID: tuple[type[Row], ...] = (Trapping, LostSword, Tie, *PREP.values())
TOLD_OF = (Character, *READ_BY_ID)
# A row's deletion is its last change, but a few later events may still mention it.
MENTIONS_TO_SEARCH = 20


@dataclass
class RecapNames:
    """A recap knows each person by their id, so a renamed one stays one person, and a hidden one has no name.

    What has been deleted is known as it last stood, so tidying the cast takes nothing from the chronicle.
    """

    table: Table
    _rows: dict[str, Row | None] = field(default_factory=dict)
    # By id, with namesakes' numbers.
    _npc_names: dict[str, str] = field(default_factory=dict)

    @cached_property
    def characters(self) -> dict[str, Character]:
        return {character.id: character for character in self.table.characters.all()}

    @cached_property
    def in_entries(self) -> Names:
        """For the @names in people's own words."""
        return Names(self.table)

    @cached_property
    def cast(self) -> Cast:
        return Cast.for_everyone(visibility.without_secrets(self.table.threats.all()))

    @cached_property
    def prep_titles(self) -> dict[str, str]:
        """Of what is revealed today, without what has been deleted."""
        first, *others = (
            visibility.without_secrets(_all_of(model, self.table)).order_by().values_list("id", "name", Value(sort))
            for sort, model in PREP.items()
        )
        return {row_id: PREP[sort].title_for(name) for row_id, name, sort in first.union(*others, all=True)}

    @cached_property
    def former_characters(self) -> dict[str, Character]:
        """By the id of the NPC that each became. That NPC is hidden if they come back, but is no secret."""
        return {character.npc_id: character for character in self.characters.values() if character.npc_id}

    def read_ahead(self, ids: Iterable[str]) -> None:
        """Saves a query for each of these. Any that are of other things are passed over."""
        unread = defaultdict(list)
        for row_id in set(ids) - self._rows.keys():
            if row_id in self._models:
                unread[self._models[row_id]].append(row_id)
        for model, row_ids in unread.items():
            rows = _all_of(model, self.table).filter(id__in=row_ids)
            self._rows |= {row.id: row for row in (rows.defer("notes") if issubclass(model, Prep) else rows)}
        if Threat in unread:
            revealed = visibility.without_secrets(self.table.threats.only(*NAMING_FIELDS))
            self._npc_names |= _names_in(Cast.for_everyone(with_namesakes(revealed, unread[Threat])))

    @cached_property
    def _models(self) -> dict[str, type[Row]]:
        """The model of each row that exists, by its id, so that only those that are told of need be read."""
        first, *others = (
            _all_of(model, self.table).order_by().values_list("id", Value(place))
            for place, model in enumerate(READ_BY_ID)
        )
        return {row_id: READ_BY_ID[place] for row_id, place in first.union(*others, all=True)}

    def _row(self, row_id: str) -> Row | None:
        """Secrets too, which only `is_hidden` may ask about."""
        if row_id in self.characters:
            return self.characters[row_id]
        if row_id and row_id not in self._rows:
            if row_id in self._models:
                self.read_ahead([row_id])
            else:
                self._rows[row_id] = _as_it_last_stood(self.table, row_id)
        return self._rows.get(row_id)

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
                return self._npc_names.get(row.id, row.title)
            case Trapping():
                return owned_by(self.of(row.character_id), row.title)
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
        return isinstance(row, Threat) and not row.capsule and row.id not in self._opened_capsules

    @cached_property
    def _opened_capsules(self) -> set[str]:
        """Only the event that opened one still says what it was."""
        openings = self.table.events.filter(id__in=self.table.lost_swords.values("opened_by"))
        diffs = chain.from_iterable(openings.values_list("diffs", flat=True))
        return {diff["id"] for diff in diffs if diff["before"] and diff["before"].get("capsule")}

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


def _all_of(model: type[Row], table: Table) -> QuerySet[Any]:
    if model is Trapping:
        return Trapping.objects.filter(character__table=table)
    rows: QuerySet[Any] = model._default_manager.all()
    return rows.filter(table=table)


def _names_in(cast: Cast) -> dict[str, str]:
    return {npc.id: cast.name_of(npc) for npc in cast.in_order}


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
