from typing import TypeVar

from django.db.models import Q

from campaigns.models import Table
from moves.rules.schema.sessions import Step
from sheets.characters.queries import in_play, in_play_query
from sheets.models import Character, Prompt

S = TypeVar("S", bound=Step)
Kind = Prompt.Kind

# The phase of highlights that someone asked for. Unlike a session's opening questions, they outlast its end.
AFRESH = "afresh"
FOR_THE_LIVING = (Kind.LIFESTYLE, Kind.PAY_FOR, Kind.HARDSHIP, Kind.GIG, Kind.GIG_PUT_OFF, Kind.GIG_PAY)


def open_prompts(table: Table) -> list[Prompt]:
    """Without those that make no sense once someone has died or retired, or while they have no barter."""
    unanswered = Prompt.objects.filter(character__table=table, done=False).select_related("answerer")
    # Not `has_key`, which our JSON columns lack on PostgreSQL.
    follows_harm = Q(kind=Kind.MOVE, grants__harm__isnull=False)
    is_for_the_living = Q(kind__in=FOR_THE_LIVING) | Q(phase=AFRESH) | follows_harm
    has_left = Q(character__fate__gt="") | Q(kind=Kind.PAY_FOR, answerer__fate__gt="")
    cannot_pay = Q(kind=Kind.PAY_FOR, answerer__barter__lte=0)
    return list(unanswered.exclude((is_for_the_living & has_left) | cannot_pay))


def others_in_play(character: Character) -> list[Character]:
    """Only those that the character can have Hx with."""
    return [other for other in in_play(character.table) if character.can_know(other)]


def ids_of_others_in_play(character: Character) -> list[str]:
    """The same, without reading their sheets, since the end of a session asks this for everyone."""
    others = in_play_query(character.table).exclude(id=character.id)
    if character.seat_id:
        others = others.exclude(seat_id=character.seat_id)
    return list(others.values_list("id", flat=True))


def steps_in_use(table: Table, phase: str) -> list[Step]:
    """Those of a session's "start" or "end" that the table hasn't switched off."""
    steps = table.rules.session_start if phase == "start" else table.rules.session_end
    return [step for step in steps if not step.switch or table.is_on(step.switch)]


def step_in_use(table: Table, kind: type[S]) -> S | None:
    steps = [*steps_in_use(table, "start"), *steps_in_use(table, "end")]
    return next((step for step in steps if isinstance(step, kind)), None)
