"""Says what one feature of a trapping does, without repeating the feature's own text."""

import re
from collections.abc import Iterator

from moves.reference.wording import rating_in_words
from moves.rules.schema import Edition, Feature
from moves.rules.words import key_in_words, listed, signed

SINGULARS = {"wants": "want", "gigs": "gig"}
# Lists that may hold any number of words. In others, such as the population, a new word replaces an old one.
OPEN_LISTS = ("tags", "surplus", *SINGULARS)


def feature_note(edition: Edition, feature: Feature) -> str:
    if gig := feature.gig:
        profit = gig.profit or f"{gig.pay} barter."
        return f"{feature.detail} Profit: {profit} Catastrophe: {gig.catastrophe}".strip()
    return feature.detail or " · ".join(_changes(edition, feature))


def _changes(edition: Edition, feature: Feature) -> list[str]:
    list_names = list(feature.adds | feature.drops)
    swapped = [name for name in list_names if _swaps_words(feature, name)]
    changes = [word for name in swapped for word in _new_words(feature, name)]
    changes += _number_changes(feature)
    changes += [_list_change(feature, name) for name in list_names if name not in swapped]
    changes += [f"brings {edition.moves[key].name}" for key in feature.brings]
    if feature.slots > 1:
        changes.append(f"counts as {feature.slots} picks")
    return [change for change in changes if change]


def _swaps_words(feature: Feature, list_name: str) -> bool:
    return list_name in feature.adds and list_name in feature.drops and list_name not in OPEN_LISTS


def _new_words(feature: Feature, list_name: str) -> list[str]:
    return [word for word in feature.adds.get(list_name, ()) if not _already_says(feature, word)]


def _number_changes(feature: Feature) -> Iterator[str]:
    for name, value in feature.sets.items():
        if name == "heads":
            if not _already_says(feature, str(value)):
                yield f"{value} strong"
        elif not _already_says(feature, rating_in_words(name, value)):
            yield rating_in_words(name, value)
    for name, value in feature.numbers.items():
        if len(feature.numbers) > 1 or not _already_says(feature, signed(value)):
            yield f"{signed(value)} {key_in_words(name)}"


def _list_change(feature: Feature, list_name: str) -> str:
    added = ", ".join(_new_words(feature, list_name))
    dropped = listed(feature.drops.get(list_name, ()), "or")
    if not added:
        return f"no longer “{dropped}”" if dropped else ""
    change = f"{added}, not {dropped}" if dropped else added
    if list_name == "tags":
        return change
    label = SINGULARS.get(list_name, key_in_words(list_name))
    return f"{label}: {change}"


def _already_says(feature: Feature, words: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(words)}(?!\w)", feature.text, re.IGNORECASE) is not None
