"""What a post may know of its table: what a spectator does, at the moment that it is written."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from apocalypse.chronicle.names import RecapNames
from apocalypse.fights.events import NpcHit, TrappingHit
from campaigns.events.undoing.reading import changed, diffs_of
from campaigns.gamechangers.events import Voted
from campaigns.mentions import reading as mentions
from campaigns.models import Event, Table, Vote
from campaigns.world.cast.events import EnteredScene, NpcBack, NpcGone
from campaigns.world.events import ClockMoved, Revealed
from campaigns.world.pages.events import AddedToWorld
from sheets.harm.events import HarmChanged
from sheets.lost_swords.events import LostSwordChanged
from sheets.models import LostSword
from sheets.npc_links.events import NpcLinked, NpcRenamed


@dataclass
class TableView:
    table: Table

    @cached_property
    def names(self) -> RecapNames:
        return RecapNames(self.table)

    @cached_property
    def mentions(self) -> mentions.Names:
        return mentions.Names(self.table)

    def is_hidden(self, row_id: str) -> bool:
        return bool(row_id) and self.names.is_hidden(row_id)

    def is_about_a_secret(self, event: Event) -> bool:
        """It was public when it was logged, but what it tells of has since been hidden again."""
        return self.is_hidden(subject_of(event))

    def involves_a_secret(self, blow: Event) -> bool:
        """Whether anyone on either side has since been hidden again."""
        payload = blow.payload
        attacker_id = payload.attacker_id if isinstance(payload, HarmChanged | NpcHit | TrappingHit) else ""
        return any(map(self.is_hidden, [attacker_id, *blow.mentions.values_list("row_id", flat=True)]))


def subject_of(event: Event) -> str:
    """The id of what the event tells of, if that is something that the MC can hide."""
    ids = []
    match event.payload:
        case NpcHit() | EnteredScene() | NpcGone() | NpcBack() | NpcLinked() | NpcRenamed() as payload:
            ids = [payload.threat_id]
        case ClockMoved(clock_id=row_id) | AddedToWorld(prep_id=row_id):
            ids = [row_id]
        case Revealed():
            ids = [diff["id"] for diff in event.diffs if (diff["after"] or {}).get("revealed")]
        case LostSwordChanged():
            ids = [diff["id"] for diff in diffs_of(event, LostSword)]
        case Voted():
            # The key of one of the MC's own gamechangers is its id.
            ids = [str(vote["option_key"]) for vote in changed(event, Vote, {"option_key"}).values()]
    return ids[0] if ids else ""
