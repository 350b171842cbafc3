"""Fills in one of our trappings from one card's keys."""

from apocalypse.imports.tznind.keys import Keys
from apocalypse.imports.tznind.trappings.answers import answer_text, is_on, line_text, parts_of
from apocalypse.imports.tznind.trappings.mapping import Ammunition, Card, OwnPicks, Pick
from moves.rules.schema import Group, Trapping
from sheets.trappings.keys import blank_key, feature_key
from sheets.written.sheet import WrittenTrapping


def filled_in(card: Card, design: Trapping, keys: Keys) -> WrittenTrapping:
    blanks = {}
    for prompt, answer in card.blanks.items():
        blanks[blank_key(design.blanks.index(prompt))] = answer_text(answer, keys)

    picks = {}
    for group in design.groups:
        answers = _picked(card, group, keys)
        if answers:
            picks[group.key] = tuple(sorted(answers))
        blanks |= {feature_key(group.key, place): text for place, text in answers.items()}

    return WrittenTrapping(
        design.key,
        name=keys.text(card.name) if card.name else "",
        notes=_notes(card, keys),
        picks=picks,
        blanks={key: text for key, text in blanks.items() if text},
        counters={name: _count(key, keys, design.counters[name].most) for key, name in card.counters.items()},
        supplies={name: _count(key, keys) for key, name in card.supplies.items()},
    )


def ammunition_on(card: Card, keys: Keys) -> list[Ammunition]:
    """For the weapons that come with the trapping, or with what is picked for it."""
    picked = [pick for group in card.picks for id_, pick in card.picks_in(group).items() if _has(id_, pick, keys)]
    found = [card.ammunition, *(pick.ammunition for pick in picked)]
    return [each for each in found if each]


def _picked(card: Card, group: Group, keys: Keys) -> dict[int, str]:
    """The answer to each picked feature's blank, by the feature's place."""
    answers = {}
    if group.key in card.picks:
        for id_, pick in card.picks_in(group.key).items():
            if _has(id_, pick, keys):
                answers[pick.feature] = answer_text(pick.answer, keys)
    if group.key in card.own_picks:
        answers |= _own_answers(card.own_picks[group.key], keys)
    features = [feature.text for feature in group.features]
    return {features.index(feature): text for feature, text in answers.items()}


def _has(id_: str, pick: Pick, keys: Keys) -> bool:
    return id_ in keys if pick.typed else is_on(id_, keys)


def _own_answers(own: OwnPicks, keys: Keys) -> dict[str, str]:
    parts = parts_of(own.line, keys)
    last = len(own.features) - 1
    answers = [*parts[:last], ", ".join(parts[last:])]
    return {feature: text for feature, text in zip(own.features, answers, strict=False) if text}


def _notes(card: Card, keys: Keys) -> str:
    lines = [keys.text(key) for key in card.notes]
    for heading, line in card.remarks.items():
        if text := line_text(line, keys):
            lines.append(f"{heading}: {text}")
    return "\n".join(line for line in lines if line)


def _count(key: str, keys: Keys, most: int = 99) -> int:
    """A track with nothing filled is absent from the link."""
    return keys.number(key, least=0, most=most) or 0
