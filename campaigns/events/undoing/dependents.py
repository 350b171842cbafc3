"""What rests on an event. Each subject registers its rules in its `undo_rules` module.

A rule is given an event and some events that came after it, and returns those that rest on it. Rules read only what
events have always stored, so they hold for a campaign of any age.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from campaigns.events.events import Redone, Undone
from campaigns.gamechangers.events import Unlocked
from campaigns.models import Event, EventQuerySet, Undo

Rule = Callable[[Event, EventQuerySet], Iterable[Event]]

_taken_along: list[Rule] = []
_in_the_way: list[Rule] = []


def taken_along(rule: Rule) -> Rule:
    """Registers a rule whose events are undone together with the one that they rest on."""
    _taken_along.append(rule)
    return rule


def in_the_way(rule: Rule) -> Rule:
    """Registers a rule whose events must be undone first, one by one."""
    _in_the_way.append(rule)
    return rule


def in_effect_since(table_id: str, revision: int) -> EventQuerySet:
    """The later events that haven't been undone, apart from the records of undos and redos."""
    later = Event.objects.filter(table_id=table_id, revision__gt=revision, undone_by="")
    return later.not_of_kind(Undone, Redone)


def resting_on(event: Event, later: EventQuerySet) -> set[Event]:
    """By any rule."""
    return _found_by([*_taken_along, *_in_the_way], event, later)


def _found_by(rules: list[Rule], event: Event, later: EventQuerySet | None) -> set[Event]:
    if later is None:
        return set()
    return {dependent for rule in rules for dependent in rule(event, later)}


def whole_of(event: Event) -> Event:
    """The event that this one is only a part of, or else itself."""
    while event.cause and _is_part_of(event, event.cause):
        event = event.cause
    return event


def _is_part_of(event: Event, cause: Event) -> bool:
    is_same_command = event.command != "" and event.command == cause.command
    return event.is_part or (is_same_command and event.payload.is_undone_with_its_command)


def meant_by(event: Event) -> Event:
    """What a tap on this event's Undo is about. An unlock for one player changes no row, and only tells of a key."""
    if event.is_a(Unlocked) and not event.diffs and event.cause:
        return event.cause
    return whole_of(event)


@dataclass
class Chain:
    """An event, and everything that would be undone with it."""

    first: Event
    events: set[Event] = field(default_factory=set)
    # Whether any of them was found by a rule. Nothing in the log shows such a link.
    has_unseen_links: bool = False
    _later: dict[Event, EventQuerySet | None] = field(default_factory=dict)

    @property
    def newest_first(self) -> list[Event]:
        return sorted(self.events, key=lambda event: -event.revision)

    @property
    def others(self) -> list[Event]:
        """Oldest first, and without the parts of the first."""
        return [event for event in reversed(self.newest_first) if whole_of(event) != self.first]

    def after(self, event: Event) -> EventQuerySet | None:
        """What has taken effect since. None if nothing has, as is usual, so that no rule need be asked."""
        if event not in self._later:
            later = in_effect_since(event.table_id, event.revision)
            self._later[event] = later if later.exists() else None
        return self._later[event]

    def obstacles(self) -> set[Event]:
        found: set[Event] = set()
        for event in self.events:
            found |= _found_by(_in_the_way, event, self.after(event))
        return found - self.events


def chain_from(first: Event) -> Chain:
    chain = Chain(first)
    found_by_rule: set[Event] = set()
    consequences: set[Event] = set()
    unread = {first}
    while unread:
        event = unread.pop()
        chain.events.add(event)
        following = _consequences_of(event)
        resting = _found_by(_taken_along, event, chain.after(event))
        consequences |= following
        found_by_rule |= {whole_of(dependent) for dependent in resting}
        unread |= (consequences | found_by_rule) - chain.events
    chain.has_unseen_links = bool(found_by_rule - consequences - {first})
    return chain


def _consequences_of(event: Event) -> set[Event]:
    """Format 1 could leave an event in effect after its cause was undone, so the search goes on through those."""
    if event.is_only_struck_out:
        return set()
    found = set()
    for consequence in event.consequences.exclude(undo=Undo.NOBODY):
        found |= _consequences_of(consequence) if consequence.undone_by else {consequence}
    return found
