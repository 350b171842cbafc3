"""Follows what a playbook, its ticked boxes and its moves give, and lays out each thing to be filled in."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from moves.rules.decisions import gear_summary, move_option
from moves.rules.schema import Edition, Effect, Gear, Move, Option, effects
from sheets.bounds import HIGHEST_ON_GEAR
from sheets.typing_in.fields import Answers, Number, Tick, Words
from sheets.typing_in.trappings import TrappingCard, lay_out_trapping, usual_count

# A table's own trappings can bring each other in a circle.
MOST_TRAPPINGS = 60


@dataclass(frozen=True)
class TickLine:
    """Something to tick, with the fields that it has once it is."""

    tick: Tick
    gear: Gear | None = None
    move: Move | None = None
    count: Number | None = None
    note: Words | None = None
    # An option that is only words, which go in the notes.
    is_only_words: bool = False


@dataclass(frozen=True)
class LineList:
    title: str
    hint: str
    lines: list[TickLine]


def asks_for_more(given: Iterable[Effect]) -> bool:
    """Whether having these puts anything more on the screen."""
    for effect in given:
        if isinstance(effect, effects.GainGear | effects.GainTrapping | effects.GainMove):
            return True
        if isinstance(effect, effects.Choose) and (effect.of == "advances" or _has_a_list(effect)):
            return True
    return False


def _has_a_list(choose: effects.Choose) -> bool:
    return bool(choose.moves or choose.gear or choose.trappings or _options_of(choose))


def _options_of(choose: effects.Choose) -> list[tuple[int, Option]]:
    """With their places. One that only changes numbers is already in the numbers typed."""
    return [
        (place, option)
        for place, option in enumerate(choose.options)
        if not option.effects or not all(isinstance(effect, effects.ChangeNumber) for effect in option.effects)
    ]


def gives_hold(move: Move) -> bool:
    choices = [choice for _, result in move.results for choice in result.choices]
    return any(choice.is_hold and choice.how != "keep" and choice.by == "roller" for choice in choices)


def move_line(move: Move, name: str, *, at_first: bool = False) -> TickLine:
    reshapes = asks_for_more(move.gain) or gives_hold(move)
    tick = Tick(name, move.name, reshapes=reshapes, detail=move_option(move).detail, at_first=at_first)
    return TickLine(tick, move=move, note=move_note(move))


def move_note(move: Move) -> Words:
    return Words(f"move_{move.key}_note", "Picks or notes", move.name)


def _gear_line(gear: Gear, name: str, count: int | None = None, *, at_first: bool = False) -> TickLine:
    left = None
    if gear.counter:
        full = str(gear.count if count is None else count)
        label = f"{gear.counter.capitalize()} left"
        left = Number(f"{name}_left", label, gear.name, most=HIGHEST_ON_GEAR["count"], placeholder=full)
    tick = Tick(name, gear.name, detail=gear_summary(gear), at_first=at_first)
    return TickLine(tick, gear=gear, count=left, note=Words(f"{name}_note", "Details", gear.name))


@dataclass
class Belongings:
    """Each thing's fields are named after the `path` by which it came, so they are the same on every drawing."""

    rules: Edition
    answers: Answers
    choices: list[LineList] = field(default_factory=list)
    # What came with no choice.
    given_gear: list[TickLine] = field(default_factory=list)
    trappings: list[TrappingCard] = field(default_factory=list)
    # The keys of those that a ticked option gives.
    chosen_moves: list[str] = field(default_factory=list)
    has_advances: bool = False
    # Every move that the sheet has by now, by its key.
    moves: dict[str, Move] = field(default_factory=dict)

    def follow_move(self, move: Move) -> None:
        if move.key not in self.moves:
            self.moves[move.key] = move
            self.follow(move.gain, f"move_{move.key}", move.name)

    def follow(self, given: Iterable[Effect], path: str, source: str) -> None:
        seen: Counter[str] = Counter()

        def name_for(key: str) -> str:
            seen[key] += 1
            return f"{path}_{key}_{seen[key]}"

        for effect in given:
            if isinstance(effect, effects.GainGear) and effect.who == "self":
                gear = effect.item or self.rules.gear[effect.key]
                self.given_gear.append(_gear_line(gear, name_for(effect.key or "item"), effect.count, at_first=True))
            elif isinstance(effect, effects.GainTrapping):
                self.add_trapping(effect.key, name_for(effect.key), source, is_given=True)
            elif isinstance(effect, effects.GainMove):
                self.follow_move(self.rules.moves[effect.key])
            elif isinstance(effect, effects.Choose):
                self.has_advances |= effect.of == "advances"
                if _has_a_list(effect):
                    self._add_choice(effect, name_for("choice"), source)

    def add_trapping(self, key: str, id: str, source: str, *, is_given: bool = False) -> None:
        if len(self.trappings) >= MOST_TRAPPINGS:
            return
        card = lay_out_trapping(self.rules, self.rules.trappings[key], id, source, is_given=is_given)
        self.trappings.append(card)
        if card.kept and not self.answers.is_ticked(card.kept):
            return
        for features in card.lists:
            for feature, line in zip(features.group.features, features.lines, strict=True):
                if self.answers.is_ticked(line.tick):
                    self.follow(feature.gain, line.tick.name, card.design.name)

    def _add_choice(self, choose: effects.Choose, path: str, source: str) -> None:
        rules, is_ticked = self.rules, self.answers.is_ticked
        lines = [_gear_line(rules.gear[key], f"{path}_{key}") for key in choose.gear]
        hint = " · ".join(filter(None, [source, usual_count(choose.count, choose.least)]))
        # Listed before it is whole, so that it comes ahead of whatever its options bring.
        self.choices.append(LineList(choose.name, hint, lines))
        for key in choose.moves:
            lines.append(move_line(rules.moves[key], f"{path}_{key}"))
            if is_ticked(lines[-1].tick):
                self.follow_move(rules.moves[key])
        for key in choose.trappings:
            tick = Tick(f"{path}_{key}", rules.trappings[key].name, reshapes=True)
            lines.append(TickLine(tick))
            if is_ticked(tick):
                self.add_trapping(key, f"{tick.name}_own", choose.name)
        for place, option in _options_of(choose):
            lines.append(self._option_line(option, f"{path}_{place}", choose.name))

    def _option_line(self, option: Option, name: str, source: str) -> TickLine:
        gives_things = asks_for_more(option.effects)
        tick = Tick(name, option.text, reshapes=gives_things, detail=option.detail)
        if self.answers.is_ticked(tick):
            self.follow(option.effects, name, source)
            self.chosen_moves += [effect.key for effect in option.effects if isinstance(effect, effects.GainMove)]
        note = Words(f"{name}_note", "Your words", option.text) if option.needs_words else None
        return TickLine(tick, note=note, is_only_words=not gives_things)
