"""Gear, trappings, and the things that effects hand over."""

import re
from collections.abc import Iterable, Iterator

from moves.reference.lines import Card, Line, anchor, headed, move_links, tag_line
from moves.rules.harm import rated
from moves.rules.schema import Edition, Effect, Feature, Gear, Trapping, effects
from moves.rules.words import listed, number, signed

SIZES = ("one person", "small", "medium", "large")
SINGULARS = {"wants": "want", "gigs": "gig"}
OPEN_LISTS = ("tags", "surplus", *SINGULARS)
OPEN_CHOICES = {
    "own_moves": "Moves of this playbook",
    "other_moves": "Moves of another playbook",
    "stats": "Any stat",
    "advances": "Basic moves to advance",
}


def gear_card(edition: Edition, gear: Gear) -> Card:
    lines = headed("Comes with", move_links(edition, gear.brings))
    return Card(gear, anchor("gear", gear.key), _gear_facts(edition, gear), lines)


def _gear_facts(edition: Edition, gear: Gear, count: int | None = None) -> list[Line]:
    facts = []
    if gear.harm is not None:
        facts.append(Line(rated(gear.harm, gear.harm_type)))
    if gear.armor:
        facts.append(Line(f"{gear.armor}-armor"))
    if gear.counter:
        facts.append(Line(f"{gear.counter} ×{gear.count if count is None else count}"))
    return facts + [tag_line(edition, tag) for tag in gear.tags]


def trapping_card(edition: Edition, trapping: Trapping) -> Card:
    facts = [Line(_rating(name, value)) for name, value in trapping.numbers.items()]
    facts += [Line(f"{_spoken(name)} {each.start} of {each.most}") for name, each in trapping.counters.items()]
    for name, words in trapping.words.items():
        if words:
            facts += [tag_line(edition, word) for word in words] if name == "tags" else [_words(name, words)]
    lines = headed("Comes with", move_links(edition, trapping.brings))
    for group in trapping.groups:
        count = f"As many as your {_spoken(group.count_from)}" if group.count_from else _pick(group.count, group.least)
        features = [feature_line(edition, feature) for feature in group.features]
        if not any(each.note or "," in each.text or len(each.text.split()) > 3 for each in features):
            # Bare words read better run together than one to a line.
            features = [Line(", ".join(each.text for each in features))]
        lines.append(Line(group.name, note=count, lines=features))
    lines += headed("Yours to write", [Line(blank) for blank in trapping.blanks])
    return Card(trapping, anchor("trapping", trapping.key), facts, lines)


def feature_line(edition: Edition, feature: Feature) -> Line:
    if gig := feature.gig:
        profit = gig.profit or f"{gig.pay} barter."
        return Line(feature.text, note=f"{feature.detail} Profit: {profit} Catastrophe: {gig.catastrophe}".strip())
    return Line(feature.text, note=feature.detail or " · ".join(_changes(edition, feature)))


def _says(feature: Feature, words: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(words)}(?!\w)", feature.text, re.IGNORECASE) is not None


def _number_changes(feature: Feature) -> Iterator[str]:
    for name, value in feature.sets.items():
        if name == "heads":
            yield "" if _says(feature, str(value)) else f"{value} strong"
        elif not _says(feature, _rating(name, value)):
            yield _rating(name, value)
    for name, value in feature.numbers.items():
        if len(feature.numbers) > 1 or not _says(feature, signed(value)):
            yield f"{signed(value)} {_spoken(name)}"


def _word_change(feature: Feature, name: str) -> str:
    added = ", ".join(word for word in feature.adds.get(name, ()) if not _says(feature, word))
    dropped = listed(feature.drops.get(name, ()), "or")
    if not added:
        return f"no longer “{dropped}”" if dropped else ""
    label = "" if name == "tags" else f"{SINGULARS.get(name, _spoken(name))}: "
    return f"{label}{added}, not {dropped}" if dropped else label + added


def _changes(edition: Edition, feature: Feature) -> Iterator[str]:
    """In brief, and without whatever the feature's own text has said."""
    lists = list(feature.adds | feature.drops)
    # A swap in a list such as the population is told by its new words alone.
    swaps = [name for name in lists if name in feature.adds and name in feature.drops and name not in OPEN_LISTS]
    yield from (word for name in swaps for word in feature.adds[name] if not _says(feature, word))
    yield from filter(None, _number_changes(feature))
    yield from filter(None, (_word_change(feature, name) for name in lists if name not in swaps))
    yield from (f"brings {edition.moves[key].name}" for key in feature.brings)
    if feature.slots > 1:
        yield f"counts as {feature.slots} picks"


def _spoken(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")


def _words(name: str, words: Iterable[str]) -> Line:
    return Line(f"{_spoken(name)}: {', '.join(words)}")


def _rating(name: str, value: int) -> str:
    if name in ("harm", "armor"):
        return f"{number(value)}-{name}"
    if name == "size":
        return SIZES[value]
    rolled = name in ("fortune", "power", "looks", "weakness")
    return f"{_spoken(name)} {signed(value) if rolled else number(value)}"


def _pick(count: int, least: int | None) -> str:
    if least is None or least == count:
        return f"Pick {count}"
    return f"Pick {least} to {count}" if least else f"Pick up to {count}"


def _gear_link(edition: Edition, key: str, count: int | None = None, item: Gear | None = None) -> Line:
    """An `item` described on the spot has no entry to link to."""
    gear = item or edition.gear[key]
    facts = " · ".join(fact.text for fact in _gear_facts(edition, gear, count))
    return Line(gear.name, "" if item else anchor("gear", key), facts)


def _trapping_link(edition: Edition, key: str) -> Line:
    return Line(edition.trappings[key].name, anchor("trapping", key))


def gain_lines(edition: Edition, gains: Iterable[Effect], *, things_only: bool = False) -> Iterator[Line]:
    """What these effects hand to a character. A move's own text gives its numbers, so it asks for `things_only`."""
    for gain in gains:
        match gain:
            case effects.GainGear():
                yield _gear_link(edition, gain.key, gain.count, gain.item)
            case effects.GainTrapping():
                yield _trapping_link(edition, gain.key)
            case effects.GainMove():
                yield from move_links(edition, [gain.key])
            case effects.ChangeNumber() if not things_only:
                yield Line(f"{number(gain.amount)} barter" if gain.stat == "barter" else gain.in_words(edition))
            case effects.Choose():
                lines = [
                    *([Line(OPEN_CHOICES[gain.of])] if gain.of else []),
                    *move_links(edition, gain.moves),
                    *(_gear_link(edition, key) for key in gain.gear),
                    *(_trapping_link(edition, key) for key in gain.trappings),
                    *(Line(option.text, note=option.detail) for option in gain.options),
                ]
                yield Line(gain.name, note=_pick(gain.count, gain.least), lines=lines)
