"""Refuses content that fits the schema but would break, hang or dead-end in play."""

from collections import Counter
from collections.abc import Iterable, Iterator

from moves.homebrew.chains import check_chains
from moves.homebrew.fight_faults import fight_faults
from moves.homebrew.layout import NOUNS, CustomEntry, including, section_of
from moves.homebrew.limits import PLAIN_WORD, check_limits
from moves.homebrew.places import Place, quoted, suggestion
from moves.homebrew.spelling import types_of_fields
from moves.homebrew.stat_lines import why_not_a_stat
from moves.homebrew.vehicle_faults import vehicle_faults
from moves.rules.links import FieldPath, links, nested_content
from moves.rules.schema import Edition, Feature, Gear, Group, Improvement, Move, Option, Playbook, Trapping, effects
from moves.rules.schema.base import Content
from moves.rules.schema.moves import Choice, Need, Result
from moves.rules.schema.stats import fixed_words, takes_stats
from moves.rules.words import counted, spelt

# Where each fault is within the content, and its cause.
Faults = Iterator[tuple[FieldPath, str]]

# Where "psi" is the number on a sheet, and not a type of harm.
PSI_FIELDS = ("stat", "add", "rating", "harm")


def check(entry: CustomEntry, rules: Edition) -> None:
    """`entry` may be new to `rules`, or an edit of the entry there with the same key."""
    place = Place.of(NOUNS[section_of(entry)], entry.name)
    check_limits(entry, place)
    rules = including(rules, entry)
    _check_links(entry, rules, place)
    for path, content in nested_content(entry):
        for inner_path, cause in (
            *_stat_faults(content, rules),
            *_psi_faults(content, rules),
            *_faults(content, rules),
            *fight_faults(content, rules),
        ):
            raise place.at(*path, *inner_path).refuse(cause)
    for path, cause in vehicle_faults(entry, rules):
        raise place.at(*path).refuse(cause)
    check_chains(entry, rules, place)


def check_stats(entry: CustomEntry, rules: Edition) -> None:
    """For what a table has stored, which need not meet today's limits, but can't be played with unknown stats."""
    place = Place.of(NOUNS[section_of(entry)], entry.name)
    for path, content in nested_content(entry):
        for inner_path, cause in _stat_faults(content, rules):
            raise place.at(*path, *inner_path).refuse(cause)


def _check_links(entry: CustomEntry, rules: Edition, place: Place) -> None:
    for link in links(entry):
        if not link.key or link.key not in getattr(rules, link.section):
            raise place.at(*link.path).refuse(f"this table has no {NOUNS[link.section]} called {quoted(link.key)}.")
        # A standing effect may bear on a Lost Sword's move, since it doesn't hand the move out.
        if link.section == "moves" and rules.moves[link.key].kind == "cockpit" and "standing" not in link.path:
            raise place.at(*link.path).refuse(f"{quoted(rules.moves[link.key].name)} comes only with a Lost Sword.")


def _stat_faults(content: Content, rules: Edition) -> Faults:
    for field, field_type in types_of_fields(type(content)).items():
        value = getattr(content, field)
        for word in value if isinstance(value, tuple) else (value,):
            if word and takes_stats(field_type) and word not in (*rules.stats, *fixed_words(field_type)):
                yield (field,), why_not_a_stat(word, list(rules.stats))


def _psi_faults(content: Content, rules: Edition) -> Faults:
    for field in PSI_FIELDS:
        if getattr(content, field, None) == "psi" and not rules.psi:
            yield (field,), "Ψ belongs to another edition."


