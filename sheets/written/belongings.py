"""Puts a written sheet's moves, gear and trappings on a character, along with those that they imply."""

from collections.abc import Iterable, Iterator

from campaigns.events.changes import Change
from moves.rules.schema import Effect, Gear, effects
from sheets.effects.applying import EffectContext, apply_all
from sheets.gear.actions import establish
from sheets.models import Character, Trapping
from sheets.trappings.keys import feature_key
from sheets.written import trappings
from sheets.written.gear import enter_gear
from sheets.written.leftovers import Leftovers
from sheets.written.listing import keys_on_sheet
from sheets.written.sheet import WrittenGear, WrittenSheet, WrittenTrapping


class Belongings:
    """Goes through the effects that the character has already had. Logs nothing.

    An effect that gives a thing takes the written one, if there is one, so that nothing is doubled. An effect that asks
    something, or changes a number, is never applied.
    """

    def __init__(self, change: Change, character: Character, written: WrittenSheet, leftovers: Leftovers) -> None:
        self._change = change
        self._character = character
        self._rules = change.table.rules
        self._leftovers = leftovers
        self._not_implied = {*written.lost, *keys_on_sheet(character)}
        self._gear_left = list(written.gear)
        self._trappings_left = [each for each in written.trappings if self._is_in_the_rulebook(each)]
        self._entered: list[tuple[Trapping, WrittenTrapping]] = []
        playbook = character.playbook
        self._playbooks_gear = set(_gear_on_offer([*playbook.gear, *playbook.trappings])) if playbook else set()
        # The effects that were met and not applied.
        self.passed_over: list[Effect] = []

    def account_for(self, gains: Iterable[Effect]) -> None:
        for effect in gains:
            match effect:
                case _ if getattr(effect, "who", "self") != "self":
                    pass
                case effects.GainMove():
                    self.add_move(effect.key)
                case effects.Advance():
                    self._change.update(self._character, advanced={**self._character.advanced, effect.move: True})
                case effects.GainGear():
                    self._add_given_gear(effect)
                case effects.GainTrapping():
                    self._add_given_trapping(effect.key)
                case _:
                    self.passed_over.append(effect)

    def add_move(self, key: str) -> None:
        if self._change.update(self._character, moves={**self._character.moves, key: True}):
            self.account_for(self._rules.moves[key].gain)

    def finish(self) -> None:
        """Adds whatever was written that nothing gave."""
        while self._trappings_left:
            self._add_trapping(self._take_a_giver_first())
        for written in self._gear_left:
            self._add_gear(written, self._rules.gear.get(written.key) or Gear(name=written.key or "Something"))

        more_picks = [effect for effect in self.passed_over if isinstance(effect, effects.MoreFeatures)]
        apply_all(more_picks, EffectContext(self._change, self._character.id))
        for trapping, as_written in self._entered:
            trapping.refresh_from_db()
            trappings.settle(self._change, trapping, as_written, self._leftovers)

    def _add_given_gear(self, effect: effects.GainGear) -> None:
        printed = effect.item or self._rules.gear[effect.key]
        written = next((each for each in self._gear_left if _is_the_same(each, printed)), None)
        if written:
            self._gear_left.remove(written)
        elif effect.key in self._not_implied:
            return
        if effect.count is not None:
            printed = printed.model_copy(update={"count": effect.count})
        self._add_gear(written or WrittenGear(), printed)

    def _add_gear(self, written: WrittenGear, printed: Gear) -> None:
        original = bool(printed.key) and printed.key in self._playbooks_gear
        enter_gear(self._change, self._character, written, printed, self._leftovers, original=original)

    def _add_given_trapping(self, key: str) -> None:
        written = next((each for each in self._trappings_left if each.key == key), None)
        if written:
            self._trappings_left.remove(written)
        elif key in self._not_implied:
            return
        self._add_trapping(written or WrittenTrapping(key))

    def _add_trapping(self, written: WrittenTrapping) -> None:
        trapping = establish(self._change, self._character, self._rules.trappings[written.key])
        trappings.fill_in(self._change, trapping, written, self._leftovers)
        self._entered.append((trapping, written))

        # As for a pick made by hand, so that dropping the feature takes back what came with it.
        gains = {}
        for group in trapping.plan.groups:
            for place in trapping.picks.get(group.key, ()):
                with self._change.noting() as diffs:
                    self.account_for(group.features[place].gain)
                if given := [diff for diff in diffs if diff["before"] is None or diff["id"] == self._character.id]:
                    gains[feature_key(group.key, place)] = given
        self._change.update(trapping, gains=gains)

    def _take_a_giver_first(self) -> WrittenTrapping:
        """Or a trapping that another's feature gives would be added once as written, and again as given."""
        given = {key for each in self._trappings_left for key in self._trappings_given_by(each)}
        written = next((each for each in self._trappings_left if each.key not in given), self._trappings_left[0])
        self._trappings_left.remove(written)
        return written

    def _trappings_given_by(self, written: WrittenTrapping) -> Iterator[str]:
        for group in self._rules.trappings[written.key].groups:
            for place, feature in enumerate(group.features):
                if place in written.picks.get(group.key, ()):
                    yield from (effect.key for effect in feature.gain if isinstance(effect, effects.GainTrapping))

    def _is_in_the_rulebook(self, written: WrittenTrapping) -> bool:
        if written.key in self._rules.trappings:
            return True
        counts = [
            f"{name} {count}" for name, count in {**written.numbers, **written.counters, **written.supplies}.items()
        ]
        words = [written.name, *written.blanks.values(), *written.own_words.values(), *written.members, written.notes]
        self._leftovers.keep(
            "A trapping that this table lacks", "\n".join(filter(None, [written.key, *words, *counts]))
        )
        return False


def _is_the_same(written: WrittenGear, printed: Gear) -> bool:
    if written.key:
        return written.key == printed.key
    return written.name.strip().casefold() == printed.name.casefold()


def _gear_on_offer(gains: Iterable[Effect]) -> Iterator[str]:
    """The keys of the gear that these give, with or without a choice."""
    for effect in gains:
        if isinstance(effect, effects.GainGear):
            yield effect.key
        elif isinstance(effect, effects.Choose):
            yield from effect.gear
            for option in effect.options:
                yield from _gear_on_offer(option.effects)
