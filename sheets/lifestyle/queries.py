"""Where a character's lifestyle stands this session.

The record is their lifestyle prompt, which stays once it is done. A session counts until the next one starts, and
whatever comes before the first counts as a session of its own.
"""

from dataclasses import asdict, dataclass

from django.db.models import QuerySet

from campaigns.models import Session, Table
from moves.rules.errors import Refused
from moves.rules.schema.base import StoredContent
from moves.rules.schema.sessions import Lifestyle
from sheets.models import Character, Prompt
from sheets.prompts.queries import step_in_use


@dataclass(frozen=True)
class Payment:
    """Kept in the prompt's `grants`. An amount of 0 with no hardship is still to be settled."""

    amount: int
    by_another: bool = False
    hardship: str = ""

    @property
    def is_settled(self) -> bool:
        return bool(self.amount or self.hardship)

    def stored(self) -> StoredContent:
        return asdict(self)


def payment_in(record: Prompt | None) -> Payment | None:
    return Payment(**record.grants) if record and isinstance(record.grants, dict) else None


def records_of(table: Table, session: Session | None) -> QuerySet[Prompt]:
    """`session` is the table's latest."""
    since = session.position if session else 0
    return Prompt.objects.filter(character__table=table, kind=Prompt.Kind.LIFESTYLE, position__gt=since)


def record_for(character: Character) -> Prompt | None:
    table = character.table
    return records_of(table, table.sessions.last()).filter(character=character).last()


def lifestyle_rules(table: Table) -> Lifestyle:
    step = step_in_use(table, Lifestyle)
    if step is None:
        raise Refused("Nobody pays for a lifestyle at this table.")
    return step
