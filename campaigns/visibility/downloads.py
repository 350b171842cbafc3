"""What a seat's download may hold. Unlike a page, it has the diffs of the events that they can see."""

from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.events.diffs import Diff, Values
from campaigns.models import Event, Seat, Undo
from campaigns.visibility.policy import POLICIES, visible_to


def values_for_download(seat: Seat, rows: QuerySet[Any], fields: list[str], at_a_time: int) -> Iterator[Values]:
    policy = POLICIES[rows.model]
    visible = visible_to(seat, rows)
    has_diffs = rows.model is Event and "diffs" in fields
    handover = _last_handover(visible) if has_diffs else 0
    for values in visible.values(*fields).iterator(at_a_time):
        if (redacted := policy.redact(seat, values)) is not None:
            yield _with_diffs_redacted(seat, redacted, handover) if has_diffs else redacted


def _last_handover(events: QuerySet[Any]) -> int:
    """The revision in which the MC last changed. The database picks out the few events that are worth decoding."""
    likely = events.alias(written=Cast("diffs", TextField())).filter(written__contains='"role"')
    found = likely.order_by().values("revision", "diffs").iterator(1)
    return max((event["revision"] for event in found if _swaps_roles(event)), default=0)


def _with_diffs_redacted(seat: Seat, event: Values, handover: int) -> Values:
    # An earlier MC's diffs can hold notes that they kept back.
    if event["revision"] <= handover:
        return event | {"diffs": [], "undo": Undo.NOBODY}
    redacted = (_redact_diff(seat, diff) for diff in event["diffs"])
    return event | {"diffs": [diff for diff in redacted if diff is not None]}


def _swaps_roles(event: Values) -> bool:
    return any(diff["model"] == Seat._meta.label_lower and "role" in (diff["after"] or ()) for diff in event["diffs"])


def _redact_diff(seat: Seat, diff: Diff) -> Diff | None:
    policy = POLICIES[apps.get_model(diff["model"])]
    redacted = diff.copy()
    for side in ("before", "after"):
        if (values := diff[side]) is not None:
            redacted[side] = policy.redact(seat, values)
            if redacted[side] is None:
                return None
    return redacted
