"""What can be written on a trapping, or set by hand."""

from sheets.bounds import MOST_ON_A_TRAPPING
from sheets.models import Trapping
from sheets.trappings import members
from sheets.trappings.keys import blank_key, feature_key

KINDS_WITH_SURPLUS = ("holding", "followers", "venue")
FIGHTING_NUMBERS = ("harm", "armor", "size")
LONGEST_ANSWER = 2000


def word_lists(trapping: Trapping) -> list[str]:
    """The names of the lists that words can be added to."""
    names = list(trapping.plan.words)
    if trapping.plan.kind in KINDS_WITH_SURPLUS:
        names += ["surplus", "wants"]
    names.append("tags")
    return list(dict.fromkeys(names))


def editable_numbers(trapping: Trapping) -> dict[str, int]:
    built, kind = trapping.built, trapping.plan.kind
    fights = kind in ("gang", "vehicle") or "harm" in built.numbers
    numbers: dict[str, int] = {}
    if fights and kind != "weapon":
        numbers = dict.fromkeys(FIGHTING_NUMBERS, 0)
    numbers.update(built.numbers)
    if "size" in numbers:
        numbers["size"] = built.size
    return numbers


def bounds(trapping: Trapping, name: str) -> tuple[int, int]:
    """The least and the most that a number or a counter can be set to."""
    if name == "size":
        return 0, 3
    if name in trapping.counters:
        return 0, MOST_ON_A_TRAPPING
    return -9, MOST_ON_A_TRAPPING


def has_text(trapping: Trapping, field: str, key: str) -> bool:
    """Whether there is such a place to write. `blanks` and `own_words` each hold several texts, by key."""
    if field == "blanks":
        return key in blanks(trapping)
    if field == "own_words":
        return key in word_lists(trapping)
    return field in ("name", "notes") and not key


def blanks(trapping: Trapping) -> dict[str, str]:
    """Every prompt for free text, by the key that its answer is kept under."""
    prompts = {blank_key(index): prompt for index, prompt in enumerate(trapping.plan.blanks)}
    for group in trapping.plan.groups:
        for index in trapping.picks.get(group.key, ()):
            feature = group.features[index]
            if feature.blank:
                prompts[feature_key(group.key, index)] = f"{feature.text}: {feature.blank}"
    if members.key_in(trapping.plan) == members.KEY:
        prompts[members.KEY] = members.prompt_in(trapping.plan)
    return prompts


def answers(trapping: Trapping) -> list[tuple[str, str]]:
    """Each prompt that was answered, with its answer, even for a feature that has since been dropped."""
    prompts = blanks(trapping)
    for group in trapping.plan.groups:
        for index, feature in enumerate(group.features):
            prompts.setdefault(feature_key(group.key, index), f"{feature.text} (dropped): {feature.blank}")
    return [(_as_label(prompt), trapping.blanks[key]) for key, prompt in prompts.items() if trapping.blanks.get(key)]


def _as_label(prompt: str) -> str:
    return prompt if prompt.endswith(("?", ":", ".", "…")) else f"{prompt}:"
