"""Works out a trapping's numbers and words from the features picked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from moves.rules.errors import Refused
from moves.rules.harm import size_of
from moves.rules.schema import Feature, Group, StandingEffect, Trapping

Picks = Mapping[str, Sequence[int]]


@dataclass(frozen=True)
class BuiltTrapping:
    """One character's trapping: a design, with their picks."""

    id: str
    name: str
    design: Trapping
    picks: Picks = field(default_factory=dict)
    # Picks beyond the usual in each group, amounts added to its numbers by hand, and words of the player's own.
    extra: Mapping[str, int] = field(default_factory=dict)
    by_hand: Mapping[str, int] = field(default_factory=dict)
    own_words: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def picked(self) -> Iterator[tuple[Group, Feature]]:
        """In the order listed, so that the order of picking never matters."""
        for group in self.design.groups:
            for index in sorted(self.picks.get(group.key, ())):
                yield group, group.features[index]

    @cached_property
    def numbers(self) -> dict[str, int]:
        numbers = dict(self.design.numbers)
        for _, feature in self.picked():
            numbers |= feature.sets
        from_features = [feature.numbers for _, feature in self.picked()]
        for added in (*from_features, self.by_hand):
            for name, amount in added.items():
                numbers[name] = numbers.get(name, 0) + amount
        if "size" in numbers:
            numbers["size"] = min(max(numbers["size"], 0), 3)
        return numbers

    @cached_property
    def words(self) -> dict[str, list[str]]:
        words = {name: list(values) for name, values in self.design.words.items()}
        for group, feature in self.picked():
            for name, dropped in feature.drops.items():
                words[name] = [word for word in words.get(name, []) if word not in dropped]
            for name, added in feature.adds.items():
                words.setdefault(name, []).extend(added)
            if group.into:
                words.setdefault(group.into, []).append(feature.text)
        for name, own in self.own_words.items():
            words.setdefault(name, []).extend(own)
        return {name: list(dict.fromkeys(values)) for name, values in words.items() if values}

    @property
    def size(self) -> int:
        """Its step in a fight. A gang that is counted by heads has it from those, unless it is set by hand."""
        if "size" in self.numbers:
            return self.numbers["size"]
        is_a_gang = self.design.kind == "gang" or "heads" in self.numbers
        return size_of(self.numbers.get("heads", 0)) if is_a_gang else 0

    @property
    def standing(self) -> list[StandingEffect]:
        return [*self.design.standing, *(effect for _, feature in self.picked() for effect in feature.standing)]

    @property
    def brings(self) -> list[str]:
        return [*self.design.brings, *(key for _, feature in self.picked() for key in feature.brings)]

    def most(self, group: Group) -> int:
        usual = self.numbers.get(group.count_from, 0) if group.count_from else group.count
        return max(usual + self.extra.get(group.key, 0), 0)

    def least(self, group: Group) -> int:
        return self.most(group) if group.least is None else min(group.least, self.most(group))

    def used(self, group: Group) -> int:
        return sum(group.features[index].slots for index in self.picks.get(group.key, ()))

    def to_do(self, group: Group) -> str:
        used = self.used(group)
        if used > self.most(group):
            return f"drop {used - self.most(group)}"
        missing = self.least(group) - used
        if missing <= 0:
            return ""
        return f"pick {missing} more" if used else f"pick {missing}"

    @property
    def picks_to_make(self) -> list[str]:
        return [f"{group.name}: {self.to_do(group)}" for group in self.design.groups if self.to_do(group)]

    @property
    def uncounted(self) -> str:
        """The head count that its design leaves to the table, until one is entered."""
        for name in ("heads", "people"):
            is_left_to_table = self.design.numbers.get(name) == 0
            if is_left_to_table and not self.numbers[name] and name not in self.by_hand:
                return name
        return ""

    @property
    def unfinished(self) -> list[str]:
        if self.uncounted:
            return [*self.picks_to_make, "How many"]
        return self.picks_to_make

    def _settles(self, feature: Feature) -> set[str]:
        """What can have only one value: a number that is set, a list whose words are only swapped, an option's form."""
        features = [each for group in self.design.groups for each in group.features]
        swapped = {
            f"words.{name}"
            for name in feature.adds.keys() & feature.drops.keys()
            if all(each.drops.get(name) == feature.drops[name] for each in features if name in each.adds)
        }
        form = {f"form.{feature.form_of}"} if feature.form_of else set()
        return swapped | form | feature.sets.keys()

    def rivals(self, group: Group, index: int) -> list[tuple[Group, int]]:
        """The picks, in any group, that this one would repeat or contradict."""
        return self._repeats(group, index) or self._contradictions(group, index)

    def _repeats(self, group: Group, index: int) -> list[tuple[Group, int]]:
        apart = [
            other for other in self.design.groups if group.key == other.differs_from or other.key == group.differs_from
        ]
        text = group.features[index].text
        return [
            (other, place)
            for other in apart
            for place in self.picks.get(other.key, ())
            if other.features[place].text == text
        ]

    def _contradictions(self, group: Group, index: int) -> list[tuple[Group, int]]:
        settled = self._settles(group.features[index])
        if not settled:
            return []
        rivals = []
        for other in self.design.groups:
            clashing = {
                place
                for place, feature in enumerate(other.features)
                if (other.key, place) != (group.key, index) and settled & self._settles(feature)
            }
            slots_without_clash = sum(each.slots for place, each in enumerate(other.features) if place not in clashing)
            # Where a group can't be filled without a clash, the design means the later one to override.
            if slots_without_clash >= self.least(other):
                rivals += [(other, place) for place in self.picks.get(other.key, ()) if place in clashing]
        return rivals

    def with_feature(self, group: Group, index: int, *, unlimited: bool = False) -> dict[str, list[int]]:
        """All the picks once this one is added. It takes the place of its rivals, or of a group's only pick."""
        picks = {key: list(places) for key, places in self.picks.items()}
        for other, place in self.rivals(group, index):
            picks[other.key].remove(place)
        slots_needed = group.features[index].slots
        slots_free = self.most(group) - replace(self, picks=picks).used(group)
        if unlimited or slots_needed <= slots_free:
            return picks | {group.key: [*picks.get(group.key, ()), index]}
        if self.most(group) == 1 and slots_needed == 1:
            return picks | {group.key: [index]}
        raise Refused(f"{self.name} has room for {self.most(group)} under “{group.name}”. Unpick one first.")