def _faults(content: Content, rules: Edition) -> Faults:
    match content:
        # An edition with no groups lists the move as it does any other.
        case Move() if content.group and rules.move_groups and content.group not in rules.move_groups:
            advice = suggestion(content.group, list(rules.move_groups))
            yield ("group",), f"this edition has no group of moves called {quoted(content.group)}.{advice}"
        case Move():
            yield from _move_faults(content)
        case Playbook():
            yield from _playbook_faults(content, rules)
        case Trapping():
            yield from _trapping_faults(content)
        case Group():
            yield from _group_faults(content)
        case effects.Choose():
            yield from _choose_faults(content)
        case Option() | Feature() | Improvement() | Need() if not content.text.strip():
            yield ("text",), "this can’t be blank."
        case Gear() if content.count and not content.counter:
            yield ("count",), "this needs a “counter” to say what is counted, such as ammo."
        case effects.GainGear() if bool(content.key) == bool(content.item):
            yield (), "this needs either a “key” or an “item”, and not both."
        case effects.MakeTie() if not content.label.strip():
            yield ("label",), "this can’t be blank."
        case effects.Countdown() if not (content.to or content.lasts):
            yield (), "this needs “to” or “lasts”."
        case effects.Amend() if content.once and content.once_each:
            yield ("once_each",), "“once” already covers this. Keep one."
        case effects.UseMidnightBox() if content.box not in [option.mark for option in rules.midnight_options]:
            yield ("box",), f"this edition has no choice at 12:00 marked {quoted(content.box)}."
        case effects.AskForGig() if rules.rolls_barter:
            yield ("kind",), "a gig pays barter, and in this edition Barter is a modifier."
        case effects.TurnKey():
            yield ("kind",), "“key” belongs to the built-in improvement that unlocks a gamechanger."
        case effects.McOffer() if not content.effects:
            yield ("effects",), "an offer needs at least one effect."
        case effects.Ally():
            yield from _ally_faults(content, rules)
        case effects.MoreFeatures():
            yield from _more_features_faults(content, rules)


def _ally_faults(ally: effects.Ally, rules: Edition) -> Faults:
    if rules.ally_type is None:
        yield ("kind",), "this edition has no kinds of ally."
    elif ally.role and ally.role not in rules.ally_type.kinds:
        yield ("role",), f"this must be one of {', '.join(map(quoted, rules.ally_type.kinds))}."


def _repeated(names: Iterable[str]) -> list[str]:
    return [name for name, times in Counter(names).items() if times > 1]


def _move_faults(move: Move) -> Faults:
    if move.kind == "cockpit":
        yield ("kind",), "“cockpit” belongs to the built-in moves of a Lost Sword."
    if move.stat in ("agile", "menacing"):
        yield ("stat",), f"only the built-in moves of a Lost Sword can roll {quoted(move.stat)}."
    if move.handler == "war":
        yield ("handler",), "“war” belongs to the built-in Wage war, and no other move can use it."
    if move.handler == "lifestyle":
        yield ("handler",), "“lifestyle” belongs to the built-in Lifestyle, and no other move can use it."
    if (move.handler or move.stat == "fortune") and not move.trappings:
        yield ("trappings",), "this must say which kinds of trapping the move works on."
    if move.follows != "harm" and move.stat != "harm":
        yield ("stat",), "a move that follows a type of harm must roll “harm”."
    if move.stat == "spent" and not move.spends:
        yield ("spends",), "a move that rolls what was spent must say whether that is barter or stock."
    if move.spends and move.stat != "spent":
        yield ("stat",), "a move that spends must roll “spent”."
    if move.steps_in and not (move.stat and move.target and move.button.strip()):
        yield ("steps_in",), "a move that steps in needs a “stat”, a “target” and the word for its “button”."
    if move.target == "npc" and (move.stat == "hx" or move.steps_in or move.patient):
        yield ("target",), "a move that rolls Hx, steps in or has a “patient” can’t be only for an NPC."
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
    yield from _choice_faults(move)


def _choice_faults(move: Move) -> Faults:
    for name in ("full", "partial", "miss", "advanced", "use"):
        result = getattr(move, name)
        if result is None:
            continue
        for index, choice in enumerate(result.choices):
            path = (name, "choices", index)
            offered = len(move.lists.get(choice.of, ()))
            # A handler fills its own lists, and hold can be spent with no list.
            may_be_empty = move.handler or choice.adds or choice.how in ("hold", "hold_questions")
            needs_enough_options = choice.how == "pick" and not choice.repeats and not choice.optional
            if choice.after and choice.after not in _marks_beside(move, result, choice):
                yield (*path, "after"), f"no other choice in this result has an option marked {quoted(choice.after)}."
            if choice.after and not _can_open(move, result, choice):
                yield (*path, "after"), "this waits for a choice that is itself waiting, so neither would open."
            if choice.adds and move.target in (None, "npc") and move.vehicles != "both":
                yield (*path, "adds"), "these come from a target’s sheet, so the move needs a “target” that has one."
            if not offered and not may_be_empty:
                yield path, f"the list {quoted(choice.of)} has nothing in it to choose."
            elif needs_enough_options and 0 < offered < choice.count:
                yield path, f"this picks {choice.count} from a list of only {offered}."


