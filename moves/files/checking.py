"""Refuses content that fits the schema but would break, hang or dead-end in play."""

from collections import Counter
from collections.abc import Iterable, Iterator

from moves.files.chains import check_chains
from moves.files.layout import NOUNS, including, section_of
from moves.files.limits import PLAIN, check_limits
from moves.files.links import links, parts
from moves.files.places import Path, Place, quoted, suggestion
from moves.files.values import STATS, other_stat
from moves.rules.schema import Edition, Feature, Gear, Group, Improvement, Move, Option, Playbook, Trapping, effects
from moves.rules.schema.base import Content
from moves.rules.schema.moves import Need
from moves.rules.words import counted

# Where each fault is within its part, and its cause.
Faults = Iterator[tuple[Path, str]]

STAT_FIELDS = ("stat", "stats", "npc_stat", "add", "rating", "harm")


def check(content: Move | Playbook | Gear | Trapping, rules: Edition) -> None:
    """`content` may be new to `rules`, or an edit of the entry there with the same key."""
    place = Place.of(NOUNS[section_of(content)], content.name)
    check_limits(content, place)
    rules = including(rules, content)
    for link in links(content):
        if not link.key or link.key not in getattr(rules, link.section):
            raise place.at(*link.path).refuse(f"this table has no {NOUNS[link.section]} called {quoted(link.key)}.")
        if link.section == "moves" and rules.moves[link.key].kind == "cockpit" and "standing" not in link.path:
            raise place.at(*link.path).refuse(f"{quoted(rules.moves[link.key].name)} comes only with a Lost Sword.")
    for path, part in parts(content):
        for within, cause in (*_stats(part, rules), *_faults(part, rules)):
            raise place.at(*path, *within).refuse(cause)
    check_chains(content, rules, place)


def _stats(part: Content, rules: Edition) -> Faults:
    for field in STAT_FIELDS:
        value = getattr(part, field, None)
        for stat in value if isinstance(value, tuple) else (value,):
            if stat in STATS and stat not in rules.stats:
                yield (field,), other_stat(stat, list(rules.stats))
            elif stat == "psi" and not rules.rolls_barter:
                yield (field,), "Ψ belongs to the other edition."


def _faults(part: Content, rules: Edition) -> Faults:
    match part:
        case Move():
            yield from _move(part)
        case Playbook():
            yield from _playbook(part, rules)
        case Trapping():
            yield from _trapping(part)
        case Group():
            yield from _group(part)
        case effects.Choose():
            yield from _choose(part)
        case Option() | Feature() | Improvement() | Need() if not part.text.strip():
            yield ("text",), "this can’t be blank."
        case Gear() if part.count and not part.counter:
            yield ("count",), "this needs a “counter” to say what is counted, such as ammo."
        case effects.GainGear() if bool(part.key) == bool(part.item):
            yield (), "this needs either a “key” or an “item”, and not both."
        case effects.Countdown() if not (part.to or part.lasts):
            yield (), "this needs “to” or “lasts”."
        case effects.Amend() if part.once and part.once_each:
            yield ("once_each",), "“once” already covers this. Keep one."
        case effects.TurnKey():
            yield ("kind",), "“key” belongs to the built-in improvement that unlocks a gamechanger."
        case effects.McOffer() if not part.effects:
            yield ("effects",), "an offer needs at least one effect."
        case effects.MoreFeatures():
            keys = [
                group.key for each in rules.trappings.values() if each.kind == part.trapping for group in each.groups
            ]
            if part.group not in keys:
                yield ("group",), f"no {part.trapping} has a group {quoted(part.group)}.{suggestion(part.group, keys)}"


def _repeated(names: Iterable[str]) -> list[str]:
    return [name for name, times in Counter(names).items() if times > 1]


