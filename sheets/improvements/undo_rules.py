"""XP stays below the price of an improvement."""

from collections.abc import Iterator

from campaigns.events.undoing.dependents import in_the_way
from campaigns.events.undoing.reading import changing, diffs_of
from campaigns.house_rules.events import HouseRulesChanged
from campaigns.models import Event, EventQuerySet, Table
from sheets.models import Character

PLAYBOOK_PATH = "homebrew.playbooks."


def _repriced(event: Event) -> dict[str, int]:
    """The playbooks whose price the event changed, each with the lower of its two prices."""
    lower = {}
    for diff in diffs_of(event, Table):
        before, after = diff["before"] or {}, diff["after"] or {}
        for path in before:
            if path.startswith(PLAYBOOK_PATH) and before[path] and after.get(path):
                usual = event.table.rules.improvement_cost
                prices = {entry.get("improvement_cost", usual) for entry in (before[path], after[path])}
                if len(prices) > 1:
                    lower[path.removeprefix(PLAYBOOK_PATH)] = min(prices)
    return lower


@in_the_way
def xp_on_the_price_that_made_room_for_it(event: Event, later: EventQuerySet) -> Iterator[Event]:
    for key, price in _repriced(event).items():
        for character in event.table.characters.filter(playbook_key=key, xp__gte=price):
            yield from changing(later, Character, character.id, {"xp", "playbook_key"})


@in_the_way
def a_lower_price_on_the_xp_that_fitted_it(event: Event, later: EventQuerySet) -> Iterator[Event]:
    for diff in diffs_of(event, Character):
        before, after = diff["before"] or {}, diff["after"] or {}
        if "xp" not in before or "xp" not in after:
            continue
        most = max(before["xp"], after["xp"])
        character = Character.objects.filter(id=diff["id"]).first()
        if character and most >= character.improvement_cost:
            for later_event in later.of_kind(HouseRulesChanged):
                if character.playbook_key in _repriced(later_event):
                    yield later_event
            yield from changing(later, Character, character.id, {"playbook_key"})
