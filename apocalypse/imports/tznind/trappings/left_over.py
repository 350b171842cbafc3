"""Puts into words what a link says of a trapping, or of an option, that the character doesn't have."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from apocalypse.imports.tznind.keys import Keys
from apocalypse.imports.tznind.trappings.answers import is_on
from apocalypse.imports.tznind.trappings.mapping import Ammunition, AnswerLine, Card, mapping
from moves.rules.schema import Edition


@dataclass(frozen=True)
class Field:
    """One id, and what to say of it."""

    id: str
    label: str
    # What a box or a button means. None for a field that is typed or counted.
    word: str | None = None
    is_a_count: bool = False
    # Comes before its value.
    of: str = ""

    @property
    def key(self) -> str:
        return self.id.partition("=")[0]


def note_left_overs(keys: Keys, rules: Edition) -> None:
    """One entry for each label, so that an old holding's five options are one line."""
    said: dict[str, list[str]] = {}
    for field in every_field(rules):
        # For a value that nothing here knows.
        keys.label(field.key, field.label)
        if keys.is_left(field.key) and (text := _said(field, keys)):
            said.setdefault(field.label, []).append(text)
    for label, texts in said.items():
        keys.unplaced(label, ", ".join(texts))


def every_field(rules: Edition) -> Iterator[Field]:
    for choice in mapping().choices:
        for id_, key in choice.trappings.items():
            yield Field(id_, "Chosen for another playbook", rules.trappings[key].name)
    for card in mapping().cards:
        yield from _card_fields(card, rules)


def _said(field: Field, keys: Keys) -> str:
    if field.word is not None:
        return field.word if is_on(field.id, keys) else ""
    text = keys.text(field.key)
    if field.is_a_count and text == "0":
        return ""
    return f"{field.of} {text}".strip()


def _card_fields(card: Card, rules: Edition) -> Iterator[Field]:
    def label(part: str) -> str:
        return f"{card.label} ({part[0].lower()}{part[1:]})"

    group_names = {group.key: group.name for group in rules.trappings[card.trappings[0]].groups}
    if card.name:
        yield Field(card.name, label("name"))
    # These come first, since they say more of a box than its feature does.
    for heading, line in card.remarks.items():
        yield from _line_fields([line], label(heading))
    for group in card.picks:
        for id_, pick in card.picks_in(group).items():
            if not pick.typed:
                yield Field(id_, label(group_names[group]), pick.feature)
            yield from _line_fields(pick.answer, label(pick.feature))
            yield from _ammunition_fields(pick.ammunition, label("ammunition"))
    for group, own in card.own_picks.items():
        yield from _line_fields([own.line], label(group_names[group]))
    for prompt, answer in card.blanks.items():
        yield from _line_fields(answer, label(prompt))
    for key, name in card.counters.items():
        yield Field(key, label(name), is_a_count=True)
    for key, name in card.supplies.items():
        yield Field(key, label("supplies"), is_a_count=True, of=name)
    yield from _ammunition_fields(card.ammunition, label("ammunition"))
    for key in card.notes:
        yield Field(key, label("notes"))


def _line_fields(lines: Iterable[AnswerLine], label: str) -> Iterator[Field]:
    for line in lines:
        if line.text:
            yield Field(line.text, label, of=f"{line.role}:" if line.role else "")
        for id_, word in line.words.items():
            yield Field(id_, label, word)
        if line.more:
            yield Field(line.more, label)
        for key, detail in line.details.items():
            yield Field(key, label, of=f"{detail}:")


def _ammunition_fields(ammunition: Ammunition | None, label: str) -> Iterator[Field]:
    if ammunition:
        yield Field(ammunition.key, label, is_a_count=True)
