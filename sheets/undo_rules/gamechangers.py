from collections.abc import Iterator

from django.db.models import QuerySet

from campaigns.diffs import Values
from campaigns.models import Event, Turning
from campaigns.undoing.dependents import in_the_way, taken_along
from campaigns.undoing.reading import changed, made
from sheets.models import Character, Machine


@taken_along
def capsules_and_epilogues_on_what_unlocked_them(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    for turning_id, values in changed(event, Turning, {"choice", "rule_key", "unlocked", "keys"}).items():
        if "past" in values:
            continue
        turning = Turning.objects.get(id=turning_id)
        seat_of = dict(event.table.characters.values_list("id", "seat_id"))
        for step in later.filter(kind__in=["improvement", "text"]).iterator():
            tellers = [seat_of.get(character_id) for character_id in changed(step, Character, {"epilogue"})]
            finders = [seat_of.get(machine["pilot_id"]) for machine in made(step, Machine)]
            finders = [seat_id for seat_id in finders if not _had_swords_before(turning, seat_id)]
            if any(_helped_to_open(turning, values, seat_id) for seat_id in tellers + finders):
                yield step


def _helped_to_open(turning: Turning, values: Values, seat_id: str | None) -> bool:
    """Whether the change to these values is part of why the gamechanger is open to this seat."""
    keys = [taker for path, taker in values.items() if path.startswith("keys.")]
    if None in keys and not (turning.rule and turning.rule.personal):
        # A key that only changed hands counts for the whole table by way of an unlock, which has its own rule.
        return False
    if keys:
        # A key can open it for its own player alone.
        return f"keys.{seat_id}" in values
    if "unlocked" in values and turning.rule and turning.rule.personal:
        # The MC's word adds only those who have no key.
        return seat_id not in turning.keys
    return True


def _had_swords_before(turning: Turning, seat_id: str | None) -> bool:
    earlier = Turning.objects.filter(table_id=turning.table_id, position__lt=turning.position, then="swords")
    return any(each.unlocked or seat_id in each.keys for each in earlier)


@in_the_way
def a_key_on_who_plays_its_character(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    """Or the character would go back to their old seat, and leave the key behind."""
    for character_id in changed(event, Character, {"seat_id"}):
        for step in later.filter(about__contains=character_id):
            if any(character_id in values.values() for values in changed(step, Turning, {"keys"}).values()):
                yield step
