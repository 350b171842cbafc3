"""Who may see each of this app's models. Ask with the functions of `campaigns.visibility`."""

from django.db.models import QuerySet

from campaigns.events.diffs import Values
from campaigns.models import Seat, Table
from campaigns.visibility.common import McOnly, OwnersOnly, Public, SameAs, is_mc
from campaigns.visibility.policy import Policy, Rows, Viewer, declare, is_secret, visible_to
from sheets import models
from sheets.models import Character, Draft, Letter, LostSword, NpcLink, Roll, SheetRow
from sheets.ties.visibility import TiePolicy, WebSpotPolicy


class OnTheSheet(Public):
    """Everyone reads a sheet, even where a private card has changed it."""

    def shows_change(self, row: SheetRow, fields: set[str]) -> bool:
        return True


class CharacterPolicy(Public):
    """Everyone, apart from `private_notes`, where each seat reads only what it wrote."""

    def shows_change(self, row: Character, fields: set[str]) -> bool:
        return fields != {"private_notes"}

    def redact(self, seat: Seat, values: Values) -> Values:
        notes = values.get("private_notes")
        if not notes:
            return values
        return values | {"private_notes": {writer: text for writer, text in notes.items() if writer == seat.id}}


class RollPolicy(SameAs):
    """A card is as private as the event that made it."""

    def shows_change(self, row: Roll, fields: set[str]) -> bool:
        # Harm dealt to an NPC is the MC's secret, but the card says that it was dealt.
        return fields <= {"harm_dealt", "harm_returned"} and not is_secret(row)


class LostSwordPolicy(Policy):
    """The MC, and everyone once it is revealed. A player's always is."""

    def allows(self, viewer: Viewer, row: LostSword) -> bool:
        return row.revealed or is_mc(viewer)

    def filter(self, viewer: Viewer, rows: Rows) -> Rows:
        return rows if is_mc(viewer) else rows.filter(revealed=True)

    def shows_change(self, row: LostSword, fields: set[str]) -> bool:
        return row.revealed or fields == {"revealed"}


class NpcLinkPolicy(Policy):
    """The MC, and everyone while its NPC is revealed."""

    def allows(self, viewer: Viewer, row: NpcLink) -> bool:
        return is_mc(viewer) or not is_secret(row.npc)

    def filter(self, viewer: Viewer, rows: Rows) -> Rows:
        return rows if is_mc(viewer) else rows.filter(npc__revealed=True)

    def shows_change(self, row: NpcLink, fields: set[str]) -> bool:
        return not is_secret(row.npc)


declare(
    {
        models.Character: CharacterPolicy(),
        models.Item: OnTheSheet(),
        models.Trapping: OnTheSheet(),
        models.Bonus: OnTheSheet(),
        models.Hold: OnTheSheet(),
        models.Decision: OnTheSheet(),
        models.Prompt: OnTheSheet(),
        models.PastLife: OnTheSheet(),
        models.LostSword: LostSwordPolicy(),
        models.NpcLink: NpcLinkPolicy(),
        models.Roll: RollPolicy("event"),
        models.Pick: SameAs("roll"),
        # A character's draft has no seat, so it is open to the table. The MC's own have theirs.
        models.Draft: OwnersOnly("seat_id"),
        models.Letter: OwnersOnly("sender_id", "recipient_id"),
        models.EssentialThreat: McOnly(),
        models.Tie: TiePolicy(),
        models.WebSpot: WebSpotPolicy(),
    }
)


def private_notes_of(viewer: Seat, character: Character) -> str:
    notes: str = character.private_notes.get(viewer.id) or ""
    return notes


def drafts_for(viewer: Viewer, table: Table) -> QuerySet[Draft]:
    return visible_to(viewer, table.drafts.all())


def letters_for(viewer: Viewer, table: Table) -> QuerySet[Letter]:
    return visible_to(viewer, Letter.objects.filter(character__table=table))


def lost_swords_for(viewer: Viewer, table: Table) -> QuerySet[LostSword]:
    return visible_to(viewer, table.lost_swords.all())
