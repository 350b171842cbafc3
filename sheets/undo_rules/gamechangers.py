from collections.abc import Iterator

from django.db.models import QuerySet

from campaigns.models import Event, Turning
from campaigns.undoing.dependents import taken_along
from campaigns.undoing.reading import changed, made
from sheets.models import Character, Machine


@taken_along
def capsules_and_epilogues_on_what_unlocked_them(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    for turning_id, values in changed(event, Turning, {"choice", "rule_key", "unlocked", "keys"}).items():
        if "past" in values:
            continue
        allowed = event.table.characters.all()
        # A key can open it for its own player alone.
        if holders := [path.removeprefix("keys.") for path in values if path.startswith("keys.")]:
            allowed = allowed.filter(seat_id__in=holders)
        allowed_ids = set(allowed.values_list("id", flat=True))
        counts_capsules = not _swords_were_already_unlocked(turning_id)
        for step in later.filter(kind__in=["improvement", "text"]).iterator():
            users = set(changed(step, Character, {"epilogue"}))
            if counts_capsules:
                users |= {machine["pilot_id"] for machine in made(step, Machine)}
            if users and (users & allowed_ids or not holders):
                yield step


def _swords_were_already_unlocked(turning_id: str) -> bool:
    turning = Turning.objects.get(id=turning_id)
    earlier = Turning.objects.filter(table_id=turning.table_id, position__lt=turning.position)
    return earlier.filter(then="swords", unlocked=True).exists()