def _move(move: Move) -> Faults:
    if move.kind == "cockpit":
        yield ("kind",), "“cockpit” belongs to the built-in moves of a Lost Sword."
    if move.stat in ("agile", "menacing"):
        yield ("stat",), f"only the built-in moves of a Lost Sword can roll {quoted(move.stat)}."
    if move.handler == "war":
        yield ("handler",), "“war” belongs to the built-in Wage war, and no other move can use it."
    if (move.handler or move.stat == "fortune") and not move.trappings:
        yield ("trappings",), "this must say which kinds of trapping the move works on."
    if move.stat == "spent" and not move.spends:
        yield ("spends",), "a move that rolls what was spent must say whether that is barter or stock."
    if move.spends and move.stat != "spent":
        yield ("stat",), "a move that spends must roll “spent”."
    if move.steps_in and not (move.stat and move.target and move.button.strip()):
        yield ("steps_in",), "a move that steps in needs a “stat”, a “target” and the word for its “button”."
    if move.stat == "hx" and not move.target:
        yield ("target",), "a move that rolls Hx needs a target, “optional” or “required”."
    if move.patient and move.patient[0] > move.patient[1]:
        yield ("patient",), "the fewest segments come first, then the most."
    if move.once == "target" and not move.target:
        yield ("once",), "a move that is made once on each target needs a “target”."
    if move.once == "session" and move.names_its_ongoing:
        yield ("once",), "this move comes up again for each answer, so it can’t be once a session."
    if move.recurs and move.session != "start":
        yield ("recurs",), "only a move for the start of a session can recur."
    for name in ("full", "partial", "miss", "advanced", "use"):
        result = getattr(move, name)
        for index, choice in enumerate(result.choices if result else ()):
            offered = len(move.lists.get(choice.of, ()))
            if not offered and not move.handler and (not choice.is_hold or choice.how == "keep"):
                yield (name, "choices", index), f"the list {quoted(choice.of)} has nothing in it to choose."
            elif choice.how == "pick" and not (choice.repeats or choice.optional) and 0 < offered < choice.count:
                yield (name, "choices", index), f"this picks {choice.count} from a list of only {offered}."


def _playbook(playbook: Playbook, rules: Edition) -> Faults:
    if not (playbook.stat_lines or playbook.stat_set):
        yield (), "it has no stats. Give it “stat_lines” or a “stat_set”."
    if playbook.stat_lines and playbook.stat_set:
        yield (), "it has both “stat_lines” and a “stat_set”. Keep one."
    for field in ("moves", "fixed"):
        for key in _repeated(getattr(playbook, field)):
            yield (field,), f"{quoted(rules.moves[key].name)} is listed twice."
    for key in playbook.fixed:
        if key not in playbook.moves:
            yield ("fixed",), f"{quoted(rules.moves[key].name)} must be among its moves as well."
    offered = len(set(playbook.moves) - set(playbook.fixed))
    if playbook.picks > offered:
        yield ("picks",), f"this picks {playbook.picks}, with only {counted(offered, 'move')} on offer."
    keys = [improvement.key or str(index) for index, improvement in enumerate(playbook.improvements)]
    twice = _repeated([*keys, *(improvement.key for improvement in rules.below_the_line)])
    for index, key in enumerate(keys):
        if key in twice or not PLAIN.fullmatch(key):
            yield ("improvements", index), "its key must be a plain word that no other improvement has."


def _trapping(trapping: Trapping) -> Faults:
    for key in _repeated(group.key for group in trapping.groups):
        yield ("groups",), f"two groups have the key {quoted(key)}."
    for name, counter in trapping.counters.items():
        if counter.start > counter.most:
            yield ("counters", name), f"this starts at {counter.start}, above its most of {counter.most}."
    features = [feature for group in trapping.groups for feature in group.features]
    numbers = {*trapping.numbers, *(name for feature in features for name in (*feature.sets, *feature.numbers))}
    for index, group in enumerate(trapping.groups):
        if group.count_from and group.count_from not in numbers:
            yield ("groups", index, "count_from"), f"the trapping has no number called {quoted(group.count_from)}."


def _group(group: Group) -> Faults:
    needed = group.count if group.least is None else group.least
    if not group.features:
        yield ("features",), "a group needs at least one feature."
    elif not group.count_from and needed > group.count:
        yield ("least",), "this can’t be more than its count."
    elif not group.count_from and needed > sum(feature.slots for feature in group.features):
        yield ("count",), f"this picks {needed}, with only {counted(len(group.features), 'feature')} on offer."


def _choose(choose: effects.Choose) -> Faults:
    if not (choose.of or choose.moves or choose.gear or choose.trappings or choose.options):
        yield (), "there is nothing to choose from. Give it moves, gear, trappings, options or “of”."
    if choose.least is not None and choose.least > choose.count:
        yield ("least",), "this can’t be more than its count."
