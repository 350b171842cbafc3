"""What goes into a file, and from which model. Whatever isn't listed here and in the schema stays on the server."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from typing import Any

from django.db import models
from django.utils.functional import cached_property
from pydantic import TypeAdapter

from apocalypse.exports.schema import maps, play, sheets, table, ties, world
from apocalypse.models import LogIndex
from campaigns import models as campaign_models
from campaigns.events.stored_diffs import StoredDiff
from sheets import models as sheet_models


@dataclass(frozen=True)
class Sort:
    """One sort of row."""

    # What a file's diffs call it. Its rows are listed under the part after the dot.
    label: str
    schema: type
    model: type[models.Model]
    # The model's name for a field, by the file's, where they differ.
    renamed: Mapping[str, str] = field(default_factory=dict)
    # The model's fields that are left out on purpose.
    withheld: Set[str] = frozenset()

    @cached_property
    def name(self) -> str:
        return self.label.partition(".")[2]

    @cached_property
    def model_names(self) -> dict[str, str]:
        """The model's name for each field that goes out, by the file's."""
        return {name: self.renamed.get(name, name) for name in self.schema.__annotations__}

    @cached_property
    def file_names(self) -> dict[str, str]:
        return {in_model: in_file for in_file, in_model in self.model_names.items()}

    @cached_property
    def has_ids(self) -> bool:
        """A row that only links two others has none."""
        return "id" in self.model_names

    @cached_property
    def links(self) -> list[tuple[Any, str]]:
        """Each foreign key that goes out, with the name of the sort that it points at."""
        return [
            (link, sort_of(link.related_model).name)
            for link in self.model._meta.fields
            if link.is_relation and link.attname in self.file_names
        ]

    @cached_property
    def validator(self) -> TypeAdapter[dict[str, Any]]:
        return TypeAdapter(self.schema)

    def shares_names(self, diff: StoredDiff) -> bool:
        """A quick sign that the diff names only fields that go out, and that the file calls as the model does."""
        names = self.model_names.keys()
        return not self.renamed and (diff["before"] or {}).keys() <= names and (diff["after"] or {}).keys() <= names


EXPORTED = [
    Sort(
        "campaigns.table",
        table.Table,
        campaign_models.Table,
        withheld={"invite", "watch_key", "relay", "homebrew_version", "discard_after"},
    ),
    Sort("campaigns.seat", table.Seat, campaign_models.Seat, withheld={"key", "speaks_as"}),
    Sort("campaigns.event", table.Event, campaign_models.Event),
    Sort("campaigns.recipient", table.Recipient, campaign_models.Recipient, withheld={"id"}),
    Sort("campaigns.mention", table.Mention, campaign_models.Mention, withheld={"id"}),
    Sort("campaigns.naming", table.Naming, campaign_models.Naming),
    Sort("campaigns.front", world.Front, campaign_models.Front),
    Sort("campaigns.threat", world.Threat, campaign_models.Threat),
    Sort("campaigns.clock", world.Clock, campaign_models.Clock),
    Sort("campaigns.zone", world.Zone, campaign_models.Zone),
    Sort("campaigns.place", world.Place, campaign_models.Place),
    Sort("campaigns.stroke", maps.Stroke, campaign_models.Stroke),
    Sort("campaigns.maplabel", maps.MapLabel, campaign_models.MapLabel),
    Sort("campaigns.mappin", maps.MapPin, campaign_models.MapPin),
    Sort("campaigns.handout", world.Handout, campaign_models.Handout),
    Sort("campaigns.note", table.Note, campaign_models.Note),
    Sort("campaigns.customgamechanger", world.CustomGamechanger, campaign_models.CustomGamechanger),
    Sort("campaigns.gamechanger", world.Gamechanger, campaign_models.Gamechanger),
    Sort("campaigns.vote", world.Vote, campaign_models.Vote),
    Sort("campaigns.ballotcomment", world.BallotComment, campaign_models.BallotComment),
    Sort("campaigns.unlockkey", world.UnlockKey, campaign_models.UnlockKey),
    Sort("campaigns.participant", world.Participant, campaign_models.Participant),
    Sort("campaigns.groundwork", world.Groundwork, campaign_models.Groundwork),
    Sort("campaigns.groundworkstep", world.GroundworkStep, campaign_models.GroundworkStep),
    Sort("campaigns.picture", table.Picture, campaign_models.Picture),
    Sort("campaigns.boundary", table.Boundary, campaign_models.Boundary),
    Sort("campaigns.session", table.Session, campaign_models.Session),
    Sort("campaigns.setaside", table.SetAside, campaign_models.SetAside),
    Sort("sheets.character", sheets.Character, sheet_models.Character),
    Sort("sheets.roll", play.Roll, sheet_models.Roll),
    Sort("sheets.pick", play.Pick, sheet_models.Pick),
    Sort("sheets.bonus", sheets.Bonus, sheet_models.Bonus),
    Sort("sheets.hold", sheets.Hold, sheet_models.Hold),
    Sort("sheets.decision", play.Decision, sheet_models.Decision),
    Sort("sheets.draft", play.Draft, sheet_models.Draft),
    Sort("sheets.item", sheets.Item, sheet_models.Item),
    Sort("sheets.pastlife", sheets.PastLife, sheet_models.PastLife),
    Sort("sheets.letter", play.Letter, sheet_models.Letter),
    Sort("sheets.lostsword", sheets.LostSword, sheet_models.LostSword),
    Sort("sheets.prompt", play.Prompt, sheet_models.Prompt),
    Sort("sheets.trapping", sheets.Trapping, sheet_models.Trapping),
    Sort("sheets.npclink", sheets.NpcLink, sheet_models.NpcLink),
    Sort("sheets.essentialthreat", world.EssentialThreat, sheet_models.EssentialThreat),
    Sort("sheets.tie", ties.Tie, sheet_models.Tie),
    Sort("sheets.webspot", ties.WebSpot, sheet_models.WebSpot),
]
WITHHELD_MODELS = [
    # It goes out as the table's `homebrew`.
    campaign_models.CustomContent,
    campaign_models.OutboxPost,
    campaign_models.Webhook,
    campaign_models.Presence,
    campaign_models.ReadMark,
    campaign_models.SignedOutSeat,
    LogIndex,
]

SORTS = {sort.name: sort for sort in EXPORTED}


def sort_of(model: object) -> Sort:
    return next(sort for sort in SORTS.values() if sort.model is model)


def parents_first() -> list[Sort]:
    """Each sort comes after the others that it points at."""
    parents = {name: [target for _, target in sort.links if target != name] for name, sort in SORTS.items()}
    return [SORTS[name] for name in TopologicalSorter(parents).static_order()]


def rows_at(table_id: str, sort: Sort) -> models.QuerySet[Any]:
    if sort.model is campaign_models.Table:
        return campaign_models.Table.with_hidden.filter(id=table_id)
    return sort.model._base_manager.filter(**{_path_to_table(sort): table_id})


def _path_to_table(sort: Sort) -> str:
    """A lookup such as "roll__table__id", through foreign keys that can't be empty."""
    if sort.model is campaign_models.Table:
        return "id"
    parents = {target: link.name for link, target in sort.links if not link.null}
    parent = "table" if "table" in parents else next(iter(parents))
    return f"{parents[parent]}__{_path_to_table(SORTS[parent])}"
