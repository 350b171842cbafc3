"""One written trapping as a row."""

from campaigns.events.changes import Change
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH
from moves.rules.words import possessive
from sheets.models import Trapping
from sheets.trappings import editable, members, supplies
from sheets.trappings.keys import feature_key
from sheets.written.leftovers import Leftovers
from sheets.written.sheet import WrittenTrapping


def fill_in(change: Change, trapping: Trapping, written: WrittenTrapping, leftovers: Leftovers) -> None:
    """Everything but its numbers, which wait for the improvements that add to them."""
    name = leftovers.line(f"{possessive(trapping.title)} name", written.name, NAME_LENGTH)
    change.update(trapping, name=name, notes=written.notes.strip(), picks=_picks(trapping, written, leftovers))
    change.update(
        trapping, blanks=_blanks(trapping, written, leftovers), own_words=_own_words(trapping, written, leftovers)
    )
    _fill_counters(change, trapping, written, leftovers)


def _picks(trapping: Trapping, written: WrittenTrapping, leftovers: Leftovers) -> dict[str, list[int]]:
    sizes = {group.key: len(group.features) for group in trapping.plan.groups}
    picks = {}
    for key, places in written.picks.items():
        offered = range(sizes.get(key, 0))
        strays = [f"option {place + 1}" for place in places if place not in offered]
        leftovers.keep(f"{trapping.title}, {key}", ", ".join(strays))
        if found := sorted({place for place in places if place in offered}):
            picks[key] = found
    return picks


def _blanks(trapping: Trapping, written: WrittenTrapping, leftovers: Leftovers) -> dict[str, str]:
    answers = dict(written.blanks)
    if named := members.as_answer(written.members):
        key = members.key_in(trapping.plan) or members.KEY
        answers[key] = members.as_answer([answers.get(key, ""), named])

    prompts = editable.blanks(trapping)
    blanks = {}
    for key, text in answers.items():
        label = f"{trapping.title}, {prompts.get(key) or _about(trapping, key)}"
        if key not in prompts:
            leftovers.keep(label, text)
        elif answer := leftovers.fitting(label, text, editable.LONGEST_ANSWER):
            blanks[key] = answer
    return blanks


def _about(trapping: Trapping, key: str) -> str:
    """Names an answer that has no blank, such as one beside a feature that isn't picked."""
    for group in trapping.plan.groups:
        for place, feature in enumerate(group.features):
            if key == feature_key(group.key, place):
                return feature.text
    return key


def _own_words(trapping: Trapping, written: WrittenTrapping, leftovers: Leftovers) -> dict[str, str]:
    own_words = {}
    for name, text in written.own_words.items():
        label = f"{trapping.title}, {name}"
        if name not in editable.word_lists(trapping):
            leftovers.keep(label, text)
        elif words := leftovers.line(label, text, LINE_LENGTH):
            own_words[name] = words
    return own_words


def _fill_counters(change: Change, trapping: Trapping, written: WrittenTrapping, leftovers: Leftovers) -> None:
    counters = dict(trapping.counters)
    for name, count in written.counters.items():
        if name in counters:
            counters[name] = count
        else:
            leftovers.keep(f"{trapping.title}, {name}", count)
    change.update(trapping, counters=counters)

    named = []
    for name, count in written.supplies.items():
        if supplies.can_list_supplies(trapping.plan) and len(name) <= NAME_LENGTH:
            named.append((name, count))
        else:
            leftovers.keep(f"{trapping.title}, {name}", count)
    if not named:
        return
    total = sum(count for _, count in named)
    stock = written.counters.get(supplies.STOCK, total)
    if stock < total:
        leftovers.keep(f"{trapping.title}, stock as written (its supplies come to {total})", stock)
    change.update(trapping, **supplies.fields_for(trapping, named, unnamed=max(stock - total, 0)))


def settle(change: Change, trapping: Trapping, written: WrittenTrapping, leftovers: Leftovers) -> None:
    """Gives it the written numbers, and leaves it with nothing to finish."""
    _set_numbers(change, trapping, written, leftovers)
    if uncounted := trapping.built.uncounted:
        change.update(trapping, by_hand={**trapping.by_hand, uncounted: 0})

    built = trapping.built
    extra = dict(trapping.extra)
    for group in trapping.plan.groups:
        if built.used(group) > built.most(group):
            usual = built.numbers.get(group.count_from, 0) if group.count_from else group.count
            extra[group.key] = built.used(group) - usual
    change.update(trapping, extra=extra)
    # With too few picks, the rest stay open to take, and nobody is asked for them.
    change.update(trapping, unlimited=bool(trapping.built.picks_to_make))


def _set_numbers(change: Change, trapping: Trapping, written: WrittenTrapping, leftovers: Leftovers) -> None:
    # Size goes last, since it may follow from a count of heads.
    for name in sorted(written.numbers, key=lambda name: name == "size"):
        value = written.numbers[name]
        shown = editable.editable_numbers(trapping)
        if name not in shown:
            leftovers.keep(f"{trapping.title}, {name}", value)
        elif value != shown[name]:
            added = trapping.by_hand.get(name, 0) + value - trapping.built.numbers.get(name, 0)
            change.update(trapping, by_hand={**trapping.by_hand, name: added})