def _marks_beside(move: Move, result: Result, choice: Choice) -> set[str]:
    others = [other for other in result.choices if other is not choice]
    return {option.mark for other in others for option in move.lists.get(other.of, ())}


def _can_open(move: Move, result: Result, choice: Choice) -> bool:
    # An empty mark stands for the choices that wait for nothing.
    marks = {""}
    for _ in result.choices:
        opened = [each for each in result.choices if each.after in marks]
        marks |= {option.mark for each in opened for option in move.lists.get(each.of, ())}
    return choice.after in marks


def _playbook_faults(playbook: Playbook, rules: Edition) -> Faults:
    if not (playbook.stat_lines or playbook.stat_set):
        yield (), "it has no stats. Give it “stat_lines” or a “stat_set”."
    if playbook.stat_lines and playbook.stat_set:
        yield (), "it has both “stat_lines” and a “stat_set”. Keep one."
    for field, lines in (("stat_lines", playbook.stat_lines), ("stat_set", [playbook.stat_set])):
        if any(line is not None and len(line) != len(rules.stats) for line in lines):
            yield (field,), f"this needs {spelt(len(rules.stats))} numbers, one for each stat."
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
        if key in twice or not PLAIN_WORD.fullmatch(key):
            yield ("improvements", index), "its key must be a plain word that no other improvement has."


def _trapping_faults(trapping: Trapping) -> Faults:
    for key in _repeated(group.key for group in trapping.groups):
        yield ("groups",), f"two groups have the key {quoted(key)}."
    for name, counter in trapping.counters.items():
        if counter.start > counter.most:
            yield ("counters", name), f"this starts at {counter.start}, above its most of {counter.most}."
    features = [feature for group in trapping.groups for feature in group.features]
    numbers = set(trapping.numbers)
    for feature in features:
        numbers.update(feature.sets, feature.numbers)
    for index, group in enumerate(trapping.groups):
        if group.count_from and group.count_from not in numbers:
            yield ("groups", index, "count_from"), f"the trapping has no number called {quoted(group.count_from)}."
        other_keys = [other.key for other in trapping.groups if other.key != group.key]
        if group.differs_from and group.differs_from not in other_keys:
            yield ("groups", index, "differs_from"), f"the trapping has no other group {quoted(group.differs_from)}."


def _group_faults(group: Group) -> Faults:
    needed = group.count if group.least is None else group.least
    if not group.features:
        yield ("features",), "a group needs at least one feature."
    elif not group.count_from and needed > group.count:
        yield ("least",), "this can’t be more than its count."
    elif not group.count_from and needed > sum(feature.slots for feature in group.features):
        yield ("count",), f"this picks {needed}, with only {counted(len(group.features), 'feature')} on offer."


def _more_features_faults(effect: effects.MoreFeatures, rules: Edition) -> Faults:
    trappings = [trapping for trapping in rules.trappings.values() if trapping.kind == effect.trapping]
    keys = [group.key for trapping in trappings for group in trapping.groups]
    if effect.group not in keys:
        advice = suggestion(effect.group, keys)
        yield ("group",), f"no {effect.trapping} has a group {quoted(effect.group)}.{advice}"


def _choose_faults(choose: effects.Choose) -> Faults:
    if not (choose.of or choose.moves or choose.gear or choose.trappings or choose.options):
        yield (), "there is nothing to choose from. Give it moves, gear, trappings, options or “of”."
    if any(option.ally for option in choose.options):
        yield ("options",), "only an option on a move’s card can name an “ally”."
    if choose.least is not None and choose.least > choose.count:
        yield ("least",), "this can’t be more than its count."
